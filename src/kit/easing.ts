/** Curves for motion that is only drawn. */
import { lerp } from '../sim/maths.ts';

/** Closes on a goal at the same pace at any frame rate: 63% of the way in `lagSeconds`. */
export function approach(value: number, goal: number, lagSeconds: number, elapsedSeconds: number): number {
  return lerp(goal, value, Math.exp(-elapsedSeconds / lagSeconds));
}

/** Starts fast and settles, from 0 to 1. */
export function easeOut(share: number): number {
  return 1 - (1 - Math.min(1, share)) ** 3;
}

/** 0 up to `from` and 1 from `to`, with a gentle start and end between. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}
