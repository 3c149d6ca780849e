import type { Tables } from '../content/tables.ts';
import type { Perks } from '../content/charms.ts';
import { CELLS } from '../protocol-cells.ts';
import { countAt, isBlocked, isCursed, specialAt, type Board } from '../protocol-board.ts';
import type { Haul } from '../protocol-haul.ts';
import type { View } from '../protocol-view.ts';
import type { Setup } from '../protocol.ts';

/** All that a bot knows. */
export interface Scene {
  readonly view: View;
  readonly setup: Setup;
  readonly tables: Tables;
  readonly perks: Perks;
}

/** Says what a tried move is worth in one mode. A trial is `begin`, a `reap` for each wave, and `end`. */
export interface Judge {
  begin(byPower: boolean): void;
  reap(haul: Haul): void;
  /** What the trial gained, leaving aside the board. */
  end(board: Board): number;
  /** After `end`: how much the board and the move after count. Below 0, they are a rival's. */
  future(): number;
  /** A quick worth for a wave of the move after. */
  glance(haul: Haul): number;
  /** The worth of what lies on a board. */
  lying(board: Board): number;
}

/** In relics cleared, by a special's number: what it is worth to have one in hand. */
const HELD = [0, 5, 5, 7, 13];
const BLOCKED = -0.7;
const SANDED = -0.3;

/** In relics cleared. `curse` is the cost of one that runs out, which is the likelier the less time it has. */
export function clutterOf(board: Board, curse: number): number {
  let worth = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    worth += (HELD[specialAt(board, cell)] ?? 0) + (board.sand[cell] ?? 0) * SANDED;
    if (isBlocked(board, cell)) worth += BLOCKED;
    if (isCursed(board, cell)) worth -= curse / Math.sqrt(countAt(board, cell));
  }
  return worth;
}
