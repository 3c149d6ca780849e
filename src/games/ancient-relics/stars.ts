import type { Progress } from '../../sim/game.ts';
import { CHAMBER_COUNT } from './content/chambers.ts';
import { starsIn } from './protocol-report.ts';

export const MOST_STARS = 3;

/** The best of each chamber, from the first. */
export const starsByChamber = (lifetime: Progress): number[] =>
  Array.from({ length: CHAMBER_COUNT }, (_, place) => starsIn(lifetime, place + 1));
