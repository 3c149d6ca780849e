/** Shockwaves, arrows and bolts in flight. */
import type { Point } from '../../../sim/maths.ts';
import { towerOf, type TowerShot } from '../content/buildings.ts';
import type { ShotKind } from '../protocol-field.ts';
import { harmEnemy, harmPortal } from './harm.ts';
import { enemyPortals } from './network.ts';
import { inLane, laneFrom, type Lane } from './reach.ts';
import { TICK_SECONDS, type Match, type Shot, type State } from './state.ts';
import { woundBuilding, woundHero } from './wounds.ts';

/** An arrow is forgiving, since a tower does not lead its target. */
const ARROW_RADIUS_METRES = 0.5;

export function loose(state: State, kind: ShotKind, from: Point, facing: number, range: number): Shot {
  const { x, y } = from;
  const id = state.nextId++;
  const shot: Shot = { id, kind, x, y, facing, flown: 0, range, seat: null, struck: [], blow: null };
  state.shots.push(shot);
  return shot;
}

/** Moves a shot on by a tick, and returns the ground that it crossed. */
function advance(shot: Shot, metresPerSecond: number, halfWidth: number): Lane {
  const left = shot.range - shot.flown;
  const metres = Math.min(left, metresPerSecond * TICK_SECONDS);
  const lane = laneFrom(shot, shot.facing, metres, halfWidth);
  shot.x += lane.alongX * metres;
  shot.y += lane.alongY * metres;
  shot.flown = metres === left ? shot.range : shot.flown + metres;
  return lane;
}

function spend(shot: Shot): void {
  shot.flown = shot.range;
}

function rollShockwave(match: Match, shot: Shot): void {
  const { state, tables } = match;
  const hero = state.heroes[shot.seat ?? 0];
  if (!hero) return spend(shot);
  const lane = advance(shot, tables.special.metresPerSecond, tables.special.widthMetres / 2);
  const { struck } = shot;
  const missedSoFar = struck.length === 0;
  for (const enemy of state.enemies) {
    const touched = enemy.hp > 0 && inLane(lane, enemy, tables.enemies[enemy.kind].radiusMetres);
    if (!touched || struck.includes(enemy.id)) continue;
    struck.push(enemy.id);
    harmEnemy(match, enemy, 'special', hero, shot.facing);
  }
  for (const id of enemyPortals(state)) {
    const site = state.layout.sites[id];
    if (!inLane(lane, site, site.radius) || struck.includes(id)) continue;
    struck.push(id);
    harmPortal(match, id, 'special', hero);
  }
  if (missedSoFar && struck.length > 0) hero.tally.specialsLanded++;
  state.chronicle.mostStruckAtOnce = Math.max(state.chronicle.mostStruckAtOnce, struck.length);
}

function flyArrow(match: Match, shot: Shot, kind: TowerShot): void {
  const { state, tables } = match;
  const lane = advance(shot, tables[towerOf(kind)].arrowMetresPerSecond, ARROW_RADIUS_METRES);
  const victim = state.enemies.find(
    (enemy) => enemy.hp > 0 && inLane(lane, enemy, tables.enemies[enemy.kind].radiusMetres),
  );
  if (!victim) return;
  harmEnemy(match, victim, kind, null, shot.facing);
  spend(shot);
}

/** A bolt strikes any hero in its way, and of the buildings only the one that it was meant for. */
function flyBolt(match: Match, shot: Shot): void {
  const { state, tables } = match;
  const { blow } = shot;
  if (!blow) return spend(shot);
  const lane = advance(shot, tables.horde.boltMetresPerSecond, tables.horde.boltRadiusMetres);
  const victim = state.heroes.find((hero) => hero.hp > 0 && inLane(lane, hero, tables.hero.radiusMetres));
  const site = blow.site && state.layout.sites[blow.site];
  if (victim) woundHero(match, victim, blow, shot.facing);
  else if (site && inLane(lane, site, site.radius)) woundBuilding(match, site.id, blow);
  else return;
  spend(shot);
}

export function flyShots(match: Match): void {
  const { state } = match;
  if (state.shots.length === 0) return;
  for (const shot of state.shots) {
    if (shot.kind === 'shockwave') rollShockwave(match, shot);
    else if (shot.kind === 'bolt') flyBolt(match, shot);
    else flyArrow(match, shot, shot.kind);
  }
  state.shots = state.shots.filter(({ flown, range }) => flown < range);
}
