/** Directions, and the shapes that a blow can have. */
import { atan2, cos, hypot, sin, type Point } from '../../../sim/maths.ts';

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function ahead({ x, y }: Point, facing: number, metres: number): Point {
  return { x: x + cos(facing) * metres, y: y + sin(facing) * metres };
}

export interface Fan extends Point {
  readonly facing: number;
  readonly reachMetres: number;
  readonly arcDegrees: number;
}

/** Whether a round body touches a fan. One that stands on the fan's very point always does. */
export function inFan(fan: Fan, body: Point, radius: number): boolean {
  const dx = body.x - fan.x;
  const dy = body.y - fan.y;
  const away = hypot(dx, dy);
  if (away > fan.reachMetres + radius) return false;
  if (away <= radius) return true;
  const halfArc = Math.min(Math.PI, (fan.arcDegrees * Math.PI) / 360 + radius / away);
  return dx * cos(fan.facing) + dy * sin(fan.facing) >= away * cos(halfArc);
}

export interface Lane extends Point {
  /** A direction of length 1. */
  readonly alongX: number;
  readonly alongY: number;
  readonly length: number;
  readonly halfWidth: number;
}

export function laneFrom(from: Point, facing: number, length: number, halfWidth: number): Lane {
  return { x: from.x, y: from.y, alongX: cos(facing), alongY: sin(facing), length, halfWidth };
}

export function inLane(lane: Lane, body: Point, radius: number): boolean {
  const dx = body.x - lane.x;
  const dy = body.y - lane.y;
  const along = dx * lane.alongX + dy * lane.alongY;
  if (along < -radius || along > lane.length + radius) return false;
  return Math.abs(dx * lane.alongY - dy * lane.alongX) <= lane.halfWidth + radius;
}
