/** Whom an enemy goes for. */
import { distance } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import type { Site } from '../protocol-map.ts';
import type { Enemy, Hero, Match } from './state.ts';

/** A marcher that is after a hero keeps on until the hero is this many times as far as it would notice one. */
const PERSISTENCE = 1.3;

function nearestHero(
  { state }: Match,
  enemy: Enemy,
  allowed: (hero: Hero, away: number) => boolean,
): number | null {
  let seat: number | null = null;
  let least = Infinity;
  for (const hero of state.heroes) {
    const away = distance(enemy, hero);
    if (hero.hp === 0 || away >= least || !allowed(hero, away)) continue;
    seat = hero.seat;
    least = away;
  }
  return seat;
}

function nearestBuilding(enemy: Enemy, buildings: readonly Site[], metres: number): Site | null {
  let found: Site | null = null;
  let least = metres;
  for (const site of buildings) {
    const away = distance(enemy, site) - site.radius;
    if (away > least) continue;
    found = site;
    least = away;
  }
  return found;
}

function buildingOnTheWay({ state, tables }: Match, enemy: Enemy, buildings: readonly Site[]): Site | null {
  const { noticeTowerMetres, noticeBuildingMetres } = tables.horde;
  const tower = nearestBuilding(
    enemy,
    buildings.filter(({ id }) => isTower(state.sites[id].building)),
    noticeTowerMetres,
  );
  return tower ?? nearestBuilding(enemy, buildings, noticeBuildingMetres);
}

/** A guard wants only heroes near its site, a raider only buildings, and a marcher a hero before a building. */
export function chooseQuarry(match: Match, enemy: Enemy, buildings: readonly Site[]): void {
  const { state, tables } = match;
  const { noticeHeroMetres } = tables.horde;
  if (enemy.garrison) {
    const site = state.layout.sites[enemy.garrison];
    const inLeash = (hero: Hero): boolean => distance(hero, site) <= tables.guarding.leashMetres;
    enemy.targetSeat = state.sites[enemy.garrison].awake ? nearestHero(match, enemy, inLeash) : null;
  } else if (tables.enemies[enemy.kind].raids) {
    enemy.targetSite = nearestBuilding(enemy, buildings, Infinity)?.id ?? null;
  } else {
    const metres = noticeHeroMetres * (enemy.targetSeat === null ? 1 : PERSISTENCE);
    enemy.targetSeat = nearestHero(match, enemy, (_, away) => away <= metres);
    const site = enemy.targetSeat === null ? buildingOnTheWay(match, enemy, buildings) : null;
    enemy.targetSite = site?.id ?? null;
  }
}
