/** What a tuning may not do: the figures that size an array, end a loop, or fit in a byte. */
import { checkFigures, type FigureLimit } from '../../../sim/figures.ts';
import { MOST_STEPS } from '../content/guardians.ts';
import { RELIC_IDS } from '../content/relics.ts';
import type { Tables } from '../content/tables.ts';
import { MOST_CHOICES } from '../content/tomb.ts';
import { CELLS } from '../protocol-cells.ts';

const LIMITS: FigureLimit[] = [
  { keys: ['kinds'], least: 4, most: RELIC_IDS.length, whole: true },
  { keys: ['steps'], least: 1, most: MOST_STEPS, whole: true },
  { keys: ['ambushSteps', 'shotPush', 'bombReach'], least: 0, most: MOST_STEPS, whole: true },
  { keys: ['board.curseMoves', 'findWorth'], least: 1, most: 99, whole: true },
  { keys: ['tomb.doors', 'offered'], least: 1, most: MOST_CHOICES, whole: true },
  { keys: ['carried'], least: 1, most: 8, whole: true },
  {
    keys: ['moves', 'turns', 'longestTurn', 'rooms', 'bossEveryRooms', 'charge', 'price'],
    least: 1,
    most: 1000,
    whole: true,
  },
  {
    keys: ['hazards.*', 'shuffleEveryMoves', 'dig.curseMoves', 'parMoves', 'bossParMoves'],
    least: 0,
    most: 1000,
    whole: true,
  },
  {
    keys: ['mostBlocked', 'stocked', 'drifts.cells', 'litter.*', 'firstSwap.*'],
    least: 0,
    most: CELLS - 1,
    whole: true,
  },
  { keys: ['lodestone', 'revival', 'bossRamp', 'restShare', 'secondChargeShare'], least: 0, most: 1 },
  { keys: ['charms.*.mostHp'], least: -1, most: 1000 },
  { keys: ['scoreFactor'], least: 0, most: 1000 },
];

export function checkTables(tables: Tables): void {
  checkFigures(tables, LIMITS);
}
