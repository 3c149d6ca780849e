/** The board as a screen sees it. Cells are numbered along the rows, from the top left. */
import type { RelicId, SpecialId } from './content/relics.ts';

export const COLUMNS = 7;
export const ROWS = 8;
export const CELLS = COLUMNS * ROWS;

export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const cellAt = (column: number, row: number): number => row * COLUMNS + column;

export function areNeighbours(a: number, b: number): boolean {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b)) === 1;
}

export type PieceKind = RelicId | 'sun' | 'chest' | 'idol' | 'rock' | 'vine';

export interface Piece {
  /** It lasts while the piece does, and is never used again. */
  readonly id: number;
  readonly kind: PieceKind;
  /** A line blast or a bomb is still a relic of its kind. A sun disc has `sun` for both. */
  readonly special: SpecialId | null;
  /** A rock's, from 1 to 3; otherwise 0. */
  readonly layers: number;
  /** The moves left on its curse; 0 for none. */
  readonly curse: number;
}

/** Pieces fall straight down, and pass behind holes, rocks, vines and chained relics. */
export interface Cell {
  /** On a settled board, null is a hole: no part of the board. */
  readonly piece: Piece | null;
  readonly sand: number;
  readonly chained: boolean;
}

/** Whether a finger can take hold of what is there. */
export function isMovable({ piece, chained }: Cell): boolean {
  return piece !== null && !chained && piece.kind !== 'rock' && piece.kind !== 'vine';
}
