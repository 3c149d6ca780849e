/** Plays a move on a board, to the end of its cascade. The caller says what falls, so a bot can guess at it. */
import { byId, isIdOf } from '../../sim/ids.ts';
import type { Perks } from './content/charms.ts';
import type { PowerId } from './content/heroes.ts';
import { PAIR_IDS } from './content/relics.ts';
import type { Tables } from './content/tables.ts';
import { pairOf, type Fuse } from './protocol-blasts.ts';
import {
  EMPTY,
  isLoose,
  kindAt,
  pieceAt,
  put,
  specialAt,
  SUN,
  swapPieces,
  type Board,
} from './protocol-board.ts';
import { cellAt, COLUMNS, ROWS } from './protocol-cells.ts';
import { addTo, emptyHaul, TALLY, type Haul } from './protocol-haul.ts';
import type { Beat, Cleared, Fell } from './protocol-script.ts';
import { clearWave, type BoardRules } from './protocol-wave.ts';
import type { Move } from './protocol.ts';

export interface Cascade {
  readonly board: Board;
  readonly rules: BoardRules;
  readonly power: PowerId;
  /** Filled again for each wave. */
  readonly haul: Haul;
  /** The next kind to fall into a column. */
  refill(column: number): number;
  /** Takes a wave's haul, and answers with its points. */
  reap(haul: Haul): number;
  /** Takes the beats, if anyone will watch. */
  readonly script: Beat[] | null;
}

/** Only a tuning makes a cascade this long. What it leaves is shuffled. */
const MOST_WAVES = 60;
const PAIRS = byId(PAIR_IDS, (id) => TALLY[`pair:${id}`]);
const NONE: readonly number[] = [];

export function boardRulesOf({ board, powers }: Tables, { crossLines, bombReach }: Perks): BoardRules {
  const { squares, foursMakeBombs } = board;
  return { squares, foursMakeBombs, crossLines, bombReach, findWorth: powers.findWorth };
}

/** What a swap sets off by itself, once it is made: a pair, or a sun with a relic. */
function fuseOfSwap(board: Board, from: number, to: number): { fuse: Fuse; spent: number[] } | null {
  const kind = Math.min(kindAt(board, from), kindAt(board, to));
  if (specialAt(board, from) > 0 && specialAt(board, to) > 0) {
    const blast = pairOf(specialAt(board, from), specialAt(board, to));
    const turns = blast === 'sun-lines' || blast === 'sun-bombs';
    // A sun's partner goes off with those that are made like it.
    const spent = [from, to].filter((cell) => !turns || kindAt(board, cell) === SUN);
    return { fuse: { blast, cell: to, kind: kind < SUN ? kind : -1, by: -1 }, spent };
  }
  const cell = kindAt(board, to) === SUN ? to : from;
  if (kind >= SUN || kindAt(board, cell) !== SUN) return null;
  return { fuse: { blast: 'sun', cell, kind, by: -1 }, spent: [cell] };
}

/** Straight down, past whatever is fixed, so that every empty cell is filled. */
function fall(cascade: Cascade): void {
  const { board, script } = cascade;
  const beat: Fell | null = script && { type: 'fell', falls: [], fresh: [] };
  for (let column = 0; column < COLUMNS; column++) {
    let from = cellAt(column, ROWS - 1);
    let fromRow = 0;
    for (let to = from; to >= 0; to -= COLUMNS) {
      if (board.kinds[to] !== EMPTY) continue;
      from = Math.min(from, to);
      while (from >= 0 && !isLoose(board, from)) from -= COLUMNS;
      if (from >= 0) {
        beat?.falls.push({ id: pieceAt(board, from).id, from, to });
        swapPieces(board, from, to);
      } else {
        put(board, to, cascade.refill(column));
        beat?.fresh.push({ piece: pieceAt(board, to), to, fromRow: --fromRow });
      }
    }
  }
  if (beat) script?.push(beat);
}

/** The move must be one that stands. Answers with the number of waves. */
export function playCascade(cascade: Cascade, move: Move): number {
  const { board, rules, haul, script } = cascade;
  let fuses: Fuse[] = [];
  let [swapped, spent] = [NONE, NONE];
  emptyHaul(haul, 0);
  if (move.type === 'power') fuses.push({ blast: cascade.power, cell: move.cell, kind: -1, by: -1 });
  else {
    swapPieces(board, move.from, move.to);
    swapped = [move.to, move.from];
    const lit = fuseOfSwap(board, move.from, move.to);
    if (lit) [fuses, spent] = [[lit.fuse], lit.spent];
    const blast = lit?.fuse.blast;
    if (blast && isIdOf(PAIRS, blast)) {
      addTo(haul.tally, TALLY.pair);
      addTo(haul.tally, PAIRS[blast]);
    }
  }
  for (let wave = 0; wave < MOST_WAVES; wave++) {
    const beat: Cleared | null = script && {
      type: 'cleared',
      wave,
      matches: [],
      blasts: [],
      gone: [],
      worn: [],
      made: [],
      points: 0,
    };
    if (!clearWave({ board, rules, haul, fuses, swapped, spent, beat })) return wave;
    if (beat) script?.push(beat);
    const points = cascade.reap(haul);
    if (beat) beat.points = points;
    fall(cascade);
    fuses = [];
    swapped = spent = NONE;
    emptyHaul(haul, wave + 1);
  }
  return MOST_WAVES;
}
