/** Whom the hero meets, and at what level. */
import { byId } from '../../../sim/ids.ts';
import { chance, pick } from '../../../sim/random.ts';
import { monsters } from '../content/monsters.ts';
import type { RegionId } from '../content/regions.ts';
import { MONSTER_IDS, REGION_IDS, type Tables } from '../content/tables.ts';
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
export function foeLevelIn(world: World, region: RegionId): number {
  const { state, tables } = world;
  const { travel, combat } = tables;
  const { toughness, boss, level: lowest } = tables.regions[region];
  if (!isOpen(state, region)) return lowest;
  const outgrown = region !== state.frontier;
  const stanceOdds = isSafe(state) ? tables.mortality.safeOdds : tables.stances[state.hero.stance].odds;
  const odds = stanceOdds * (outgrown ? travel.outgrownOdds : 1);
  // An ordinary foe's HP and damage each grow with its grade squared, so its prowess with the fourth power.
  const matched = Math.sqrt(Math.sqrt(heroProwess(world) / (odds * combat.hp * combat.damage)) / toughness);
  const level = outgrown
    ? state.hero.level
    : Math.min(state.hero.level, tables.bosses[boss].level + travel.levelsPastBoss);
  const grade = Math.min(matched, gradeOf(level, tables) * (1 + travel.mostReach));
  return Math.max(1, Math.round(grade - gradeOf(0, tables)));
}

export function wanderingFoe(world: World): Foe {
  const { state, tables } = world;
  const { region, random, hero } = state;
  const meetsElites = !isSafe(state) && hero.level >= tables.travel.elitesFromLevel;
  const rank = meetsElites && chance(random, tables.stances[hero.stance].eliteChance) ? 'elite' : 'common';
  return { id: pick(random, NATIVES[region]), level: foeLevelIn(world, region), rank, region };
}

export function bossOf(region: RegionId, { regions, bosses }: Tables): Foe {
  const id = regions[region].boss;
  return { id, level: Math.round(bosses[id].level), rank: 'boss', region };
}
