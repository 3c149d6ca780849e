/** Heroes walk through each other. They are drawn a step apart, so that each can be seen. */
import type { Point } from '../../../../sim/maths.ts';

const GAP_METRES = 2.6;
/** Each is a share in a second: of an overlap that is made good, and of a sidestep that is taken back. */
const RATES = { push: 7, back: 1.6 };
const LONGEST_SECONDS = 0.1;

/** A hero as drawn: `x` already holds its sidestep. */
type Drawn = Point & { readonly sidestep: number };

/** Its sidestep a frame later. It goes on from the last one, so that two who jostle do not swap sides. */
export function nextSidestep(hero: Drawn, party: readonly Drawn[], elapsedSeconds: number): number {
  let pace = -hero.sidestep * RATES.back;
  for (const other of party) {
    const overlap = GAP_METRES - Math.hypot(hero.x - other.x, (hero.y - other.y) * 0.7);
    const way = Math.sign(hero.x - other.x || party.indexOf(hero) - party.indexOf(other));
    pace += Math.max(0, overlap) * way * RATES.push;
  }
  return hero.sidestep + pace * Math.min(LONGEST_SECONDS, elapsedSeconds);
}
