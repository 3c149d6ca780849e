/** Siege's seven nights, and the figures in which it differs from Classic. */
import { byId, idsOf } from '../../../sim/ids.ts';
import { conditions } from './conditions.ts';
import type { FieldId } from './fields.ts';
import type { WeaponId } from './weapons.ts';
import type { ZombieId } from './zombies.ts';

export interface NightRow {
  /** From dusk to dawn. */
  seconds: number;
  /** The sum of its zombies' base HP. */
  hordeHp: number;
  /** The first is at dusk. */
  surges: number;
  /** Scales its zombies' blows. The first nights are as crowded as they look, but forgive more. */
  blowTimes: number;
  /** Items that fall with each surge. */
  supplies: number;
  boss: boolean;
  mix: Partial<Record<ZombieId, number>>;
}

const EARLY = { walker: 5, runner: 6, rammer: 0.3 };
const MIDDLE = { walker: 8, runner: 3, rammer: 1, tank: 0.6, splitter: 1, spider: 0.25 };
const LATE = { walker: 7, runner: 3, rammer: 1.4, tank: 1, splitter: 1.5, spider: 0.3, necromancer: 0.4 };

export const nights: readonly NightRow[] = [
  { seconds: 60, hordeHp: 140, surges: 3, blowTimes: 0.2, supplies: 1, boss: false, mix: EARLY },
  { seconds: 65, hordeHp: 255, surges: 3, blowTimes: 0.42, supplies: 0, boss: false, mix: MIDDLE },
  { seconds: 70, hordeHp: 300, surges: 4, blowTimes: 0.9, supplies: 0, boss: true, mix: MIDDLE },
  { seconds: 75, hordeHp: 425, surges: 4, blowTimes: 0.9, supplies: 0, boss: false, mix: MIDDLE },
  { seconds: 80, hordeHp: 425, surges: 4, blowTimes: 1, supplies: 0, boss: true, mix: LATE },
  { seconds: 85, hordeHp: 455, surges: 5, blowTimes: 1, supplies: 0, boss: false, mix: LATE },
  { seconds: 90, hordeHp: 460, surges: 4, blowTimes: 0.9, supplies: 2, boss: true, mix: LATE },
];

export const DEFAULT_FIELD: FieldId = 'road';
export const DEFAULT_GUN = 'bow' satisfies WeaponId;

const skewers: Partial<Record<WeaponId, { hits: number; returnChance: number }>> = {
  bow: { hits: 3, returnChance: 0.6 },
  crossbow: { hits: 8, returnChance: 0.7 },
};

export const siege = {
  duskSeconds: 3,
  dawnSeconds: 3,
  /** The helicopter is in sight for this long before the last dawn. */
  rescueSeconds: 20,
  flashlight: { halfDegrees: 26, reachPixels: 620 },
  growth: { hpPerDay: 0.05, speedPerDay: 0.04 },
  /** A fallen segment is only boarded up by night. */
  rebuiltHp: 20,

  /** The share of a night's horde that comes in surges. The rest comes one by one. */
  surgeShare: 0.68,
  /** A surge is announced this long before it rises. */
  warningSeconds: 2.5,
  /** The last surge, and the last zombie, rise this long before dawn. */
  lastSurgeSeconds: 21,
  lastCallSeconds: 8,
  /** The share of the horde that makes for the forecast segment. */
  frontShare: 0.25,
  goldenChance: 0.03,
  /** With this few zombies on the field, the rest come `lullHaste` times as soon. */
  lullZombies: 3,
  lullHaste: 1.5,
  /** Each call makes the rest of that night's zombies quicker by this share. */
  hastePerCall: 0.15,

  /** Against a crowd, an arrow or a bolt goes through this many, and one that kills may be got back. */
  skewers,
  mostPacks: 3,
  startingPacks: 3,
  /** Found guns come with this many. */
  foundPacks: 1,
  /** Ammo drops only for guns that you have, with this many times its weight in Classic. */
  ammoWeightTimes: 0.3,
  /** The share of Classic's drops that still fall. */
  lootShare: 0.21,

  pointsPerNight: 1000,
  pointsPerSurvivor: 5000,
  rescuePoints: 30_000,

  // The twists turn these on.
  /** Conditions that hold every night, beside the night's own. */
  always: byId(idsOf(conditions), () => false),
  allGuns: false,
  hordeTimes: 1,
  /** A gunshot hastens every zombie. */
  noise: { haste: 1, seconds: 1 },
  /** The chance that a zombie killed by a light hit gets up again, once. */
  restless: { chance: 0, lightDamage: 2, downSeconds: 1 },
  /** A zombie that dies bursts, and hurts the zombies and the wall around it. */
  volatile: { damage: 0, wallDamage: 0, radius: 55 },
  /** You are handed your next gun this often; 0 for never. */
  swapSeconds: 0,
};
