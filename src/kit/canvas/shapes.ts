/** Shapes are SVG path text, so `+` joins two into one. */
import { TAU } from '../../sim/maths.ts';
import type { Roll } from './dice.ts';

export type Shape = string | Path2D;
export type Corner = readonly [x: number, y: number];

const MOST_PARSED = 256;
const parsed = new Map<string, Path2D>();

/** A shape that is drawn every frame is parsed only now and then. The path is shared: do not add to it. */
export function pathOf(shape: Shape): Path2D {
  if (typeof shape !== 'string') return shape;
  const known = parsed.get(shape);
  if (known) return known;
  if (parsed.size === MOST_PARSED) parsed.clear();
  const path = new Path2D(shape);
  parsed.set(shape, path);
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${radiusX * 2} 0${half} ${-radiusX * 2} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, rounding = 0): string {
  const r = Math.min(rounding, width / 2, height / 2);
  if (r <= 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  const bend = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const topAndRight = `h${across}${bend(r, r)}v${down}${bend(-r, r)}`;
  return `M${x + r} ${y}${topAndRight}h${-across}${bend(-r, -r)}v${-down}${bend(r, -r)}Z`;
}

export function polyline(corners: readonly Corner[]): string {
  return `M${corners.join('L')}`;
}

export function polygon(corners: readonly Corner[]): string {
  return `${polyline(corners)}Z`;
}

/** A ragged oval. */
export function blob(
  roll: Roll,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  corners = 14,
): string {
  return polygon(
    Array.from({ length: corners }, (_, corner) => {
      const reach = roll(0.72, 1.1);
      const radians = (corner / corners) * TAU;
      return [x + Math.cos(radians) * radiusX * reach, y + Math.sin(radians) * radiusY * reach];
    }),
  );
}

/** `waist` is the share of the radius that is left between the points. */
export function star(x: number, y: number, radius: number, points = 4, waist = 0.25): string {
  return polygon(
    Array.from({ length: points * 2 }, (_, corner) => {
      const reach = corner % 2 ? radius * waist : radius;
      const radians = (corner / points) * Math.PI;
      return [x + Math.sin(radians) * reach, y - Math.cos(radians) * reach];
    }),
  );
}
