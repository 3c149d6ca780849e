/** The tuned figures that the rules can run with. */
import type { FigureLimit } from '../../../sim/figures.ts';

export const LIMITS: readonly FigureLimit[] = [
  { keys: ['hp', 'wallHp', 'rebuiltHp', 'towerHp', 'nearestPixels', 'farthestPixels'], least: 1, most: 1e6 },
  { keys: ['speed', 'slowest', 'flightSeconds', 'fireRate', 'fleeHaste'], least: 0.01, most: 1e4 },
  { keys: ['share', 'slow', 'keptShare'], least: 0, most: 1 },
  { keys: ['radius'], least: 1, most: 270 },
  { keys: ['pack', 'magazine', 'comboStep', 'everyHits'], least: 1, most: 500, whole: true },
  { keys: ['startingAmmo'], least: 0, most: 1e6, whole: true },
  {
    keys: [
      ...[
        'baseCount',
        'countPerDay',
        'count',
        'mostAlive',
        'goldenLeast',
        'supplies',
        'bossLeast',
        'bossMost',
      ],
      ...['hits', 'extraHits', 'jumps', 'rounds', 'largestMagazine', 'mines', 'mostLying', 'choices'],
    ],
    least: 0,
    most: 200,
    whole: true,
  },
];
