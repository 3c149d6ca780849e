/** Towers: each shoots at the nearest of a wave's enemies. */
import { atan2, distance } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import { SLOT_IDS } from '../content/map.ts';
import type { Site } from '../protocol-map.ts';
import { loose } from './shots.ts';
import { ticks, type Enemy, type Match } from './state.ts';

/** A tower with nothing to shoot at looks again this often. */
const LOOK_EVERY_TICKS = 4;
const OVERSHOOT_METRES = 2;

function nearestMarcher({ state }: Match, tower: Site, reachMetres: number): Enemy | null {
  let found: Enemy | null = null;
  let least = reachMetres;
  for (const enemy of state.enemies) {
    if (enemy.garrison || enemy.hp <= 0) continue;
    const away = distance(tower, enemy);
    if (away > least) continue;
    found = enemy;
    least = away;
  }
  return found;
}

export function shootTowers(match: Match): void {
  const { state, tables } = match;
  for (const id of SLOT_IDS) {
    const site = state.sites[id];
    if (!isTower(site.building) || state.tick < site.shootAt) continue;
    const { shot, reachMetres, everySeconds } = tables[site.building];
    const place = state.layout.sites[id];
    const target = nearestMarcher(match, place, reachMetres);
    const wait = target ? ticks(everySeconds) : LOOK_EVERY_TICKS;
    const alone = state.heroes.every(
      (hero) => hero.hp === 0 || distance(hero, place) > tables.hero.sightMetres,
    );
    site.shootAt = state.tick + wait;
    site.aloneTicks = target && alone ? site.aloneTicks + wait : 0;
    if (!target) continue;
    const { x, y } = place;
    const radians = atan2(target.y - y, target.x - x);
    loose(state, shot, place, radians, reachMetres + OVERSHOOT_METRES);
    match.emit({ type: 'loosed', shot, site: id, x, y, radians });
    if (alone) state.chronicle.towerAloneTicks += wait;
    state.chronicle.longestAloneTicks = Math.max(state.chronicle.longestAloneTicks, site.aloneTicks);
  }
}
