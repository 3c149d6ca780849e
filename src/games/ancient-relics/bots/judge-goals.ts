/** Dig: what a move does for the chamber's goals, in relics cleared. */
import { itemAt } from '../../../sim/ids.ts';
import type { GoalId } from '../content/chamber-format.ts';
import { footOf } from '../protocol-blasts.ts';
import { IDOL, kindOf, type Board } from '../protocol-board.ts';
import { CELLS, columnOf, rowOf } from '../protocol-cells.ts';
import { chargeOf, pointsOf, TALLY, type Haul } from '../protocol-haul.ts';
import { clutterOf, type Judge, type Scene } from './judge.ts';

// prettier-ignore
const WORTH: Record<GoalId, number> = {
  ruby: 3, moon: 3, eye: 3, scarab: 3, coin: 3, ankh: 3,
  sand: 4, rock: 4, chain: 4, chest: 12, curse: 10, vine: 4, idol: 20,
  line: 14, bomb: 22, sun: 40, pair: 40, score: 0.05,
};
/** For each row that an idol has still to fall; for a power; and for one move. */
const [IDOL_ROW, POWER, MOVE] = [4, 8, 12];
const CLEARED = 1000;

function idolRowsOf(board: Board): number {
  let rows = 0;
  for (let cell = 0; cell < CELLS; cell++)
    if (board.kinds[cell] === IDOL) rows += rowOf(footOf(board, columnOf(cell))) - rowOf(cell);
  return rows;
}

export function goalsJudge({ view, tables }: Scene): Judge {
  const player = itemAt(view.players, view.seat);
  const hero = tables.heroes[player.hero];
  const charging = hero.chargesFrom.map(kindOf);
  const goals = view.goals.filter(({ left }) => left > 0).map((goal) => ({ ...goal, now: 0 }));
  const wantsIdols = goals.some(({ goal }) => goal === 'idol');
  const movesAfter = (view.movesLeft ?? 0) - 1;
  const doneBy = (haul: Haul, goal: GoalId): number =>
    goal === 'score' ? pointsOf(tables, haul, -1) : itemAt(haul.tally, TALLY[goal]);
  const isCleared = (): boolean => goals.every(({ now }) => now <= 0);
  let [charge, isPower] = [0, false];
  return {
    begin(byPower) {
      [charge, isPower] = [byPower ? 0 : player.charge, byPower];
      for (const goal of goals) goal.now = goal.left;
    },
    reap(haul) {
      for (const goal of goals) goal.now = Math.max(0, goal.now - doneBy(haul, goal.goal));
      if (!isPower) charge += chargeOf(haul, charging);
    },
    end: () =>
      goals.reduce(
        (sum, { goal, left, now }) => sum + (left - now) * WORTH[goal],
        isCleared() ? CLEARED : 0,
      ) +
      Math.min(1, charge / hero.charge) * POWER,
    future: () => (movesAfter > 0 && !isCleared() ? 0.7 : 0),
    glance: (haul) =>
      goals.reduce((sum, { goal, now }) => sum + Math.min(now, doneBy(haul, goal)) * WORTH[goal], 0),
    lying: (board) =>
      clutterOf(board, tables.dig.curseMoves * MOVE) * Math.min(1.4, movesAfter / 3) -
      (wantsIdols ? idolRowsOf(board) * IDOL_ROW : 0),
  };
}
