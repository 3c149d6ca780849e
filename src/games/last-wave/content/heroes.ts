import type { StatId } from './stats.ts';
import type { WeaponId } from './weapons.ts';

export interface Hero {
  readonly weapon: WeaponId;
  /** Where this hero's stats start, in place of their `base`. */
  readonly stats: Partial<Record<StatId, number>>;
}

const rows = {
  knight: { weapon: 'sword', stats: { 'max-hp': 120, armour: 1, 'move-speed': 4.3 } },
  mage: { weapon: 'staff', stats: { 'max-hp': 90, area: 1.25 } },
  ranger: { weapon: 'bow', stats: { 'max-hp': 95, 'move-speed': 5.4, 'critical-chance': 0.2 } },
} satisfies Record<string, Hero>;

export type HeroId = keyof typeof rows;
export const heroes: Record<HeroId, Hero> = rows;

export const traits = {
  /** Armour is also a weapon. */
  knight: { damagePerArmour: 0.04 },
  /** The slain may burst. Area widens the burst, and luck makes it likelier. */
  mage: { chance: 0.15, metres: 1.3, damage: 9 },
  /** Every hit is critical for a moment after a dodge. */
  ranger: { focusSeconds: 1.2 },
};

export const body = {
  radiusMetres: 0.45,
  dodgeMetres: 4.2,
  dodgeSeconds: 0.27,
  /** Counted from the start of the dodge. */
  invulnerableSeconds: 0.4,
  /** No second blow lands this soon after one. */
  graceSeconds: 0.35,
  /** Time to get a thumb back on the stick after a chest's pick in the middle of a wave. */
  chestGraceSeconds: 1,
  /** After a root or a stun, neither takes hold for this long. */
  immuneSeconds: 2,
  /** Damage taken = blow ÷ (1 + this × armour). */
  reliefPerArmour: 0.06,
  /** Each enemy that the hero wades through costs this share of speed, down to `slowestShare`. */
  wadeShare: 0.2,
  slowestShare: 0.35,
  /** How readily the crowd pushes the hero, against an ordinary enemy's 1. */
  give: 0.05,
  thornsMetres: 3,
  thornsKnockBack: 1.2,
  /** Life steal heals this much at a time, and no oftener than this. */
  stealHp: 1,
  stealGapSeconds: 0.25,
};

export const LOOKS = ['classic', 'ivory', 'obsidian', 'gold'] as const;
export type LookId = (typeof LOOKS)[number];
