/** What the board does by itself after a move. */
import { pickSeveral } from '../../../sim/random.ts';
import { HAZARD_IDS } from '../content/relics.ts';
import { besides } from '../protocol-blasts.ts';
import { ALL_CELLS, countAt, isCursed, kindAt, put, VINE } from '../protocol-board.ts';
import { chamberOf } from '../protocol-modes.ts';
import { isPlain, lay, roomToBlock, tell } from './laying.ts';
import { shuffle } from './shuffle.ts';
import type { Play } from './state.ts';

/** Answers with how many ran out. */
export function countDownCurses(play: Play): number {
  const { board } = play.state;
  const cursed = ALL_CELLS.filter((cell) => isCursed(board, cell));
  for (const cell of cursed) board.counts[cell] = countAt(board, cell) - 1;
  const doomed = cursed.filter((cell) => !isCursed(board, cell));
  tell(
    play,
    'countdown',
    cursed.filter((cell) => isCursed(board, cell)),
  );
  tell(play, 'doom', doomed);
  return doomed.length;
}

export function spreadVines(play: Play): void {
  const { board, random } = play.state;
  if (!board.kinds.includes(VINE) || roomToBlock(play) <= 0) return;
  const open = ALL_CELLS.filter(
    (cell) => isPlain(board, cell) && besides(cell).some((beside) => kindAt(board, beside) === VINE),
  );
  const cells = pickSeveral(random, open, 1);
  for (const cell of cells) put(board, cell, VINE);
  tell(play, 'spread', cells);
}

/** A twist's, or a chamber's. */
export function layHazards(play: Play): void {
  const { state, tables } = play;
  const isDue = (everyMoves: number): boolean => everyMoves > 0 && state.moves % everyMoves === 0;
  for (const id of HAZARD_IDS)
    if (isDue(chamberOf(play)?.hazards?.[id] ?? tables.hazards[id]))
      lay(play, id, id === 'sand' ? tables.drifts.cells : 1);
  if (isDue(tables.board.shuffleEveryMoves)) shuffle(play, 'tremor');
}
