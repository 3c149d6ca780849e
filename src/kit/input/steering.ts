/** Walking by four keys, and the choice between keys, sticks and whatever else steers. */
import type { Point } from '../../sim/maths.ts';
import type { Hold } from './holds.ts';

export const WAYS = ['up', 'down', 'left', 'right'] as const;
export type Way = (typeof WAYS)[number];

export const isWay = (action: string): action is Way => WAYS.some((way) => way === action);

export class HeldWays {
  /** Counts, since two keys may share a way. */
  private readonly held = { up: 0, down: 0, left: 0, right: 0 };

  press(way: Way): Hold {
    this.held[way]++;
    const end = (): void => void this.held[way]--;
    return { lasts: true, release: end, cancel: end };
  }

  /** 0 or 1 in length, with y down. */
  get push(): Point {
    const { up, down, left, right } = this.held;
    const x = Math.sign(right) - Math.sign(left);
    const y = Math.sign(down) - Math.sign(up);
    const length = Math.hypot(x, y) || 1;
    return { x: x / length, y: y / length };
  }
}

/** The pad's cross, as ways. */
export const CROSS_WAYS: Partial<Record<string, Way>> = { '↑': 'up', '↓': 'down', '←': 'left', '→': 'right' };

export function strongest(first: Point, ...others: Point[]): Point {
  const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
  return others.reduce((best, push) => (lengthOf(push) > lengthOf(best) ? push : best), first);
}
