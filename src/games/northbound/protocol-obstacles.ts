/** What stands or lies in an expedition's valley. Bodies go round it, and blows and shots go over it. */
import { clamp, hypot, type Point } from '../../sim/maths.ts';
import type { Barrier } from './content/stretch-plans.ts';

/** All the ground within `radius` of the line between two points. */
export interface Obstacle {
  readonly kind: Barrier['kind'];
  readonly from: Point;
  readonly to: Point;
  readonly radius: number;
  /** The least and the greatest y that it covers. */
  readonly north: number;
  readonly south: number;
}

export function obstacleOf(kind: Barrier['kind'], from: Point, to: Point, radius: number): Obstacle {
  const [north, south] = [Math.min(from.y, to.y) - radius, Math.max(from.y, to.y) + radius];
  return { kind, from, to, radius, north, south };
}

/** How far along a line its nearest point to `at` is, from 0 to 1. */
function shareNearest(from: Point, to: Point, at: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const square = dx * dx + dy * dy;
  return square === 0 ? 0 : clamp(((at.x - from.x) * dx + (at.y - from.y) * dy) / square, 0, 1);
}

export function metresToLine(from: Point, to: Point, at: Point): number {
  const share = shareNearest(from, to, at);
  return hypot(at.x - from.x - (to.x - from.x) * share, at.y - from.y - (to.y - from.y) * share);
}

/** From a point to the nearest obstacle's edge. It is below 0 inside one. */
export function roomAt(obstacles: readonly Obstacle[], at: Point): number {
  let room = Infinity;
  for (const { from, to, radius } of obstacles) room = Math.min(room, metresToLine(from, to, at) - radius);
  return room;
}

function isNear(from: Point, to: Point, at: Point, metres: number): boolean {
  return metresToLine(from, to, at) < metres;
}

function isLeftOf(from: Point, to: Point, at: Point): boolean {
  return (to.x - from.x) * (at.y - from.y) > (to.y - from.y) * (at.x - from.x);
}

/** Whether the straight line from `a` to `b` keeps `margin` metres from every obstacle. */
export function isClear(obstacles: readonly Obstacle[], a: Point, b: Point, margin: number): boolean {
  const least = Math.min(a.y, b.y) - margin;
  const greatest = Math.max(a.y, b.y) + margin;
  const length = hypot(b.x - a.x, b.y - a.y) || 1;
  const east = (b.x - a.x) / length;
  const down = (b.y - a.y) / length;
  for (const { from, to, radius, north, south } of obstacles) {
    if (south < least || north > greatest) continue;
    // A horde asks thousands of times a tick, and most obstacles lie wholly to one side of the line.
    const reach = radius + margin;
    const fromAside = east * (from.y - a.y) - down * (from.x - a.x);
    const toAside = east * (to.y - a.y) - down * (to.x - a.x);
    if (Math.min(fromAside, toAside) > reach || Math.max(fromAside, toAside) < -reach) continue;
    if (fromAside > 0 !== toAside > 0 && isLeftOf(from, to, a) !== isLeftOf(from, to, b)) return false;
    if (isNear(a, b, from, reach) || isNear(a, b, to, reach)) return false;
    if (isNear(from, to, a, reach) || isNear(from, to, b, reach)) return false;
  }
  return true;
}

/** In a corner, getting out of one side pushes a body into the other, by less each time. */
const MOST_PUSHES = 6;
const TOUCH_METRES = 0.001;

/** Moves a round body out of the obstacles, but no more than `mostX` from the middle. */
export function pushOut(
  obstacles: readonly Obstacle[],
  body: { x: number; y: number },
  bodyRadius: number,
  mostX: number,
): void {
  for (let push = 0, moved = true; moved && push < MOST_PUSHES; push++) {
    moved = false;
    for (const { from, to, radius, north, south } of obstacles) {
      if (body.y <= north - bodyRadius || body.y >= south + bodyRadius) continue;
      const share = shareNearest(from, to, body);
      const dx = body.x - from.x - (to.x - from.x) * share;
      const dy = body.y - from.y - (to.y - from.y) * share;
      const away = hypot(dx, dy);
      const overlap = radius + bodyRadius - away;
      if (overlap <= TOUCH_METRES) continue;
      body.x = clamp(body.x + (away === 0 ? 0 : dx / away) * overlap, -mostX, mostX);
      body.y += (away === 0 ? 1 : dy / away) * overlap;
      moved = true;
    }
  }
}
