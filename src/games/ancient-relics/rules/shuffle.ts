/** Deals and shuffles, so that a settled board has no match and has a move. */
import { itemAt } from '../../../sim/ids.ts';
import { integer, pick, pickSeveral } from '../../../sim/random.ts';
import { besides } from '../protocol-blasts.ts';
import {
  ALL_CELLS,
  cellsOf,
  CHEST,
  isBlocked,
  isLoose,
  kindAt,
  pieceAt,
  put,
  specialAt,
  SUN,
  SUN_DISC,
  swapPieces,
} from '../protocol-board.ts';
import { addTo, TALLY } from '../protocol-haul.ts';
import { findGroups, isMatched } from '../protocol-matches.ts';
import { kindsOf } from '../protocol-modes.ts';
import { clearingSwaps } from '../protocol-moves.ts';
import type { Beat } from '../protocol-script.ts';
import type { Play, Terms } from './state.ts';

const TRIES = 20;

function isPlayable({ state: { board }, tables }: Terms): boolean {
  return findGroups(board, tables.board).length === 0 && clearingSwaps(board, tables.board, 1).length > 0;
}

/** Gives each cell's relic a kind that matches nothing, if there is one. */
export function deal(terms: Terms, cells: readonly number[]): void {
  const { board, random } = terms.state;
  const kinds = kindsOf(terms);
  for (const cell of cells) board.kinds[cell] = CHEST;
  for (const cell of cells) {
    const first = integer(random, 0, kinds - 1);
    for (let tried = 0; tried < kinds; tried++) {
      board.kinds[cell] = (first + tried) % kinds;
      if (!isMatched(board, cell, terms.tables.board)) break;
    }
  }
}

function mix({ state: { board, random }, tables }: Terms, cells: readonly number[]): void {
  cells.forEach((cell, place) =>
    swapPieces(board, cell, itemAt(cells, integer(random, place, cells.length - 1))),
  );
  for (const cell of cells)
    for (let tried = 0; tried < TRIES && isMatched(board, cell, tables.board); tried++) {
      const other = pick(random, cells);
      swapPieces(board, cell, other);
      if (isMatched(board, other, tables.board)) swapPieces(board, cell, other);
    }
}

/** Tries until the board can be played, and answers whether it can. */
export function retry(terms: Terms, change: () => void): boolean {
  for (let tried = 0; tried < TRIES; tried++) {
    change();
    if (isPlayable(terms)) return true;
  }
  return false;
}

/** Makes a sun of a relic that has another beside it, which is always a move. */
function grantSun({ state: { board, random } }: Terms): void {
  const isRelic = (cell: number): boolean => kindAt(board, cell) < SUN && isLoose(board, cell);
  const cells = ALL_CELLS.filter(
    (cell) => isRelic(cell) && !specialAt(board, cell) && besides(cell).some(isRelic),
  );
  for (const cell of pickSeveral(random, cells, 1)) put(board, cell, SUN, SUN_DISC);
}

/** Makes a relic of one thing that is in the way. It counts as broken, so that no goal is put out of reach. */
function unblock({ state: { board, random, tally } }: Terms): boolean {
  const [cell] = pickSeveral(
    random,
    ALL_CELLS.filter((one) => isBlocked(board, one)),
    1,
  );
  if (cell === undefined) return false;
  const { kind, layers } = pieceAt(board, cell);
  addTo(tally, TALLY[board.chains[cell] ? 'chain' : kind], Math.max(1, layers));
  if (!board.chains[cell]) put(board, cell, 0);
  board.chains[cell] = 0;
  return true;
}

/** Moves the loose relics about. Where that finds no move, it changes their kinds, then grants a sun, then makes room. */
export function shuffle(play: Play, cause: Extract<Beat, { type: 'shuffled' }>['cause']): void {
  const { board } = play.state;
  const loose = ALL_CELLS.filter((cell) => isLoose(board, cell) && kindAt(board, cell) <= SUN);
  if (!retry(play, () => mix(play, loose))) {
    const relics = (): number[] => ALL_CELLS.filter((cell) => kindAt(board, cell) < SUN);
    do {
      if (retry(play, () => deal(play, relics()))) break;
      grantSun(play);
    } while (!isPlayable(play) && unblock(play));
  }
  play.script.push({ type: 'shuffled', cause, cells: cellsOf(board) });
}

export function keepPlayable(play: Play): void {
  if (!isPlayable(play)) shuffle(play, 'stuck');
}
