/** What specials, pairs and powers reach. */
import { itemAt } from '../../sim/ids.ts';
import { RELIC_IDS, type PairId } from './content/relics.ts';
import { ALL_CELLS, BOMB, HOLE, kindAt, SUN_DISC, type Board } from './protocol-board.ts';
import { cellAt, COLUMNS, columnOf, rowOf, ROWS } from './protocol-cells.ts';
import type { BlastId } from './protocol-script.ts';

export interface BlastRules {
  readonly crossLines: number;
  readonly bombReach: number;
}

/** A blast that has been set off. `kind` is the relic that it is, or that it takes; -1 for neither. */
export interface Fuse {
  blast: BlastId;
  cell: number;
  kind: number;
  by: number;
}

export function pairOf(a: number, b: number): PairId {
  const [lesser, greater] = [Math.min(a, b), Math.max(a, b)];
  if (greater === SUN_DISC)
    return lesser === SUN_DISC ? 'eclipse' : lesser === BOMB ? 'sun-bombs' : 'sun-lines';
  if (greater === BOMB) return lesser === BOMB ? 'great-bomb' : 'wide-cross';
  return 'cross';
}

/** What a sun takes when a blast sets it off. */
export function commonestKind(board: Board): number {
  const counts = RELIC_IDS.map((_, kind) => board.kinds.reduce((sum, one) => sum + Number(one === kind), 0));
  return counts.indexOf(Math.max(...counts));
}

type Shape = (columnsAway: number, rowsAway: number) => boolean;

/** The cells of a shape about each cell, worked out when first asked for. */
function shaped(shape: Shape): (cell: number) => readonly number[] {
  const known: (readonly number[] | undefined)[] = [];
  return (middle) =>
    (known[middle] ??= ALL_CELLS.filter((cell) =>
      shape(Math.abs(columnOf(cell) - columnOf(middle)), Math.abs(rowOf(cell) - rowOf(middle))),
    ));
}

const row = shaped((_, rows) => rows === 0);
const column = shaped((columns) => columns === 0);
const cross = shaped((columns, rows) => columns === 0 || rows === 0);
const wideCross = shaped((columns, rows) => columns <= 1 || rows <= 1);
const diamonds = Array.from({ length: COLUMNS + ROWS }, (_, reach) =>
  shaped((columns, rows) => columns + rows <= reach),
);
const diamond = (cell: number, reach: number): readonly number[] =>
  itemAt(diamonds, Math.min(Math.round(reach), diamonds.length - 1))(cell);
export const besides = shaped((columns, rows) => columns + rows === 1);

const BOMB_REACH = 2;
const GREAT_BOMB_REACH = 4;

/** It may include holes. */
export function reachOf(board: Board, { blast, cell, kind }: Fuse, rules: BlastRules): readonly number[] {
  switch (blast) {
    case 'pick':
      return [cell];
    case 'sweep':
      return row(cell);
    case 'row':
      return rules.crossLines > 0 ? cross(cell) : row(cell);
    case 'column':
      return rules.crossLines > 0 ? cross(cell) : column(cell);
    case 'cross':
      return cross(cell);
    case 'wide-cross':
      return wideCross(cell);
    case 'bomb':
      return diamond(cell, BOMB_REACH + rules.bombReach);
    case 'great-bomb':
      return diamond(cell, GREAT_BOMB_REACH + rules.bombReach);
    case 'sun':
    case 'sun-lines':
    case 'sun-bombs':
      return ALL_CELLS.filter((other) => board.kinds[other] === kind);
    case 'eclipse':
      return ALL_CELLS;
  }
}

/** The lowest cell of a column that is part of the board. */
export function footOf(board: Board, column: number): number {
  let cell = cellAt(column, ROWS - 1);
  while (cell >= COLUMNS && kindAt(board, cell) === HOLE) cell -= COLUMNS;
  return cell;
}
