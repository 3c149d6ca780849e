import type { Progress } from '../../sim/game.ts';
import { CHAMBER_COUNT } from './content/chambers.ts';
import { starsIn } from './protocol-report.ts';

export const MOST_STARS = 3;

/** One that was cleared out of turn, from a friend's link, is open too, and so is the next. */
export const isChamberOpen = (lifetime: Progress, chamber: number): boolean =>
  chamber === 1 || starsIn(lifetime, chamber - 1) + starsIn(lifetime, chamber) > 0;

/** The best of each chamber, from the first. */
export const starsByChamber = (lifetime: Progress): number[] =>
  Array.from({ length: CHAMBER_COUNT }, (_, place) => starsIn(lifetime, place + 1));

export const starsInAll = (lifetime: Progress): number =>
  starsByChamber(lifetime).reduce((sum, more) => sum + more, 0);
