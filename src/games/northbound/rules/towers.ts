/** Towers: each shoots at the nearest of a wave's enemies. */
import { distance, type Point } from '../../../sim/maths.ts';
import { isTower, type TowerId } from '../content/buildings.ts';
import { SLOT_IDS } from '../content/map.ts';
import type { Site } from '../protocol-map.ts';
import { auraAt } from './buildings.ts';
import { ahead, bearing } from './reach.ts';
import { loose } from './spawning.ts';
import { ticks, type Enemy, type Match } from './state.ts';
import { isVeiled } from './traits.ts';

/** A tower with nothing to shoot at looks again this often. */
const LOOK_EVERY_TICKS = 4;
const OVERSHOOT_METRES = 2;
/** One that walks at the tower meets the shot sooner. */
const LEAD_SHARE = 0.8;

function nearestMarcher(match: Match, place: Site, tower: TowerId): Enemy | null {
  const { state, tables } = match;
  const { reachMetres, blindMetres } = tables[tower];
  let found: Enemy | null = null;
  let least = reachMetres;
  for (const enemy of state.enemies) {
    if (enemy.garrison || enemy.hp <= 0) continue;
    const away = distance(place, enemy);
    if (away > least || away < blindMetres || isVeiled(match, enemy)) continue;
    found = enemy;
    least = away;
  }
  return found;
}

/** Where a walking enemy will be as a lobbed shot comes down, if it keeps its usual speed. */
function leadOn({ tables }: Match, place: Site, tower: TowerId, target: Enemy): Point {
  const seconds =
    target.action === 'walking' ? distance(place, target) / tables[tower].arrowMetresPerSecond : 0;
  return ahead(target, target.facing, tables.enemies[target.kind].metresPerSecond * seconds * LEAD_SHARE);
}

export function shootTowers(match: Match): void {
  const { state, tables } = match;
  for (const id of SLOT_IDS) {
    const site = state.sites[id];
    if (!isTower(site.building) || state.tick < site.shootAt) continue;
    const { shot, reachMetres, splashMetres, everySeconds } = tables[site.building];
    const place = state.layout.sites[id];
    const target = nearestMarcher(match, place, site.building);
    const wait = target ? ticks(everySeconds / (1 + auraAt(match, id, 'towerSpeed'))) : LOOK_EVERY_TICKS;
    const alone = state.heroes.every(
      (hero) => hero.hp === 0 || distance(hero, place) > tables.hero.sightMetres,
    );
    site.shootAt = state.tick + wait;
    site.aloneTicks = target && alone ? site.aloneTicks + wait : 0;
    if (!target) continue;
    const { x, y } = place;
    const mark = splashMetres > 0 ? leadOn(match, place, site.building, target) : null;
    const radians = bearing(place, mark ?? target);
    loose(state, shot, place, radians, mark ? distance(place, mark) : reachMetres + OVERSHOOT_METRES);
    match.emit({ type: 'loosed', shot, site: id, x, y, radians });
    if (alone) state.chronicle.towerAloneTicks += wait;
    state.chronicle.longestAloneTicks = Math.max(state.chronicle.longestAloneTicks, site.aloneTicks);
  }
}
