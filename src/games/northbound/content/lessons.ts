/** The tutorial: a short march to P1 and back, against weak enemies. */
import { band } from './enemies.ts';

/** In order. Each ends when the player has done it, and the last one wins the match. */
export const LESSON_IDS = [
  'walk',
  'attack',
  'tower',
  'special',
  'clear',
  'outpost',
  'destroy',
  'rebuild',
  'travel',
  'raid',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

export const tutorial = {
  walkMetres: 6,
  /** Who comes in the `attack` and `special` lessons, and from how far north of the hero. */
  sparring: { attack: band({ normal: 3 }), special: band({ normal: 6 }) },
  /** Within their notice, or they would stop at P0 on the way. */
  sparringMetres: 5.5,
  /** The last lesson's raid on P1, and the warning that it gives. */
  teachesRaid: true,
  raid: band({ normal: 4, tank: 1 }),
  raidWarningSeconds: 10,
  damageFactor: 0.3,
  garrisonFactor: 0.5,
};
