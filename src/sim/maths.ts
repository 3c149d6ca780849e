/**
 * Maths that gives the same bits in every JavaScript engine. `Math.sin` and its kin do not, so these are
 * series built from + - * / and sqrt alone. They are good to about 1e-9.
 */

export const TAU = Math.PI * 2;
const QUARTER_TURN = Math.PI / 2;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** The same direction, between -π and π. */
export function wrapAngle(radians: number): number {
  return radians - TAU * Math.round(radians / TAU);
}

export function sin(radians: number): number {
  let x = wrapAngle(radians);
  if (x > QUARTER_TURN) x = Math.PI - x;
  else if (x < -QUARTER_TURN) x = -Math.PI - x;
  const square = x * x;
  const tail = 1 / 362880 + square * (-1 / 39916800 + square / 6227020800);
  return x * (1 + square * (-1 / 6 + square * (1 / 120 + square * (-1 / 5040 + square * tail))));
}

export function cos(radians: number): number {
  return sin(radians + QUARTER_TURN);
}

/** For a ratio between -1 and 1. Halving the angle twice makes the series converge in five terms. */
function atanOfRatio(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const square = x * x;
  return (
    4 * x * (1 + square * (-1 / 3 + square * (1 / 5 + square * (-1 / 7 + square * (1 / 9 - square / 11)))))
  );
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? QUARTER_TURN : -QUARTER_TURN) - atanOfRatio(x / y);
  const angle = atanOfRatio(y / x);
  if (x > 0) return angle;
  return y < 0 ? angle - Math.PI : angle + Math.PI;
}

/** The middle value; `share` picks another percentile. */
export function percentile(values: readonly number[], share = 0.5): number {
  const sorted = [...values].sort((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return lerp(sorted[Math.floor(place)] ?? NaN, sorted[Math.ceil(place)] ?? NaN, place % 1);
}
