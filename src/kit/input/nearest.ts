/** Which control lies next in a direction, judged by where the controls are on the screen. */
import type { Point } from '../../sim/maths.ts';

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

/** A step aside costs more than a step ahead, so the focus keeps to its row or column. */
const ASIDE_COST = 3;
/** Among controls that all line up, the most central wins. */
const OFF_CENTRE_COST = 0.05;
const OVERLAP_PIXELS = 4;

function spanAlong(box: Box, way: Point): { start: number; end: number } {
  const one = box.left * way.x + box.top * way.y;
  const other = box.right * way.x + box.bottom * way.y;
  return { start: Math.min(one, other), end: Math.max(one, other) };
}

function costOf(from: Box, to: Box, way: Point): number {
  const ahead = spanAlong(to, way).start - spanAlong(from, way).end;
  if (ahead < -OVERLAP_PIXELS) return Infinity;
  const across = { x: way.y, y: way.x };
  const here = spanAlong(from, across);
  const there = spanAlong(to, across);
  const aside = Math.max(0, there.start - here.end, here.start - there.end);
  const offCentre = Math.abs(there.start + there.end - here.start - here.end) / 2;
  return ahead + aside * ASIDE_COST + offCentre * OFF_CENTRE_COST;
}

/** `way` is one step up, down, left or right. Returns the box's index, or -1 if nothing lies that way. */
export function nearestToward(from: Box, boxes: readonly Box[], way: Point): number {
  const costs = boxes.map((box) => costOf(from, box, way));
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
