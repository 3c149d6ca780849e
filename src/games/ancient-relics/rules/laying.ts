/** Puts obstacles and specials on a settled board, and takes them off. None of it makes a match. */
import { pickSeveral } from '../../../sim/random.ts';
import { LAID_IDS, SPECIAL_IDS, type LaidId, type Litter } from '../content/relics.ts';
import { footOf } from '../protocol-blasts.ts';
import {
  ALL_CELLS,
  changesAt,
  countAt,
  HOLE,
  isBlocked,
  isCursed,
  kindAt,
  kindOf,
  put,
  ROCK,
  specialAt,
  specialOf,
  SUN,
  SUN_DISC,
  type Board,
} from '../protocol-board.ts';
import { COLUMNS, columnOf, rowOf } from '../protocol-cells.ts';
import type { ChangeCause } from '../protocol-script.ts';
import { deal } from './shuffle.ts';
import type { Play } from './state.ts';

export const isPlain = (board: Board, cell: number): boolean =>
  kindAt(board, cell) < SUN &&
  specialAt(board, cell) + countAt(board, cell) === 0 &&
  board.chains[cell] === 0;

/** How many more cells may be blocked. */
export function roomToBlock({ state: { board }, tables }: Play): number {
  return tables.board.mostBlocked - ALL_CELLS.filter((cell) => isBlocked(board, cell)).length;
}

export function tell(
  { state, script }: Play,
  cause: ChangeCause,
  cells: readonly number[],
  by: number | null = null,
): void {
  if (cells.length > 0) script.push({ type: 'changed', cause, by, changes: changesAt(state.board, cells) });
}

/** The bare cells nearest to one of them. */
function driftOf({ state: { board, random } }: Play, amount: number): number[] {
  const bare = pickSeveral(
    random,
    ALL_CELLS.filter((cell) => kindAt(board, cell) < HOLE && !board.sand[cell]),
    Infinity,
  );
  const [middle = 0] = bare;
  const away = (cell: number): number =>
    Math.abs(columnOf(cell) - columnOf(middle)) + Math.abs(rowOf(cell) - rowOf(middle));
  return bare.sort((a, b) => away(a) - away(b)).slice(0, amount);
}

function isHead(board: Board, cell: number): boolean {
  for (let above = cell - COLUMNS; above >= 0; above -= COLUMNS)
    if (kindAt(board, above) !== HOLE) return false;
  return cell !== footOf(board, columnOf(cell));
}

function placesFor(play: Play, what: LaidId, amount: number): number[] {
  if (what === 'sand') return driftOf(play, amount);
  const { board, random } = play.state;
  const blocks = what !== 'curse' && !SPECIAL_IDS.some((id) => id === what);
  const open = ALL_CELLS.filter((cell) => isPlain(board, cell) && (what !== 'idol' || isHead(board, cell)));
  return pickSeveral(random, open, blocks ? Math.min(amount, roomToBlock(play)) : amount);
}

/** `by` is the guardian that does it. */
export function lay(play: Play, what: LaidId, amount: number, by: number | null = null): void {
  const { board } = play.state;
  const cells = placesFor(play, what, Math.round(amount));
  for (const cell of cells) {
    if (what === 'sand') board.sand[cell] = 1;
    else if (what === 'chain') board.chains[cell] = 1;
    else if (what === 'curse') board.counts[cell] = play.tables.board.curseMoves;
    else if (what === 'sun') put(board, cell, SUN, SUN_DISC);
    else if (what === 'row' || what === 'column' || what === 'bomb') board.specials[cell] = specialOf(what);
    else put(board, cell, kindOf(what), 0, Number(kindOf(what) === ROCK));
  }
  tell(play, what, cells, by);
}

export function layAll(play: Play, litter: Litter): void {
  for (const what of LAID_IDS) if (litter[what]) lay(play, what, litter[what]);
}

/** Makes specials plain. */
export function devour(play: Play, amount: number, by: number): void {
  const { board, random } = play.state;
  const cells = pickSeveral(
    random,
    ALL_CELLS.filter((cell) => specialAt(board, cell) > 0),
    amount,
  );
  const suns = cells.filter((cell) => kindAt(board, cell) === SUN);
  for (const cell of cells) board.specials[cell] = 0;
  for (const cell of suns) put(board, cell, 0);
  deal(play, suns);
  tell(play, 'devour', cells, by);
}

/** Sweeps a room's obstacles away. Specials stay for the next. */
export function tidy(play: Play): void {
  const { board } = play.state;
  const cells = ALL_CELLS.filter(
    (cell) => isBlocked(board, cell) || isCursed(board, cell) || board.sand[cell],
  );
  const blockers = cells.filter((cell) => kindAt(board, cell) > SUN);
  for (const figures of [board.sand, board.chains, board.counts]) figures.fill(0);
  for (const cell of blockers) put(board, cell, 0);
  deal(play, blockers);
  tell(play, 'tidy', cells);
}
