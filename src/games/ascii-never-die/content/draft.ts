/** Draft: pick skills and gear from offers, write the rules, and meet five bosses whose scripts are shown first. */
import type { Bonuses } from './figures.ts';
import type { BaseId } from './items.ts';
import { blast, collect, drain, hit, raise, reap, repair, type Line, type Quirk } from './scripts.ts';

/** What a card is for. An offer's cards have different roles, drawn from this deck. */
// prettier-ignore
export const ROLE_DECK = [
  'attack', 'attack', 'attack', 'gear', 'gear', 'gear', 'unique', 'unique',
  'heal', 'trick', 'guard', 'stopper', 'cleanser',
] as const;
export type RoleId = (typeof ROLE_DECK)[number];

/** A boss's script. */
export interface Threat {
  /** A card of this role is offered at some time before the boss is met. */
  answer: RoleId;
  /** Multiplies the boss's HP. */
  hpFactor: number;
  lines: Line[];
  loopsTo: number;
  quirks: Quirk[];
}

function threat(answer: RoleId, hpFactor: number, lines: Line[], row: Partial<Threat> = {}): Threat {
  return { answer, hpFactor, lines, loopsTo: 0, quirks: [], ...row };
}

const chip = hit(50);
const hex = hit(50, { magic: true });
const taint = hit(30, { inflicts: 'corrupted' });

export const threats = {
  job: threat('stopper', 1, [chip, chip, chip, ...blast(650, { pierces: true }), chip, chip, chip]),
  slam: threat('guard', 0.95, [hex, hex, ...blast(560, { magic: true, root: true }), hex, hex, hex]),
  tick: threat('guard', 0.95, [chip, chip, chip, chip, chip, chip, hit(600)]),
  patch: threat('stopper', 0.85, [chip, chip, chip, chip, chip, chip, chip, repair(600)]),
  audit: threat('cleanser', 0.95, [chip, chip, chip, chip, taint, taint, taint, collect(150)]),
  cull: threat('heal', 0.95, [hit(520, { pierces: true, root: true }), hit(95), reap(55, 600)], {
    loopsTo: 1,
  }),
  frenzy: threat('heal', 1, [raise('overclocked'), hit(65), hit(65), hit(65), hit(65)]),
  leech: threat('gear', 0.9, [hex, hex, drain(35), hit(120, { magic: true })]),
  decoy: threat('attack', 0.85, [chip, chip, raise('incognito'), chip, chip, chip, chip, chip], {
    quirks: [{ quirk: 'trap', damage: 300 }],
  }),
};

export type ThreatId = keyof typeof threats;

/** A later boss has one of these too. */
export const hides = {
  armoured: hide(0.8, { quirk: 'soak', share: 0.4 }),
  warded: hide(0.8, { quirk: 'resist', share: 0.4 }),
  capped: hide(0.75, { quirk: 'cap', damage: 110 }),
  adaptive: hide(0.8, { quirk: 'adapt', share: 0.4, cost: 0 }),
  metered: hide(0.85, { quirk: 'toll', hp: 60 }),
  'backed-up': hide(0.75, { quirk: 'restore', belowPercent: 10, evenDead: false }),
};

function hide(hpFactor: number, quirk: Quirk): { hpFactor: number; quirk: Quirk } {
  return { hpFactor, quirk };
}

export type HideId = keyof typeof hides;

/** A pool's bonus is a share of it. Each piece has a price. */
export const draftGear = {
  'ban-hammer': { attack: 0.25, maxMp: -0.2 },
  'setup-wand': { spell: 0.25, maxHp: -0.08 },
  'sharp-caret': { pierce: 1, attack: 0.1, spell: 0.1, maxHp: -0.1 },
  'tower-case': { maxHp: 0.3, focus: -0.005 },
  'side-panel': { soak: 0.3, spell: -0.05 },
  'tinfoil-hat': { resist: 0.35, attack: -0.05 },
  'daisy-chain': { focus: 0.03, maxMp: -0.2 },
  sneakernet: { haste: 0.25, maxHp: -0.1 },
  'dark-mode-cloak': { leech: 0.12, maxHp: -0.1 },
  'antistatic-gloves': { thorns: 0.25, maxMp: -0.1 },
  'wrist-rests': { momentum: 0.02, maxHp: -0.1 },
  'thick-manual': { healing: 0.5, thrift: 0.15, attack: -0.05 },
} satisfies Partial<Record<BaseId, Bonuses>>;

export type DraftGearId = keyof typeof draftGear;

const stage = (hp: number, force: number, points: number): Record<'hp' | 'force' | 'points', number> => ({
  hp,
  force,
  points,
});

export const drafting = {
  /** One for each boss. `force` multiplies its damage. */
  stages: [
    stage(1700, 1, 400),
    stage(2100, 1.05, 700),
    stage(2300, 1.1, 1000),
    stage(2550, 1.15, 1400),
    stage(2850, 1.2, 1900),
  ],
  /** Multiply every boss's HP, and its damage. */
  bossHp: 1,
  bossForce: 1,
  fightRounds: 18,
  /** The bosses from this one on, counted from 1, have a hide. */
  hidesFrom: 2,
  openingPicks: 4,
  picksAfterWin: 1,
  offerCards: 3,
  /** Lost fights that may be fought again. */
  retries: 2,
  turnsPerSecond: 3,
  /** A win's points grow by these shares: for full HP, and for each round to spare. */
  healthBonus: 0.3,
  roundBonus: 0.04,
  /** The boss that ends a run pays this share of its points, times the share of its HP that it lost. */
  consolation: 0.3,
  /** For each retry that a winner has left. */
  retryPoints: 300,
};
