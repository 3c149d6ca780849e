/** Where bodies stand: the wall, the press of the crowd, and who is within a shape. */
import { atan2, cos, hypot, sin, wrapAngle, type Point } from '../../../sim/maths.ts';
import type { Arena, Enemy } from './state.ts';

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function ahead(from: Point, radians: number, metres: number): { x: number; y: number } {
  return { x: from.x + cos(radians) * metres, y: from.y + sin(radians) * metres };
}

/** Where the hero would be after walking on for that long. A dodge counts as a walk. */
export function heroIn({ state: { hero, build } }: Arena, seconds: number): Point {
  return ahead(hero, hero.heading, Math.min(hero.speed, build.stats['move-speed']) * seconds);
}

export function advance(body: { x: number; y: number }, radians: number, metres: number): void {
  body.x += cos(radians) * metres;
  body.y += sin(radians) * metres;
}

/** Brings a body back to within `limit` of the centre. */
export function confine(body: { x: number; y: number }, limit: number): void {
  const square = body.x * body.x + body.y * body.y;
  if (square <= limit * limit) return;
  const scale = limit / Math.sqrt(square);
  body.x *= scale;
  body.y *= scale;
}

export interface Aimed extends Point {
  readonly facing: number;
}

/** Whether any part of a round body lies within `halfArc` of the way that `from` faces. */
export function inArc(from: Aimed, halfArc: number, body: Point, radius: number): boolean {
  const gap = hypot(body.x - from.x, body.y - from.y);
  return gap <= radius || Math.abs(wrapAngle(bearing(from, body) - from.facing)) <= halfArc + radius / gap;
}

export function inLane(from: Aimed, length: number, halfWidth: number, body: Point, radius: number): boolean {
  const dx = body.x - from.x;
  const dy = body.y - from.y;
  const along = dx * cos(from.facing) + dy * sin(from.facing);
  const across = dy * cos(from.facing) - dx * sin(from.facing);
  return along >= -radius && along <= length + radius && Math.abs(across) <= halfWidth + radius;
}

function living({ state }: Arena, count: number): Enemy[] {
  const found: Enemy[] = [];
  for (let index = 0; index < count; index++) {
    // The crowd's last body is the hero, who is not in the list.
    const enemy = state.enemies[state.crowd.found[index] ?? 0];
    if (enemy && enemy.hp > 0) found.push(enemy);
  }
  return found;
}

/** Every reach, whether it starts an attack or lands it, is measured here: to the edge of the enemy's body. */
export function enemiesWithin(world: Arena, { x, y }: Point, metres: number): Enemy[] {
  return living(world, world.state.crowd.within(x, y, metres));
}

export function enemiesAlong(world: Arena, from: Point, to: Point, radius: number): Enemy[] {
  return living(world, world.state.crowd.along(from.x, from.y, to.x - from.x, to.y - from.y, radius));
}

export function enemyById({ state: { enemies } }: Arena, id: number): Enemy | undefined {
  let low = 0;
  let high = enemies.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((enemies[middle]?.id ?? 0) < id) low = middle + 1;
    else high = middle;
  }
  const enemy = enemies[low];
  return enemy?.id === id && enemy.hp > 0 ? enemy : undefined;
}

/** Parts the bodies that the enemies' moves have put in the crowd, and the hero's unless it is dodging. A measured hot loop. */
export function partCrowd(world: Arena): void {
  const { state, tables } = world;
  const { crowd, enemies, hero } = state;
  const solid = state.tick > hero.dodgeUntil;
  if (solid) crowd.add(hero.x, hero.y, tables.body.radiusMetres, 0, tables.body.give);
  crowd.separate();
  const { x: xs, y: ys } = crowd;
  const { radiusMetres } = tables.arena;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (enemy === undefined) break;
    const x = xs[index] ?? 0;
    const y = ys[index] ?? 0;
    const limit = radiusMetres - enemy.radius;
    enemy.x = x;
    enemy.y = y;
    if (x * x + y * y > limit * limit) confine(enemy, limit);
  }
  if (solid) {
    hero.x = xs[enemies.length] ?? 0;
    hero.y = ys[enemies.length] ?? 0;
  }
  confine(hero, tables.arena.radiusMetres - tables.body.radiusMetres);
}
