import type { Perk } from './perks.ts';
import type { StatId } from './stats.ts';
import type { WeaponId } from './weapons.ts';

export interface Hero extends Perk {
  readonly weapon: WeaponId;
  /** Carried from the start as well. */
  readonly sidearm?: WeaponId;
  /** Where this hero's stats start, in place of their `base`. */
  readonly stats: Partial<Record<StatId, number>>;
}

// prettier-ignore
const rows = {
  knight: { weapon: 'sword', traits: ['bulwark'], stats: { 'max-hp': 120, armour: 1, 'move-speed': 4.3 } },
  mage: { weapon: 'staff', traits: ['bursting'], stats: { 'max-hp': 90, area: 1.25 } },
  ranger: { weapon: 'bow', traits: ['focus'], stats: { 'max-hp': 95, 'move-speed': 5.4, 'critical-chance': 0.2 } },
  murmillo: { weapon: 'sword', traits: ['shielding'], scale: { dodge: 0.45 }, stats: { 'max-hp': 125, 'move-speed': 4.3, 'dodge-cooldown': 2.6 } },
  retiarius: { weapon: 'trident', sidearm: 'net', traits: ['fishing'], scale: { armour: 0 }, stats: { 'max-hp': 95, 'move-speed': 5.3 } },
  dimachaerus: { weapon: 'sword', traits: ['duelling'], stats: { 'max-hp': 105, 'move-speed': 5.2, 'life-steal': 0.025, damage: 0.7 } },
  'lady-knight': { weapon: 'javelin', traits: ['momentum'], stats: { 'max-hp': 110, 'move-speed': 5.2 } },
  'tomb-raider': { weapon: 'turret', traits: ['greed'], stats: { 'max-hp': 100, 'move-speed': 5.3, luck: 1.35 } },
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
  /** The shield faces the way that he walks. His bash is a short rush that stuns, and passes through no blow. */
  murmillo: {
    halfArcRadians: 1.1,
    takenFactor: 0.25,
    bash: { metres: 3.4, halfArcRadians: 1.3, damage: 16, knockBack: 3, stunSeconds: 1.4 },
  },
  /** The netted take this much more, and his dodge leaves a net behind. Armour does nothing for him. */
  retiarius: { exposure: 0.6, netMetres: 2.4, netSeconds: 2 },
  /** His sword cuts once more, and every third cut is multiplied. He takes no weapon that shoots, but for the net. */
  dimachaerus: { moreCuts: 1, every: 3, damageFactor: 3 },
  /** Damage goes from the least to the most as she runs, and back at a halt or a sharp turn. Her dodge skewers. */
  'lady-knight': {
    leastFactor: 0.75,
    mostFactor: 1.6,
    gatherSeconds: 1.5,
    sharpRadians: 1.7,
    skewer: { metres: 1.2, damage: 24, knockBack: 1.5 },
  },
  /** Treasure comes up out of the sand, and must be walked over. Gold in her purse adds damage, and each blow spills some. */
  'tomb-raider': {
    everySeconds: 9,
    awayMetres: 7,
    mostTreasures: 3,
    gold: 7,
    damagePerGold: 0.006,
    mostDamage: 0.7,
    spilledShare: 0.08,
  },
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
