export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export interface Stat {
  readonly base: number;
  /** What one rank adds. */
  readonly step: number;
  readonly ranks: number;
  /** A scarce card shows as rare, and never gives more than one rank. */
  readonly scarce: boolean;
  /** How often it is offered, against the other cards. */
  readonly weight: number;
}

const stat = (base: number, step: number, ranks = 5): Stat => ({
  base,
  step,
  ranks,
  scarce: false,
  weight: 1,
});
/** A stat that few builds live by. */
const minor = (base: number, step: number): Stat => ({ ...stat(base, step, 4), weight: 0.5 });

export const stats = {
  damage: stat(1, 0.12),
  'attack-speed': stat(1, 0.1),
  area: stat(1, 0.1),
  range: stat(1, 0.15),
  projectiles: { ...stat(0, 1, 1), scarce: true, weight: 0.5 },
  pierce: stat(0, 1, 4),
  'critical-chance': stat(0.05, 0.1),
  'critical-damage': stat(2, 0.5),
  'knock-back': minor(1, 0.4),
  'max-hp': stat(100, 20),
  /** HP a second. */
  regeneration: stat(0, 0.4),
  armour: stat(0, 2),
  /** The chance that a hit heals 1 HP. */
  'life-steal': stat(0, 0.025),
  /** Damage to all who are near when the hero is struck. */
  thorns: stat(0, 30),
  /** Metres a second. */
  'move-speed': stat(5, 0.4, 4),
  /** Seconds. */
  'dodge-cooldown': minor(3.6, -0.5),
  /** Metres. */
  magnet: minor(3.5, 2),
  /** Multiplies the chance of rarer cards, coins and bread. */
  luck: minor(1, 0.35),
};
export type StatId = keyof typeof stats;

export const offers = {
  size: 3,
  weaponSlots: 4,
  /** The chance that a card gives two ranks or levels, and three. */
  rareChance: 0.13,
  epicChance: 0.03,
  /** How often each sort of card comes up, against an ordinary stat's 1. */
  weights: { newWeapon: 2.6, ownedWeapon: 4, partner: 3 },
  /** Each reroll of one break costs `rerollRise` more than the last. */
  prices: { reroll: 15, rerollRise: 10, lock: 5, banish: 15, heal: 30 },
  /** A chest that opens mid-wave starts again from the first price. */
  chestResetsRerolls: true,
  /** A lock's price comes back if its card is banished, or can no longer be offered. */
  refundsVoidLocks: true,
  /** Shares of full HP: what gold buys, what a healing pick gives, and the rest after a wave. */
  healShare: 0.35,
  feastShare: 0.5,
  restShare: 0.4,
  purseGold: 30,
};

export const spoils = {
  /** Going up from level n takes first + rise × (n − 1) + curve × (n − 1)² experience. */
  experience: { first: 20, rise: 6, curve: 2 },
  /** A level gained heals this share of full HP, and throws back those who are near. */
  levelHealShare: 0.04,
  levelShove: { metres: 4, knockBack: 2.5 },
  coinGold: 1,
  chestGold: 10,
  waveGold: 10,
  breadChance: 0.015,
  breadHp: 12,
  /** However many fall, loaves come no oftener than this. */
  breadGapSeconds: 18,
  /** Beyond this many on the sand, a new gem or coin takes in an old one. */
  mostPickups: 200,
  flightMetresPerSecond: 15,
};
