/** Whom the hero meets, and at what level. */
import { byId } from '../../../sim/ids.ts';
import { chance, pick } from '../../../sim/random.ts';
import { monsters } from '../content/monsters.ts';
import type { RegionId } from '../content/regions.ts';
import { MONSTER_IDS, REGION_IDS, type Tables } from '../content/tables.ts';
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

export function foeLevelIn({ state, tables }: World, region: RegionId): number {
  const { level, stance } = state.hero;
  const { travel, regions, bosses } = tables;
  if (!isOpen(state, region)) return regions[region].level;
  const outgrown = region !== state.frontier;
  const reach =
    (isSafe(state) ? tables.mortality.safeReach : tables.stances[stance].reach) +
    (outgrown ? travel.outgrownReach : 0);
  const wanted = Math.max(1, Math.round(level + gradeOf(level, tables) * reach));
  return outgrown
    ? wanted
    : Math.min(wanted, Math.round(bosses[regions[region].boss].level + travel.levelsPastBoss));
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
