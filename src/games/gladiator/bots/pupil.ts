/** How a bot does the Drill: what it tries, for each deed that a lesson asks for. */
import type { Deed } from '../content/lessons.ts';
import { NO_TASTES, type Temper } from '../content/minds.ts';

const TRIES: Partial<Record<Deed, Partial<Temper['tastes']>>> = {
  approaches: { 'close-in': 1 },
  guards: { ward: 1, block: 1 },
  punishes: { ward: 1, block: 1 },
  owns: { own: 1 },
  heavies: { heavy: 1 },
  counters: { dawdle: 1, 'cut-in': 1 },
  dodges: { dawdle: 1, dodge: 1 },
  parries: { dawdle: 1, parry: 1 },
  feints: { feint: 1 },
};

/** A pupil is told what is coming. */
export function asPupil(temper: Temper, deed: Deed): Temper {
  return {
    ...temper,
    tastes: { ...NO_TASTES, ...(TRIES[deed] ?? { attack: 1 }) },
    surpriseSeconds: temper.surpriseSeconds / 2,
  };
}
