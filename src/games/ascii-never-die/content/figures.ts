/** The numbers on a hero's sheet. Races, classes, gear and story all change a hero by naming some of these. */

export const STAT_IDS = ['str', 'con', 'dex', 'int', 'wis', 'cha'] as const;
export type StatId = (typeof STAT_IDS)[number];

/** What the player weighs for auto-equip. */
export const WEIGHT_IDS = [...STAT_IDS, 'offence', 'defence', 'fortune'] as const;
export type WeightId = (typeof WEIGHT_IDS)[number];

export interface Figure {
  /**
   * - `points`: a whole number, and a bonus adds to it.
   * - `pool`: a whole number, and a bonus is a share of its base: 0.1 is +10%.
   * - `share`: 0.1 is 10%, and a bonus adds to it.
   */
  unit: 'points' | 'pool' | 'share';
  /** The auto-equip weight that scores it, and its score for each whole share or grade's worth of points. */
  weight: WeightId;
  worth: number;
  most: number;
}

const NO_CAP = 1e9;
const points = (weight: WeightId, worth: number): Figure => ({ unit: 'points', weight, worth, most: NO_CAP });
const pool = (weight: WeightId, worth: number): Figure => ({ unit: 'pool', weight, worth, most: NO_CAP });
const share = (weight: WeightId, worth: number, most: number): Figure => ({
  unit: 'share',
  weight,
  worth,
  most,
});

export const figures = {
  str: points('str', 40),
  con: points('con', 40),
  dex: points('dex', 40),
  int: points('int', 40),
  wis: points('wis', 40),
  cha: points('cha', 40),
  /** The weapon's damage, which counts toward both attack and spell. */
  weapon: points('offence', 600),
  armour: points('defence', 1.2),
  ward: points('defence', 0.8),

  maxHp: pool('con', 80),
  maxMp: pool('int', 40),
  attack: pool('str', 100),
  spell: pool('wis', 100),
  /** The weight that the hero can carry. */
  load: pool('fortune', 20),

  hit: share('offence', 100, 1.2),
  evasion: share('defence', 110, 0.5),
  /** The chance to block half of a blow. */
  block: share('defence', 55, 0.6),
  crit: share('offence', 70, 0.6),
  /** What a critical hit adds. */
  critDamage: share('offence', 15, 3),
  /** Physical damage that armour takes away. */
  soak: share('defence', 110, 0.75),
  /** Magic damage that ward takes away. */
  resist: share('defence', 60, 0.75),
  /** The chance that a foe loses its nerve, and its turn. */
  daunt: share('cha', 110, 0.35),
  flee: share('defence', 20, 0.95),
  /** The chance to shrug off a debuff. */
  tenacity: share('defence', 20, 0.9),
  /** The share of MP that comes back each round. */
  focus: share('int', 600, 0.2),
  /** Off what the hero buys, and on top of what the hero sells. */
  discount: share('fortune', 50, 0.5),

  /** Damage dealt that comes back as HP. */
  leech: share('defence', 150, 0.3),
  /** Damage taken that the foe takes too. */
  thorns: share('offence', 30, 1),
  /** The share of a foe's armour and ward that is ignored. */
  pierce: share('offence', 18, 1),
  /** Shorter cooldowns. */
  haste: share('offence', 35, 0.5),
  /** Cheaper skills. */
  thrift: share('int', 45, 0.5),
  healing: share('defence', 25, 2),
  /** More damage to elites and bosses. */
  slayer: share('offence', 30, 2),
  /** A foe left under this share of its HP dies at once. Bosses are too big for it. */
  execute: share('offence', 90, 0.3),
  xp: share('fortune', 200, 3),
  gold: share('fortune', 40, 3),
  /** Rarer drops. */
  luck: share('fortune', 40, 3),
  /** Faster walking and resting. */
  stride: share('fortune', 60, 1),

  /** The share of HP left by a killing blow, once an hour. */
  lastStand: share('defence', 100, 1),
  /** The chance that a foe's first blow of a fight passes through. */
  flicker: share('defence', 20, 1),
  /** More damage while under two thirds of full HP. */
  rage: share('offence', 25, 2),
  /** A block strikes back with this share of attack. */
  counter: share('offence', 15, 2),
  /** The share of MP that a kill gives back. */
  refund: share('int', 100, 1),
  /** More damage in a fight's first round. */
  ambush: share('offence', 20, 3),
  /** The share of HP that a kill gives back. */
  mend: share('defence', 150, 1),
  /** More damage for each round that the fight has lasted, up to ten. */
  momentum: share('offence', 250, 0.3),
  /** The chance that a plain attack strikes twice. */
  echo: share('offence', 50, 1),
  /** The chance that a plain attack garbles the foe. */
  heckle: share('defence', 20, 1),
};

export type FigureId = keyof typeof figures;
export type Bonuses = Partial<Record<FigureId, number>>;

/**
 * A hero's grade is level + 9, which is also an ordinary stat at that level. A formula's figure is the sum
 * of `base`, `perGrade` and one term for each figure in `from`:
 * - one with no `perGrade` that does not swell takes factor × figure ÷ grade, so that a stat must keep up with the level;
 * - any other takes factor × figure, and all but its `base` and the weapon grow with the grade if it `swells`.
 */
export interface Formula {
  base: number;
  perGrade: number;
  from: Bonuses;
  swells: boolean;
}

const rated = (base: number, from: Bonuses): Formula => ({ base, perGrade: 0, from, swells: false });

export const formulas = {
  maxHp: { base: 0, perGrade: 0.4, from: { con: 0.4 }, swells: true },
  maxMp: { base: 0, perGrade: 2, from: { int: 3 }, swells: false },
  attack: { base: 0, perGrade: 0, from: { str: 0.06, weapon: 1 }, swells: true },
  spell: { base: 0, perGrade: 0, from: { wis: 0.06, weapon: 1 }, swells: true },
  load: rated(90, { str: 50 }),
  hit: rated(0.82, { dex: 0.1 }),
  evasion: rated(0, { dex: 0.07 }),
  crit: rated(0.01, { dex: 0.06 }),
  critDamage: rated(0.3, { int: 0.3 }),
  soak: rated(0, { armour: 0.008 }),
  resist: rated(0, { ward: 0.008, wis: 0.07 }),
  daunt: rated(0, { cha: 0.06 }),
  flee: rated(0.58, { cha: 0.08, dex: 0.04 }),
  tenacity: rated(0, { con: 0.08, wis: 0.08 }),
  focus: rated(0.015, { int: 0.015 }),
  discount: rated(0, { cha: 0.1 }),
} satisfies Partial<Record<FigureId, Formula>>;
