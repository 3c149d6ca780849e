/** A kernel is a life under a hard rule. Its ending pays more cycles, and wins a prize for every later life. */
import type { JsonObject } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import type { Bonuses } from './figures.ts';
import type { Perk } from './reboot.ts';

export interface Kernel extends Perk {
  cycles: number;
  prize: Bonuses;
}

function kernel(cycles: number, prize: Bonuses, figures: JsonObject, bonuses: Bonuses = {}): Kernel {
  return { cycles, prize, figures, bonuses };
}

const inEveryStance = (figures: JsonObject): JsonObject => ({
  stances: byId(['cautious', 'bold', 'reckless'], () => figures),
});

export const kernels = {
  'dry-run': kernel(8, { healing: 0.2 }, { drinking: { mostCarried: 0 } }),
  'single-user': kernel(20, { lastStand: 0.15 }, { life: { lastLife: true } }),
  headless: kernel(
    20,
    { haste: 0.1 },
    { life: { plainPower: 0 } },
    { haste: 0.2, thrift: 0.25, focus: 0.02 },
  ),
  microkernel: kernel(10, { thrift: 0.12 }, { practice: { mostRules: 2 } }),
  'air-gapped': kernel(10, { discount: 0.08, gold: 0.15 }, { life: { trades: false } }),
  'real-time': kernel(16, { stride: 0.15 }, { life: { deadlineSeconds: 172_800 } }),
  embedded: kernel(16, { attack: 0.06, spell: 0.06 }, {}, { maxHp: -0.5 }),
  'non-maskable': kernel(12, { rage: 0.15 }, inEveryStance({ fleeBelow: 0 })),
  enterprise: kernel(
    14,
    { slayer: 0.15 },
    {
      stances: {
        cautious: { eliteChance: 1, odds: 10 },
        bold: { eliteChance: 1, odds: 6.5 },
        reckless: { eliteChance: 1, odds: 5 },
      },
      ranks: { elite: { reward: 1.8, dropChance: 0.4 } },
    },
  ),
  tickless: kernel(14, { mend: 0.03 }, { ...inEveryStance({ restBelow: 0 }), travel: { hpPerSecond: 0 } }),
};

export type KernelId = keyof typeof kernels;
