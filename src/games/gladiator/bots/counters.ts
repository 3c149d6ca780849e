/** What a player who has learnt each opponent's habit does about it. */
import { byId, idsOf } from '../../../sim/ids.ts';
import type { Temper } from '../content/minds.ts';
import { OPPONENT_IDS, type OpponentId } from '../content/opponents.ts';
import { isMove, otherSide, type View } from '../protocol-view.ts';

interface Counter {
  /** How many times more it likes these plans. */
  readonly favours: Partial<Temper['tastes']>;
  /** It does so only straight after a blow of its own. */
  readonly afterBlow?: boolean;
  /** It knows which blow to watch for. */
  readonly expects?: boolean;
}

const COUNTERS: Record<OpponentId, Counter> = {
  tiro: { favours: { attack: 0.1, poke: 0.1, own: 0.1, heavy: 0.1, bait: 3, hover: 3 }, expects: true },
  testudo: { favours: { own: 8, heavy: 8, attack: 0.2, poke: 0.2, feint: 0.2 } },
  aranea: { favours: { ward: 6, 'cut-in': 3 }, expects: true },
  vulpes: { favours: { ward: 4, 'cut-in': 2 }, expects: true },
  furius: { favours: { ward: 100 }, afterBlow: true },
  livia: { favours: { feint: 10, own: 0.1, heavy: 0.1 } },
  nereus: { favours: { ward: 6 } },
  maximus: { favours: { ward: 5, 'cut-in': 2 }, expects: true },
};

const EXPECTED_SHARE = 0.7;
/** A plan that it never liked is tried, if it is the counter. */
const LEAST_TASTE = 0.5;

function countering(temper: Temper, { favours, expects }: Counter): Temper {
  const tastes = { ...temper.tastes };
  for (const plan of idsOf(favours)) {
    const times = favours[plan] ?? 1;
    tastes[plan] = times * (times > 1 ? Math.max(LEAST_TASTE, tastes[plan]) : tastes[plan]);
  }
  return { ...temper, tastes, surpriseSeconds: temper.surpriseSeconds * (expects ? EXPECTED_SHARE : 1) };
}

export function knowingHabits(temper: Temper): (view: View) => Temper {
  const tempers = byId(OPPONENT_IDS, (id) => countering(temper, COUNTERS[id]));
  return ({ fighters, side }) => {
    const { opponent } = fighters[otherSide(side)];
    if (!opponent || (COUNTERS[opponent].afterBlow && !isMove(fighters[side].action.id))) return temper;
    return tempers[opponent];
  };
}
