/** The tuned figures that the rules can run with. */
import type { FigureLimit } from '../../../sim/figures.ts';

export const LIMITS: readonly FigureLimit[] = [
  { keys: ['topLevel', 'level', 'gradeAtLevelZero'], least: 1, most: 100, whole: true },
  { keys: ['hits', 'rounds', 'mostStacks', 'topRank'], least: 1, most: 50, whole: true },
  { keys: ['affixes'], least: 0, most: 4, whole: true },
  { keys: ['bagItems', 'mostLocked', 'mostGraves', 'mostRounds'], least: 1, most: 200, whole: true },
  { keys: ['spread', 'blockShare', 'soak', 'resist', 'haste', 'discount'], least: 0, most: 1 },
  {
    keys: [
      'hp',
      'damage',
      'toughness',
      'odds',
      'safeOdds',
      'outgrownOdds',
      'quality',
      'kills',
      'reward',
      'price',
    ],
    least: 0.001,
    most: 1000,
  },
  {
    keys: ['power', 'perGrade', 'perLevel', 'perBorn', 'weapon', 'armour', 'ward', 'gold', 'xp'],
    least: 0,
    most: 1000,
  },
];
