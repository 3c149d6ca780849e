/** What can be added to a Draft. Most give something as well as take, so that each asks for other picks and rules. */
import type { Twist } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { byId, idsOf } from '../../../sim/ids.ts';
import { hides } from './draft.ts';
import { skills, type Skill } from './skills.ts';

/** What the twists that change every skill multiply its figures by. */
export const SKILL_FACTORS = { cooldownSeconds: 2, power: 1.4, mp: 1.5, heals: 0.5 };

/** Added to the share of its HP that a boss with a hide has. */
const HARDENED_HP = 0.05;

function scaled(...figures: (keyof typeof SKILL_FACTORS)[]): JsonObject {
  const rowOf = (skill: Skill): JsonObject =>
    byId(figures, (figure) => Math.round(skill[figure] * SKILL_FACTORS[figure] * 100) / 100);
  return { skills: byId(idsOf(skills), (id) => rowOf(skills[id])) };
}

const twist = (scoreFactor: number, figures: JsonObject): Twist => ({ scoreFactor, figures });

export const twists = {
  'short-timeout': twist(1.1, { drafting: { fightRounds: 12, bossHp: 0.88 } }),
  'three-liner': twist(1.4, { practice: { mostRules: 3 } }),
  'coin-flip': twist(1.25, { drafting: { offerCards: 2 } }),
  waterfall: twist(1, { drafting: { openingPicks: 7, picksAfterWin: 0 } }),
  'no-undo': twist(1.2, { drafting: { retries: 0, healthBonus: 0.6 } }),
  hardened: twist(1.3, {
    drafting: { hidesFrom: 1 },
    hides: byId(idsOf(hides), (id) => ({ hpFactor: hides[id].hpFactor + HARDENED_HP })),
  }),
  overvolted: twist(1.1, { trials: { maxHp: 750, blow: 115 } }),
  'on-battery': twist(1.15, { trials: { maxMp: 110, focus: 0 } }),
  'batch-mode': twist(1, scaled('cooldownSeconds', 'power')),
  paywall: twist(1.25, scaled('mp')),
  placebo: twist(1.1, scaled('heals')),
  wildfire: twist(1, {
    effects: { burn: { hurts: 0.5 }, leak: { hurts: 0.25 }, corrupted: { taken: 0.25 } },
  }),
  'peak-load': twist(1.25, { drafting: { bossForce: 1.25 } }),
};

export type TwistId = keyof typeof twists;
