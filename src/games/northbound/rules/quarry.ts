/** Whom an enemy goes for. */
import { distance } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import type { Site } from '../protocol-map.ts';
import { isBeyondLeash } from './garrisons.ts';
import { targetOf } from './raids.ts';
import { kitFor, type Enemy, type Hero, type Match } from './state.ts';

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

function towerNear({ state, tables }: Match, enemy: Enemy, buildings: readonly Site[]): Site | null {
  const towers = buildings.filter(({ id }) => isTower(state.sites[id].building));
  return nearestBuilding(enemy, towers, tables.horde.noticeTowerMetres);
}

/** A raider or a runner stops only for a hero who taunts it, or a raider for one who has struck it. */
function challenger(match: Match, enemy: Enemy): number | null {
  const angry = match.state.tick < enemy.angryUntil;
  const metres = angry ? match.tables.horde.noticeHeroMetres * PERSISTENCE : 0;
  return nearestHero(
    match,
    enemy,
    (hero, away) => away < Math.max(metres, kitFor(match, hero).perks.tauntMetres),
  );
}

/**
 * A guard wants only heroes near its site; a raider its raid's target, and the towers on the way; a runner the
 * nearest building; and a marcher a hero before a building.
 */
export function chooseQuarry(match: Match, enemy: Enemy, buildings: readonly Site[]): void {
  const { state, tables } = match;
  const { noticeHeroMetres, noticeBuildingMetres } = tables.horde;
  const { garrison } = enemy;
  const target = targetOf(state, enemy);
  if (garrison) {
    const inLeash = (hero: Hero): boolean => !isBeyondLeash(match, garrison, hero);
    enemy.targetSeat = state.sites[garrison].awake ? nearestHero(match, enemy, inLeash) : null;
  } else if (target) {
    enemy.targetSeat = challenger(match, enemy);
    enemy.targetSite = towerNear(match, enemy, buildings)?.id ?? target;
  } else if (tables.enemies[enemy.kind].raids) {
    enemy.targetSeat = challenger(match, enemy);
    enemy.targetSite = nearestBuilding(enemy, buildings, Infinity)?.id ?? null;
  } else {
    const metres = noticeHeroMetres * (enemy.targetSeat === null ? 1 : PERSISTENCE);
    enemy.targetSeat = nearestHero(match, enemy, (_, away) => away <= metres);
    const site =
      enemy.targetSeat === null
        ? (towerNear(match, enemy, buildings) ?? nearestBuilding(enemy, buildings, noticeBuildingMetres))
        : null;
    enemy.targetSite = site?.id ?? null;
  }
}
