/** The field's geometry, in logical pixels of a 540 × 960 screen, and the strength of what stands on it. */
import { atan2, clamp, cos, sin, type Point } from '../../../sim/maths.ts';

export const FIELD = { width: 540, top: 48, spawnBottom: 200, bottom: 648 } as const;

/** Shots leave from the tower's centre. Zombies stop at its radius. */
export const TOWER = { x: 270, y: 600, radius: 46 } as const;

/** Drops lie clear of the HUD and the screen's edges. */
export const DROP_AREA = {
  left: 30,
  right: 510,
  top: 90,
  bottom: 570,
  supplyTop: 280,
  supplyBottom: 430,
} as const;

export const WALL_SEGMENTS = 4;
export const SEGMENT_WIDTH = FIELD.width / WALL_SEGMENTS;
const WALL_ELLIPSE = { y: 615, halfWidth: 350, halfHeight: 110 };

/** Where the wall's foot stands: 505 in the middle, and 545 at the edges. */
export function wallY(x: number): number {
  const across = (x - TOWER.x) / WALL_ELLIPSE.halfWidth;
  return WALL_ELLIPSE.y - WALL_ELLIPSE.halfHeight * Math.sqrt(Math.max(0, 1 - across * across));
}

export function segmentMiddleX(segment: number): number {
  return (segment + 0.5) * SEGMENT_WIDTH;
}

export function segmentAt(x: number): number {
  return clamp(Math.floor(x / SEGMENT_WIDTH), 0, WALL_SEGMENTS - 1);
}

/** The aim is a whole number from -AIM_STEPS (9 o'clock) through 0 (12) to AIM_STEPS (3). */
export const AIM_STEPS = 360;

export function aimRadians(aim: number): number {
  return (aim / AIM_STEPS) * (Math.PI / 2);
}

export function aimFromRadians(radians: number): number {
  return clamp(Math.round((radians / (Math.PI / 2)) * AIM_STEPS), -AIM_STEPS, AIM_STEPS) + 0;
}

/** A heading, clockwise from 12 o'clock. */
export function radiansTo(from: Point, to: Point): number {
  return atan2(to.x - from.x, from.y - to.y);
}

export function aimAt(target: Point): number {
  return aimFromRadians(radiansTo(TOWER, target));
}

export function alongAim(aim: number, pixels: number): Point {
  const radians = aimRadians(aim);
  return { x: TOWER.x + sin(radians) * pixels, y: TOWER.y - cos(radians) * pixels };
}

export const defences = { wallHp: 100, rebuildSeconds: 5, rebuiltHp: 50, towerHp: 200 };

export const RADIANS_PER_DEGREE = Math.PI / 180;
