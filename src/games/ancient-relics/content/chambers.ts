/** Dig's chambers, by number. */
import type { Chamber } from './chamber-format.ts';
import { firstDepth } from './chambers/first-depth.ts';
import { fourthDepth } from './chambers/fourth-depth.ts';
import { secondDepth } from './chambers/second-depth.ts';
import { thirdDepth } from './chambers/third-depth.ts';

const rows = [...firstDepth, ...secondDepth, ...thirdDepth, ...fourthDepth];

export const chambers: Readonly<Record<number, Chamber>> = Object.fromEntries(
  rows.map((row, place) => [place + 1, row]),
);
export const CHAMBER_COUNT = rows.length;
