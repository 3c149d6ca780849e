/** The board as the rules and the bots work on it: arrays of small numbers, since a bot plays thousands of moves to pick one. */
import { itemAt } from '../../sim/ids.ts';
import { RELIC_IDS, SPECIAL_IDS, type SpecialId } from './content/relics.ts';
import { CELLS, type Cell, type Piece, type PieceKind } from './protocol-cells.ts';
import type { Change } from './protocol-script.ts';

/** A kind below `SUN` is a relic, by its place in `RELIC_IDS`. Those below `ROCK` fall. */
export const SUN = 6;
export const CHEST = 7;
export const IDOL = 8;
export const ROCK = 9;
export const VINE = 10;
export const HOLE = 11;
export const EMPTY = 12;
const KIND_IDS: readonly PieceKind[] = [...RELIC_IDS, 'sun', 'chest', 'idol', 'rock', 'vine'];

/** A special is its place in `SPECIAL_IDS`, from 1. */
export const ROW_BLAST = 1;
export const COLUMN_BLAST = 2;
export const BOMB = 3;
export const SUN_DISC = 4;

export interface Board {
  readonly kinds: Uint8Array;
  readonly specials: Uint8Array;
  /** A rock's layers, or the moves left on a relic's curse. */
  readonly counts: Uint8Array;
  readonly sand: Uint8Array;
  readonly chains: Uint8Array;
  readonly ids: Int32Array;
  nextId: number;
}

export function newBoard(): Board {
  const bytes = (): Uint8Array => new Uint8Array(CELLS);
  return {
    kinds: bytes().fill(HOLE),
    specials: bytes(),
    counts: bytes(),
    sand: bytes(),
    chains: bytes(),
    ids: new Int32Array(CELLS),
    nextId: 1,
  };
}

/** A cell beyond the top or the foot is a hole. */
export const kindAt = (board: Board, cell: number): number => board.kinds[cell] ?? HOLE;
export const specialAt = (board: Board, cell: number): number => board.specials[cell] ?? 0;
export const countAt = (board: Board, cell: number): number => board.counts[cell] ?? 0;
export const isLoose = (board: Board, cell: number): boolean =>
  kindAt(board, cell) < ROCK && board.chains[cell] === 0;
export const isCursed = (board: Board, cell: number): boolean =>
  kindAt(board, cell) < SUN && countAt(board, cell) > 0;

/** A chest, an idol, a rock, a vine or a chained relic. */
export const isBlocked = (board: Board, cell: number): boolean =>
  (kindAt(board, cell) > SUN && kindAt(board, cell) < HOLE) || board.chains[cell] === 1;

/** -1 for none. */
export const kindOf = (kind: PieceKind | null): number => (kind ? KIND_IDS.indexOf(kind) : -1);
export const specialOf = (special?: SpecialId | null): number =>
  special ? SPECIAL_IDS.indexOf(special) + 1 : 0;

/** Puts a new piece in a cell. */
export function put(board: Board, cell: number, kind: number, special = 0, count = 0): void {
  board.kinds[cell] = kind;
  board.specials[cell] = special;
  board.counts[cell] = count;
  board.ids[cell] = kind < HOLE ? board.nextId++ : 0;
}

function exchange(values: Uint8Array | Int32Array, a: number, b: number): void {
  const first = values[a] ?? 0;
  values[a] = values[b] ?? 0;
  values[b] = first;
}

export function swapPieces(board: Board, a: number, b: number): void {
  exchange(board.kinds, a, b);
  exchange(board.specials, a, b);
  exchange(board.counts, a, b);
  exchange(board.ids, a, b);
}

export function copyBoard(from: Board, to: Board): void {
  to.kinds.set(from.kinds);
  to.specials.set(from.specials);
  to.counts.set(from.counts);
  to.sand.set(from.sand);
  to.chains.set(from.chains);
  to.ids.set(from.ids);
  to.nextId = from.nextId;
}

/** Of a cell that holds one. */
export function pieceAt(board: Board, cell: number): Piece {
  const [kind, count] = [kindAt(board, cell), countAt(board, cell)];
  return {
    id: itemAt(board.ids, cell),
    kind: itemAt(KIND_IDS, kind),
    special: SPECIAL_IDS[specialAt(board, cell) - 1] ?? null,
    layers: kind === ROCK ? count : 0,
    curse: kind === ROCK ? 0 : count,
  };
}

function cellOf(board: Board, cell: number): Cell {
  return {
    piece: kindAt(board, cell) < HOLE ? pieceAt(board, cell) : null,
    sand: itemAt(board.sand, cell),
    chained: board.chains[cell] === 1,
  };
}

export const changesAt = (board: Board, cells: readonly number[]): Change[] =>
  cells.map((cell) => ({ cell, now: cellOf(board, cell) }));

export const ALL_CELLS: readonly number[] = Array.from({ length: CELLS }, (_, cell) => cell);

export const cellsOf = (board: Board): Cell[] => ALL_CELLS.map((cell) => cellOf(board, cell));

export function boardOf(cells: readonly Cell[], board = newBoard()): Board {
  cells.forEach(({ piece, sand, chained }, cell) => {
    board.kinds[cell] = piece ? kindOf(piece.kind) : HOLE;
    board.specials[cell] = specialOf(piece?.special);
    board.counts[cell] = piece ? piece.layers + piece.curse : 0;
    board.ids[cell] = piece?.id ?? 0;
    board.sand[cell] = sand;
    board.chains[cell] = Number(chained);
    board.nextId = Math.max(board.nextId, (piece?.id ?? 0) + 1);
  });
  return board;
}
