/** One wave of a cascade: matches and blasts hit cells, what is hit goes or wears, and specials are made. */
import { itemAt } from '../../sim/ids.ts';
import { LOW_ROWS } from './content/charms.ts';
import { RELIC_IDS, SPECIAL_IDS } from './content/relics.ts';
import { besides, commonestKind, footOf, reachOf, type BlastRules, type Fuse } from './protocol-blasts.ts';
import {
  BOMB,
  changesAt,
  CHEST,
  countAt,
  EMPTY,
  HOLE,
  IDOL,
  kindAt,
  pieceAt,
  put,
  ROCK,
  specialAt,
  SUN,
  SUN_DISC,
  VINE,
  type Board,
} from './protocol-board.ts';
import { CELLS, COLUMNS, columnOf, rowOf, ROWS } from './protocol-cells.ts';
import { addTo, TALLY, type Haul } from './protocol-haul.ts';
import {
  acrossAt,
  findGroups,
  specialFrom,
  uprightAt,
  type Group,
  type MatchRules,
} from './protocol-matches.ts';
import type { Cleared } from './protocol-script.ts';

export interface BoardRules extends MatchRules, BlastRules {
  /** How many relics the one that a pick digs out counts for. */
  readonly findWorth: number;
}

export interface Wave {
  readonly board: Board;
  readonly rules: BoardRules;
  readonly haul: Haul;
  /** What the move itself sets off. Those that follow are added. */
  readonly fuses: Fuse[];
  /** The cells that were swapped, where a new special is made if it can be. */
  readonly swapped: readonly number[];
  /** Swapped specials that are used up in `fuses`, and do not go off by themselves. */
  readonly spent: readonly number[];
  /** Filled in, if there is one. */
  readonly beat: Cleared | null;
}

const MATCHED = 1;
const UPRIGHT = 2;
const BLASTED = 4;
const DUG = 8;
const LIT = 16;
const LEAVING = 32;

// Kept between waves, so that a search allocates little: how each cell was hit, how often, and by what first.
const marks = new Uint8Array(CELLS);
const blows = new Int32Array(CELLS);
const causes = new Int32Array(CELLS);
const touched: number[] = [];

const isMarked = (cell: number, mark: number): boolean => ((marks[cell] ?? 0) & mark) !== 0;

function mark(cell: number, how: number, by: number): void {
  if (marks[cell] === 0) {
    touched.push(cell);
    causes[cell] = by;
    blows[cell] = 0;
  }
  marks[cell] = (marks[cell] ?? 0) | how;
  addTo(blows, cell);
}

function light({ board, fuses }: Wave, cell: number, special: number, by: number): void {
  if (special === 0 || isMarked(cell, LIT) || (board.chains[cell] === 1 && !isMarked(cell, DUG))) return;
  mark(cell, LIT, by);
  const kind = special === SUN_DISC ? commonestKind(board) : kindAt(board, cell);
  fuses.push({ blast: itemAt(SPECIAL_IDS, special - 1), cell, kind, by });
}

function hitGroup(wave: Wave, { cells, upright }: Group): void {
  const { board } = wave;
  for (const cell of cells) {
    mark(cell, upright > 0 ? MATCHED | UPRIGHT : MATCHED, -1);
    light(wave, cell, specialAt(board, cell), -1);
    for (const beside of besides(cell)) {
      const kind = kindAt(board, beside);
      if ((kind === ROCK || kind === VINE) && marks[beside] === 0) mark(beside, MATCHED, -1);
    }
  }
}

/** The special that a sun's pair makes of a relic: lines lie across and upright by turns. */
function turnedInto({ blast }: Fuse, cell: number): number {
  if (blast === 'sun-bombs') return BOMB;
  return blast === 'sun-lines' ? 1 + ((columnOf(cell) + rowOf(cell)) % 2) : 0;
}

function explode(wave: Wave, fuse: Fuse, place: number): void {
  const { board, haul, beat } = wave;
  const { blast, kind, by } = fuse;
  const cells = reachOf(board, fuse, wave.rules);
  for (const cell of cells) {
    if (board.kinds[cell] === HOLE) continue;
    mark(cell, blast === 'pick' ? BLASTED | DUG : BLASTED, place);
    light(wave, cell, specialAt(board, cell) || turnedInto(fuse, cell), place);
  }
  haul.blasts++;
  beat?.blasts.push({
    blast,
    cell: fuse.cell,
    relic: RELIC_IDS[kind] ?? null,
    cells: cells.filter((cell) => board.kinds[cell] !== HOLE),
    by,
  });
}

function broke(haul: Haul, place: number, layers = 1): void {
  addTo(haul.tally, place, layers);
  haul.broken += layers;
}

