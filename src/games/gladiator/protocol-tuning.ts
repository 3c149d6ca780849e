/** What a tuning may not do: the figures that count something, divide, or would leave no room to stand. */
import { checkFigures, type FigureLimit } from '../../sim/figures.ts';
import type { Tables } from './content/tables.ts';

const LIMITS: FigureLimit[] = [
  { keys: ['fighters.*.hp'], least: 1, most: 1e6 },
  { keys: ['fighters.*.breachShare', 'slideShare', 'lowShare'], least: 0, most: 1 },
  { keys: ['toWin', 'rounds.most', 'times'], least: 1, most: 99, whole: true },
  { keys: ['rounds.seconds'], least: 1, most: 3600 },
  { keys: ['choices', 'perksAtStart', 'opponentPerks', 'opponents.*.perks'], least: 0, most: 8, whole: true },
  { keys: ['closestMetres'], least: 0.1, most: 2 },
  { keys: ['lineMetres', 'ringMetres'], least: 2, most: 50 },
  { keys: ['startGapMetres'], least: 1, most: 4 },
];

export function checkTables(tables: Tables): void {
  checkFigures(tables, LIMITS);
}
