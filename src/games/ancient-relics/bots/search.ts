/** Tries moves on a copy of the board that it sees, with its own guesses at what will fall. */
import { itemAt } from '../../../sim/ids.ts';
import type { Random } from '../../../sim/random.ts';
import { besides } from '../protocol-blasts.ts';
import {
  ALL_CELLS,
  boardOf,
  copyBoard,
  HOLE,
  isLoose,
  kindAt,
  newBoard,
  specialAt,
  type Board,
} from '../protocol-board.ts';
import { boardRulesOf, playCascade, type Cascade } from '../protocol-cascade.ts';
import { rowOf } from '../protocol-cells.ts';
import { newHaul } from '../protocol-haul.ts';
import { dropsOf } from '../protocol-modes.ts';
import { clearingSwaps } from '../protocol-moves.ts';
import type { Move } from '../protocol.ts';
import { goalsJudge } from './judge-goals.ts';
import { pointsJudge } from './judge-points.ts';
import { tombJudge } from './judge-tomb.ts';
import type { Judge, Scene } from './judge.ts';

/** Each round tries the best so many moves so many times more. A `deep` one looks at the move after as well. */
export type Effort = readonly { readonly best: number; readonly tries: number; readonly deep: boolean }[];

const [seen, tried, triedAfter] = [newBoard(), newBoard(), newBoard()];
const haul = newHaul();

/** Every use of the power that differs, if it is ready. */
export function powerMoves({ view, tables }: Scene, board: Board): Move[] {
  const { hero, charge } = itemAt(view.players, view.seat);
  if (charge < tables.heroes[hero].charge) return [];
  const cells = ALL_CELLS.filter((cell) => kindAt(board, cell) !== HOLE);
  const differs = (cell: number, place: number): boolean =>
    tables.heroes[hero].power === 'pick' || rowOf(cell) !== rowOf(cells[place - 1] ?? -1);
  return cells.filter(differs).map((cell) => ({ type: 'power', cell }));
}

/** A pair goes off where the swap ends, so it is tried both ways. */
export function swapMoves({ tables }: Scene, board: Board): Move[] {
  return clearingSwaps(board, tables.board).flatMap(({ from, to }): Move[] => [
    { type: 'swap', from, to },
    ...(specialAt(board, from) && specialAt(board, to)
      ? [{ type: 'swap', from: to, to: from } as const]
      : []),
  ]);
}

/** Of the swaps that clear nothing, only those that bring a special nearer to use can be worth a move. */
function freeMoves({ tables }: Scene, board: Board): Move[] {
  const specials = ALL_CELLS.filter(
    (cell) => tables.board.freeSwaps && specialAt(board, cell) && isLoose(board, cell),
  );
  return specials.flatMap((from) =>
    besides(from).flatMap((to): Move[] => (isLoose(board, to) ? [{ type: 'swap', from, to }] : [])),
  );
}

function judgeOf(scene: Scene): Judge {
  const { tomb, goals } = scene.view;
  return tomb ? tombJudge(scene, tomb) : goals.length > 0 ? goalsJudge(scene) : pointsJudge(scene);
}

/** Answers with a function that plays a move once, and says what came of it. */
function trialOf(scene: Scene, random: Random): (move: Move, deep: boolean) => number {
  const { view, tables, perks } = scene;
  const judge = judgeOf(scene);
  const drop = dropsOf(scene, perks);
  const rules = boardRulesOf(tables, perks);
  const { power } = tables.heroes[itemAt(view.players, view.seat).hero];
  const cascadeOn = (board: Board, reap: Cascade['reap']): Cascade => ({
    board,
    rules,
    power,
    haul,
    script: null,
    refill: () => drop(random),
    reap,
  });
  let glanced = 0;
  const first = cascadeOn(tried, (wave) => (judge.reap(wave), 0));
  const second = cascadeOn(triedAfter, (wave) => (glanced += judge.glance(wave)));

  const bestAfter = (): number => {
    let best = judge.lying(tried);
    for (const { from, to } of clearingSwaps(tried, rules)) {
      copyBoard(tried, triedAfter);
      glanced = 0;
      playCascade(second, { type: 'swap', from, to });
      best = Math.max(best, glanced + judge.lying(triedAfter));
    }
    return best;
  };
  return (move, deep) => {
    copyBoard(seen, tried);
    judge.begin(move.type === 'power');
    playCascade(first, move);
    const gained = judge.end(tried);
    const future = judge.future();
    return future === 0 ? gained : gained + future * (deep ? bestAfter() : judge.lying(tried));
  };
}

interface Candidate {
  readonly move: Move;
  /** Sums and counts, of shallow tries and of deep ones. */
  readonly sums: [number, number];
  readonly tries: [number, number];
}

export function bestMove(scene: Scene, random: Random, effort: Effort): Move {
  boardOf(scene.view.cells, seen);
  const trial = trialOf(scene, random);
  const moves = [...swapMoves(scene, seen), ...powerMoves(scene, seen), ...freeMoves(scene, seen)];
  let candidates = moves.map((move): Candidate => ({ move, sums: [0, 0], tries: [0, 0] }));
  for (const { best, tries, deep } of effort) {
    const depth = deep ? 1 : 0;
    candidates = candidates.slice(0, best);
    if (candidates.length === 1) break;
    for (const candidate of candidates) {
      for (let count = 0; count < tries; count++) candidate.sums[depth] += trial(candidate.move, deep);
      candidate.tries[depth] += tries;
    }
    candidates.sort((a, b) => b.sums[depth] / b.tries[depth] - a.sums[depth] / a.tries[depth]);
  }
  return itemAt(candidates, 0).move;
}
