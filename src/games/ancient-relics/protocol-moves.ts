/** Which moves stand, and what they do first: for the rules, the bots, a finger and the hint. */
import { NO_PERKS, type Perks } from './content/charms.ts';
import { powers, type PowerId } from './content/heroes.ts';
import type { Tables } from './content/tables.ts';
import { boardOf, CHEST, isLoose, kindAt, specialAt, SUN, type Board } from './protocol-board.ts';
import { playCascade } from './protocol-cascade.ts';
import { areNeighbours, CELLS, COLUMNS, columnOf, rowOf, type Cell } from './protocol-cells.ts';
import { newHaul } from './protocol-haul.ts';
import { isMatched, type MatchRules } from './protocol-matches.ts';
import type { Beat, Cleared } from './protocol-script.ts';

type SwapRules = Tables['board'];

export interface Swap {
  from: number;
  to: number;
}

/** Whether swapping two neighbours matches something, or sets off a pair or a sun. */
function clears(board: Board, rules: MatchRules, a: number, b: number): boolean {
  if (!isLoose(board, a) || !isLoose(board, b)) return false;
  if (specialAt(board, a) > 0 && specialAt(board, b) > 0) return true;
  const first = kindAt(board, a);
  const second = kindAt(board, b);
  if (first === second) return false;
  if (Math.max(first, second) === SUN) return true;
  board.kinds[a] = second;
  board.kinds[b] = first;
  const matches = isMatched(board, a, rules) || isMatched(board, b, rules);
  board.kinds[a] = first;
  board.kinds[b] = second;
  return matches;
}

export function swapStands(board: Board, rules: SwapRules, from: number, to: number): boolean {
  if (!areNeighbours(from, to)) return false;
  return rules.freeSwaps ? isLoose(board, from) && isLoose(board, to) : clears(board, rules, from, to);
}

/** Each once, with `from` the lower cell. */
export function clearingSwaps(board: Board, rules: MatchRules, most = Infinity): Swap[] {
  const swaps: Swap[] = [];
  for (let from = 0; from < CELLS && swaps.length < most; from++) {
    if (columnOf(from) < COLUMNS - 1 && clears(board, rules, from, from + 1))
      swaps.push({ from, to: from + 1 });
    if (from < CELLS - COLUMNS && clears(board, rules, from, from + COLUMNS))
      swaps.push({ from, to: from + COLUMNS });
  }
  return swaps;
}

export const canSwap = (cells: readonly Cell[], rules: SwapRules, from: number, to: number): boolean =>
  swapStands(boardOf(cells), rules, from, to);

/** The swaps that clear something. With `freeSwaps`, others stand too. */
export const legalSwaps = (cells: readonly Cell[], rules: SwapRules): Swap[] =>
  clearingSwaps(boardOf(cells), rules);

/** The cells that a power would hit. With none, it cannot be used there. */
export function powerCells(cells: readonly Cell[], power: PowerId, cell: number): number[] {
  if (!cells[cell]?.piece) return [];
  if (power === 'pick') return [cell];
  return cells.flatMap(({ piece }, other) => (piece && rowOf(other) === rowOf(cell) ? [other] : []));
}

export const canPower = (cells: readonly Cell[], power: PowerId, cell: number): boolean =>
  powerCells(cells, power, cell).length > 0;

/** The first wave of a swap, without its points. Null if the swap does not stand, or clears nothing. */
export function previewOf(
  cells: readonly Cell[],
  rules: SwapRules,
  from: number,
  to: number,
  { crossLines, bombReach }: Perks = NO_PERKS,
): Cleared | null {
  const board = boardOf(cells);
  if (!swapStands(board, rules, from, to)) return null;
  const script: Beat[] = [];
  const cascade = { board, rules: { ...rules, ...powers, crossLines, bombReach }, haul: newHaul(), script };
  // Chests stand for what will fall, since they match nothing.
  playCascade({ ...cascade, power: 'pick', refill: () => CHEST, reap: () => 0 }, { type: 'swap', from, to });
  return script.find((beat) => beat.type === 'cleared') ?? null;
}

/** The swap whose first wave does most, and of those the lowest. */
export function hintOf(cells: readonly Cell[], rules: SwapRules): Swap | null {
  let best: Swap | null = null;
  let most = 0;
  for (const swap of legalSwaps(cells, rules)) {
    const wave = previewOf(cells, rules, swap.from, swap.to);
    const done = wave ? wave.gone.length + wave.worn.length + wave.made.length * 3 : 0;
    if (done >= most) [best, most] = [swap, done];
  }
  return best;
}