function gather({ board, haul, rules }: Wave, cell: number, kind: number): void {
  addTo(haul.tally, kind);
  if (countAt(board, cell) > 0) broke(haul, TALLY.curse);
  if (board.sand[cell] !== 0) return;
  const worth = isMarked(cell, DUG) ? rules.findWorth : 1;
  addTo(haul.counting, kind, worth);
  if (isMarked(cell, UPRIGHT)) addTo(haul.upright, kind, worth);
  if (isMarked(cell, BLASTED)) addTo(haul.blasted, kind, worth);
  if (rowOf(cell) >= ROWS - LOW_ROWS) addTo(haul.low, kind, worth);
}

/** Answers whether the piece goes. A pick takes everything in its cell at once. */
function wear(wave: Wave, cell: number, worn: number[]): boolean {
  const { board, haul } = wave;
  const [kind, isDug] = [kindAt(board, cell), isMarked(cell, DUG)];
  if (kind === IDOL && !isMarked(cell, DUG | LEAVING)) return false;
  if (board.chains[cell] === 1) {
    board.chains[cell] = 0;
    broke(haul, TALLY.chain);
    worn.push(cell);
    if (!isDug) return false;
  }
  if (kind === ROCK) {
    const layers = isDug ? countAt(board, cell) : Math.min(countAt(board, cell), itemAt(blows, cell));
    broke(haul, TALLY.rock, layers);
    if (layers < countAt(board, cell)) {
      board.counts[cell] = countAt(board, cell) - layers;
      worn.push(cell);
      return false;
    }
  } else if (kind < SUN) gather(wave, cell, kind);
  else if (kind === VINE) broke(haul, TALLY.vine);
  else if (kind === CHEST) broke(haul, TALLY.chest);
  else if (kind === IDOL) addTo(haul.tally, TALLY.idol);
  const special = specialAt(board, cell);
  if (special > 0)
    addTo(haul.tally, special === SUN_DISC ? TALLY.sun : special === BOMB ? TALLY.bomb : TALLY.line);
  const sand = itemAt(board.sand, cell);
  if (sand > 0 && (isDug || kind < IDOL)) {
    broke(haul, TALLY.sand, isDug ? sand : 1);
    board.sand[cell] = isDug ? 0 : sand - 1;
    if (!worn.includes(cell)) worn.push(cell);
  }
  return true;
}

/** The swapped cell, or where its lines cross, or its middle; -1 if all are chained. */
function seatOf({ board, swapped }: Wave, { cells }: Group): number {
  const free = cells.filter((cell) => board.chains[cell] === 0);
  return (
    swapped.find((cell) => free.includes(cell)) ??
    free.find((cell) => acrossAt(board, cell) >= 3 && uprightAt(board, cell) >= 3) ??
    free[free.length >> 1] ??
    -1
  );
}

function make({ board, haul, rules, beat }: Wave, group: Group, cell: number, match: number): void {
  const special = specialFrom(group, rules);
  put(board, cell, special === SUN_DISC ? SUN : group.kind, special);
  addTo(haul.tally, TALLY['made:row'] + special - 1);
  haul.made++;
  beat?.made.push({ cell, piece: pieceAt(board, cell), match });
}

/** Answers whether anything was hit. */
export function clearWave(wave: Wave): boolean {
  const { board, haul, rules, fuses, beat } = wave;
  const groups = findGroups(board, rules);
  for (const cell of wave.spent) mark(cell, LIT, 0);
  for (const group of groups) hitGroup(wave, group);
  for (let place = 0; place < fuses.length; place++) explode(wave, itemAt(fuses, place), place);
  for (let column = 0; column < COLUMNS; column++) {
    const foot = footOf(board, column);
    if (board.kinds[foot] === IDOL) mark(foot, LEAVING, -1);
  }
  if (touched.length === 0) return false;

  const seats = groups.map((group) => (specialFrom(group, rules) > 0 ? seatOf(wave, group) : -1));
  const worn: number[] = [];
  for (const cell of touched) {
    if (wear(wave, cell, worn)) {
      const by = isMarked(cell, LEAVING) ? -1 : itemAt(causes, cell);
      beat?.gone.push({ cell, piece: pieceAt(board, cell), by });
      put(board, cell, EMPTY);
    }
    marks[cell] = 0;
  }
  touched.length = 0;
  seats.forEach((cell, match) => cell >= 0 && make(wave, itemAt(groups, match), cell, match));
  haul.matched = groups[0]?.kind ?? -1;
  if (beat) {
    beat.matches = groups.map(({ kind, cells }) => ({ relic: itemAt(RELIC_IDS, kind), cells }));
    beat.worn = changesAt(board, worn);
  }
  return true;
}
