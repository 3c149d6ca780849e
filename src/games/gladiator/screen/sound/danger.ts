/** How near a fight is to its end, from 0 to 1. The music and the crowd both follow it. */
import { clamp } from '../../../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../../content/tables.ts';
import type { View } from '../../protocol-view.ts';

export const LAST_SECONDS = 10;

export function dangerOf({ fighters: [one, other], wins, ladder, drill, clockTicks, phase }: View): number {
  if (drill || phase === 'choosing') return 0;
  const stakes = ladder ? ladder.rung / ladder.order.length : (wins[0] + wins[1]) / 4;
  const wounds = 1 - Math.min(one.hp / one.mostHp, other.hp / other.mostHp);
  const hurry = clockTicks < LAST_SECONDS * TICKS_PER_SECOND ? 0.3 : 0;
  return clamp(0.1 + stakes * 0.3 + (phase === 'fight' ? wounds * 0.7 + hurry : 0), 0, 1);
}
