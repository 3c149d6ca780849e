/** The bots' ways of fighting. The machine's are in `content/minds.ts`. */
import { NO_TASTES, type Temper } from '../content/minds.ts';

/** A very good player's delays: 0.22 to 0.43 s, and the short end for what is expected. */
// prettier-ignore
export const EXPERT: Temper = {
  reactionSeconds: 0.22, surpriseSeconds: 0.21, aimMetres: 0.15, timingSeconds: 0.1,
  answerShare: 1, punishShare: 1, reading: 1, memory: 1,
  tastes: {
    ...NO_TASTES, attack: 1.3, poke: 0.8, own: 0.5, heavy: 0.25, feint: 0.9, ward: 4, bait: 1.7, hover: 1.5,
    block: 0.05, parry: 4, 'cut-in': 2.5, 'step-out': 1.3, dodge: 2,
  },
  habits: [],
};

/** A first evening, with thumbs on glass: late, rough about distance, and mostly on the attack. */
// prettier-ignore
export const NOVICE: Temper = {
  reactionSeconds: 0.42, surpriseSeconds: 0.35, aimMetres: 0.45, timingSeconds: 0.25,
  answerShare: 0.6, punishShare: 0.4, reading: 0.1, memory: 0.2,
  tastes: { ...NO_TASTES, attack: 5, own: 1.5, heavy: 1, ward: 1.5, hover: 0.5, dawdle: 1, block: 3, 'cut-in': 1, dodge: 1 },
  habits: [],
};

/** The same thumbs after some practice: too slow to guard most light blows on sight, but it knows what beats what. */
// prettier-ignore
export const REGULAR: Temper = {
  reactionSeconds: 0.33, surpriseSeconds: 0.25, aimMetres: 0.25, timingSeconds: 0.16,
  answerShare: 0.9, punishShare: 0.9, reading: 0.7, memory: 0.8,
  tastes: {
    ...NO_TASTES, attack: 3, poke: 1, own: 1, heavy: 0.7, ward: 3, hover: 1,
    block: 0.3, parry: 1, 'cut-in': 3, 'step-out': 1, dodge: 1,
  },
  habits: [],
};

/** One trick, done with a practised player's hands. */
export function only(tastes: Partial<Temper['tastes']>, more: Partial<Temper> = {}): Temper {
  const blind = { answerShare: 0, punishShare: 0, reading: 0, memory: 0 };
  return { ...REGULAR, aimMetres: 0.1, ...blind, tastes: { ...NO_TASTES, ...tastes }, ...more };
}
