import type { Point } from '../../../../sim/maths.ts';
import { cellAt, columnOf, COLUMNS, rowOf, ROWS } from '../../protocol-cells.ts';

export const WAYS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
export type Way = keyof typeof WAYS;

/** The way that a push mostly goes. */
export function wayOf({ x, y }: Point): Way {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Null past the edge of the board. */
export function neighbourOf(cell: number, way: Way): number | null {
  const [column, row] = [columnOf(cell) + WAYS[way].x, rowOf(cell) + WAYS[way].y];
  return column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ? null : cellAt(column, row);
}
