/** Whom the hero meets, and at what level. */
import { byId } from '../../../sim/ids.ts';
import { chance, pick } from '../../../sim/random.ts';
import { monsters } from '../content/monsters.ts';
import type { RegionId } from '../content/regions.ts';
import { MONSTER_IDS, REGION_IDS, type Tables } from '../content/tables.ts';
import type { FoeId } from '../protocol.ts';
import { heroProwess } from './forecast.ts';
import { gradeOf } from './grade.ts';
import type { Foe, State, World } from './state.ts';

export const NATIVES = byId(REGION_IDS, (region) =>
  MONSTER_IDS.filter((id) => monsters[id].region === region),
);

export function isOpen({ frontier }: State, region: RegionId): boolean {
  return REGION_IDS.indexOf(region) <= REGION_IDS.indexOf(frontier);
}

export function isSafe({ seconds, safeUntil }: State): boolean {
  return seconds < safeUntil;
}

/**
 * The hero looks for foes that give the odds which the stance asks for. So better gear means higher
 * foes and faster levels, and a weak or freshly robbed hero is never driven into fights that it must lose.
 */
export function foeLevelIn(world: World, region: RegionId, underground = false): number {
  const { state, tables } = world;
  const { travel, combat } = tables;
  const { toughness, boss, level: lowest } = tables.regions[region];
  if (!isOpen(state, region)) return lowest;
  const outgrown = region !== state.frontier;
  const stanceOdds = isSafe(state) ? tables.mortality.safeOdds : tables.stances[state.hero.stance].odds;
  const odds = stanceOdds * (outgrown && !underground ? travel.outgrownOdds : 1);
  // An ordinary foe's HP and damage each grow with its grade squared, so its prowess with the fourth power.
  const matched = Math.sqrt(
    Math.sqrt(heroProwess(world) / Math.max(Number.EPSILON, odds * combat.hp * combat.damage)) / toughness,
  );
  const level = outgrown
    ? state.hero.level
    : Math.min(state.hero.level, tables.bosses[boss].level + travel.levelsPastBoss);
  const grade = Math.min(matched, gradeOf(level, tables) * (1 + travel.mostReach));
  return Math.max(1, Math.round(grade - gradeOf(0, tables)));
}

/** The quarry of a bounty, if one turns up. */
function wantedFoe({ state, tables }: World): FoeId | null {
  for (const { goal } of state.quests.active) {
    if (goal.type === 'wanted' && chance(state.random, tables.questing.wantedChance)) return goal.foe;
  }
  return null;
}

export function wanderingFoe(world: World): Foe {
  const { state, tables } = world;
  const { region, random, hero, road } = state;
  const level = foeLevelIn(world, region);
  const native = pick(random, NATIVES[region]);
  if (isSafe(state) || hero.level < tables.travel.elitesFromLevel)
    return { id: native, level, rank: 'common', region };
  const wanted = wantedFoe(world);
  const isElite = wanted !== null || road.ambush || chance(random, tables.stances[hero.stance].eliteChance);
  road.ambush = false;
  return { id: wanted ?? native, level, rank: isElite ? 'elite' : 'common', region };
}

export function bossOf(region: RegionId, { regions, bosses }: Tables): Foe {
  const id = regions[region].boss;
  return { id, level: Math.round(bosses[id].level), rank: 'boss', region };
}
