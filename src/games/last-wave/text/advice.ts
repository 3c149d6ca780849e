/** What a player who has lost a Tour might try next. */
import { tourText } from '../../../locales/generated/last-wave/tour.ts';
import { RELIC_IDS, type Tables } from '../content/tables.ts';
import type { TourStats } from '../protocol.ts';

export interface Loss extends Pick<TourStats, 'goldLeft' | 'demandsMet' | 'demandsMissed' | 'fierceGates'> {
  wave: number;
  evolutions: readonly unknown[];
}

/** Fewer than this many of a thing are no habit. */
const HABIT = 2;
/** By this wave a player who aims for an evolution has one. */
const EVOLVED_BY_WAVE = 6;

/** The first fault that the run shows, from the easiest to mend. */
export function adviceFor(loss: Loss, { relics }: Tables): string {
  const { advice } = tourText();
  const gates = loss.wave - 1;
  // A wave's own takings cannot be spent before it ends, so only more than any relic's price is a hoard.
  const hoard = Math.max(...RELIC_IDS.map((id) => relics[id].gold));
  if (gates > 0 && loss.goldLeft > hoard) return advice.gold(loss);
  if (loss.demandsMissed >= HABIT && loss.demandsMissed > loss.demandsMet) return advice.demands(loss);
  if (loss.fierceGates >= HABIT && loss.fierceGates >= gates - 1) return advice.milder;
  if (loss.fierceGates === 0 && gates > HABIT) return advice.fiercer;
  if (loss.wave >= EVOLVED_BY_WAVE && loss.evolutions.length === 0) return advice.evolve;
  return advice.another;
}
