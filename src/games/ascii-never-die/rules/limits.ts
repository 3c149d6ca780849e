/** The tuned figures that the rules can run with. */
import type { FigureLimit } from '../../../sim/figures.ts';
import { MOST_RULES } from '../content/conditions.ts';
import { MOST_SOCKETS } from '../content/uniques.ts';

export const LIMITS: readonly FigureLimit[] = [
  {
    keys: ['lines.*.damage', 'quirks.*.damage', 'quirk.damage', 'trials.maxHp', 'trials.maxMp', 'blow'],
    least: 1,
    most: 1e5,
  },
  { keys: ['loopsTo'], least: 0, most: 1, whole: true },
  { keys: ['mostRules'], least: 0, most: MOST_RULES, whole: true },
  { keys: ['sockets'], least: 0, most: MOST_SOCKETS, whole: true },
  { keys: ['hitsFactor', 'offerCards'], least: 1, most: 6, whole: true },
  { keys: ['openingPicks', 'picksAfterWin', 'retries'], least: 0, most: 8, whole: true },
  { keys: ['fightRounds', 'turnsPerSecond'], least: 1, most: 50, whole: true },
  { keys: ['topLevel', 'level', 'gradeAtLevelZero', 'startLevel'], least: 1, most: 100, whole: true },
  { keys: ['usualPlus'], least: 0, most: 10, whole: true },
  { keys: ['usualStock', 'mostCarried'], least: 0, most: 20, whole: true },
  { keys: ['usualHpPercent', 'usualMpPercent'], least: 0, most: 100, whole: true },
  { keys: ['fightsPerFrame', 'framesPerCheckpoint', 'firstRank'], least: 1, most: 10, whole: true },
  {
    keys: ['levelAtTop', 'levelsPerFrame', 'hoursPerCycle', 'framesPerCycle', 'plusesPerPrice'],
    least: 1,
    most: 100,
  },
  { keys: ['rolled'], least: 3, most: 18, whole: true },
  { keys: ['speed', 'parLevel', 'certainLead', 'slay', 'cull', 'collect', 'earn'], least: 0.01, most: 1000 },
  {
    keys: [
      'seconds',
      'restockSeconds',
      'boardSeconds',
      'refillSeconds',
      'retrySeconds',
      'waitSeconds',
      'periodSeconds',
      'everySeconds',
      'firstSampleSeconds',
    ],
    least: 0,
    most: 1e8,
    whole: true,
  },
  {
    keys: [
      'wares',
      'stashItems',
      'boardOffers',
      'journalEntries',
      'notices',
      'samples',
      'mostRivals',
      'sparesPerSlot',
    ],
    least: 1,
    most: 200,
    whole: true,
  },
  { keys: ['hits', 'rounds', 'mostStacks', 'topRank'], least: 1, most: 50, whole: true },
  { keys: ['affixes'], least: 0, most: 4, whole: true },
  { keys: ['bagItems', 'mostLocked', 'mostGraves', 'mostRounds'], least: 1, most: 200, whole: true },
  { keys: ['spread', 'blockShare', 'soak', 'resist', 'haste', 'discount'], least: 0, most: 1 },
  {
    keys: ['damage', 'toughness', 'safeOdds', 'outgrownOdds', 'quality', 'kills', 'reward', 'price'],
    least: 0.001,
    most: 1000,
  },
  {
    keys: ['power', 'perGrade', 'perLevel', 'perBorn', 'weapon', 'armour', 'ward', 'xp'],
    least: 0,
    most: 1000,
  },
];
