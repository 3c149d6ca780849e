/** Open sand: keeping clear of the pillars, and finding a place where a thing fits. */
import { atan2, cos, hypot, sin, TAU, type Point } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import { ahead, confine, type Aimed } from './ground.ts';
import type { Arena } from './state.ts';

/** A body that walks straight at a pillar is turned this far round it in a tick, so that none stays stuck. */
const SLIP_RADIANS = 0.02;
const PLACE_TRIES = 6;

export function keepOffPillars(
  { state, tables }: Arena,
  body: { x: number; y: number },
  radius: number,
): void {
  const reach = tables.arenas.temple.pillarMetres + radius;
  for (const pillar of state.pillars) {
    const dx = body.x - pillar.x;
    const dy = body.y - pillar.y;
    if (dx * dx + dy * dy < reach * reach)
      Object.assign(body, ahead(pillar, atan2(dy, dx) + SLIP_RADIANS, reach));
  }
}

/** How far a round body can go the way that it faces, before a pillar stops it. A graze does not. */
export function metresToPillar({ state, tables }: Arena, from: Aimed, radius: number): number {
  const { pillarMetres } = tables.arenas.temple;
  let nearest = Infinity;
  for (const { x, y } of state.pillars) {
    const along = (x - from.x) * cos(from.facing) + (y - from.y) * sin(from.facing);
    const across = (y - from.y) * cos(from.facing) - (x - from.x) * sin(from.facing);
    if (along <= 0 || Math.abs(across) >= pillarMetres + radius / 2) continue;
    const reach = pillarMetres + radius;
    nearest = Math.min(nearest, Math.max(0, along - Math.sqrt(reach * reach - across * across)));
  }
  return nearest;
}

/** The nearest place to this one at which a thing of that radius fits inside the wall, and clear of the pillars. */
export function settle(world: Arena, { x, y }: Point, radius: number): { x: number; y: number } {
  const place = { x, y };
  confine(place, Math.max(0, world.tables.arena.radiusMetres - radius));
  keepOffPillars(world, place, Math.min(1, radius));
  return place;
}

/** Such a place, that far away by chance. Of a few tries it is the first that the wall does not bring nearer. */
export function placeNear(
  world: Arena,
  from: Point,
  metres: number,
  radius: number,
): { x: number; y: number } {
  const start = uniform(world.state.random, 0, TAU);
  const tries = Array.from({ length: PLACE_TRIES }, (_, turn) =>
    ahead(from, start + (TAU * turn) / PLACE_TRIES, metres),
  );
  const inside = tries.find(({ x, y }) => hypot(x, y) <= world.tables.arena.radiusMetres - radius);
  return settle(world, inside ?? ahead(from, atan2(-from.y, -from.x), metres), radius);
}
