/** Buffs and debuffs. Every figure but `rounds` and `mostStacks` is for one stack. */

export interface Effect {
  good: boolean;
  /** Counted in the bearer's own turns. Putting it on again starts the count again, and adds a stack. */
  rounds: number;
  mostStacks: number;
  /** Damage a round, as a share of the power of whoever put it on. */
  hurts: number;
  /** Shares of the bearer's full HP and MP, a round. */
  heals: number;
  drains: number;
  /** Shares added to the damage that the bearer deals and takes. */
  dealt: number;
  taken: number;
  /** Chances to lose a turn, to miss, and to dodge. */
  stall: number;
  miss: number;
  dodge: number;
  /** No skills, and no special moves. */
  mutes: boolean;
}

const NOTHING = {
  hurts: 0,
  heals: 0,
  drains: 0,
  dealt: 0,
  taken: 0,
  stall: 0,
  miss: 0,
  dodge: 0,
  mutes: false,
};

function debuff(rounds: number, mostStacks: number, row: Partial<Effect>): Effect {
  return { good: false, rounds, mostStacks, ...NOTHING, ...row };
}

function buff(rounds: number, mostStacks: number, row: Partial<Effect>): Effect {
  return { ...debuff(rounds, mostStacks, row), good: true };
}

export const effects = {
  burn: debuff(3, 3, { hurts: 0.25 }),
  leak: debuff(5, 5, { hurts: 0.12, drains: 0.03 }),
  lag: debuff(3, 1, { stall: 0.35 }),
  frozen: debuff(1, 1, { stall: 1 }),
  muted: debuff(2, 1, { mutes: true }),
  corrupted: debuff(4, 3, { taken: 0.15 }),
  throttled: debuff(4, 2, { dealt: -0.2 }),
  garbled: debuff(3, 1, { miss: 0.3 }),
  overclocked: buff(6, 2, { dealt: 0.35 }),
  firewalled: buff(2, 1, { taken: -0.65 }),
  autosaving: buff(5, 1, { heals: 0.06 }),
  incognito: buff(4, 1, { dodge: 0.4 }),
};

export type EffectId = keyof typeof effects;
