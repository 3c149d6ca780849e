/** The way down: rooms, the doors between them, and what gold buys. */
import { idsOf } from '../../../sim/ids.ts';
import type { Litter } from './relics.ts';

export const tomb = {
  rooms: 12,
  bossEveryRooms: 4,
  doors: 3,
  /** The guardians' `threat` that the first room holds, and what each later one adds. */
  budget: 3,
  budgetPerRoom: 0.52,
  /** What each room adds to the guardians' health and blows, as shares. */
  hpPerRoom: 0.39,
  mightPerRoom: 0.12,
  /** Beyond that, the first lair's boss is weaker by this share, and the last one's stronger. */
  bossRamp: 0.22,
  /** A room's par. After it the guardians are furious: each further move adds `furyPerMove` to their blows. */
  parMoves: 15,
  bossParMoves: 28,
  furyPerMove: 0.06,
  curseDamage: 8,
  chestGold: 5,
  /** The share of the health that is missing which comes back after each room: the worse it went, the more. */
  restShare: 0.3,
  /** The share of the hero's health that a boss's fall gives back. */
  bossHealShare: 0.25,
  /** Each tomb holds only so many of the charms, so that no one set can be sought in every run. */
  stocked: 15,
  offered: 3,
  carried: 5,
};

const PLAIN = {
  boss: false,
  /** How often it is among the doors. */
  weight: 1,
  /** Multiplies the guardians' health. */
  hpFactor: 1,
  /** Multiplies their blows. */
  mightFactor: 1,
  /** They start this many steps nearer. */
  ambushSteps: 0,
  /** Of the hero's full health, on entering. */
  healShare: 0,
  /** The prizes for clearing the room. */
  charm: true,
  gold: 0,
  mostHp: 0,
};

type Door = typeof PLAIN & { litter: Litter };

const doorRows = {
  hall: { ...PLAIN, weight: 1.5, litter: {} },
  /** Stronger guardians, for more health. */
  crypt: { ...PLAIN, hpFactor: 1.25, mightFactor: 1.2, mostHp: 5, litter: {} },
  /** Gold, in chests that clog the board. */
  vault: { ...PLAIN, gold: 5, litter: { chest: 4 } },
  /** Heals, and has no charm. */
  spring: { ...PLAIN, healShare: 0.35, charm: false, litter: {} },
  /** Specials lie ready, and so do the guardians. */
  armoury: { ...PLAIN, mightFactor: 1.2, ambushSteps: 1, litter: { row: 1, bomb: 1 } },
  /** Weaker guardians, on a ruined board. */
  ruin: { ...PLAIN, hpFactor: 0.85, litter: { rock: 4, sand: 8 } },
  lair: { ...PLAIN, boss: true, weight: 0, litter: {} },
} satisfies Record<string, Door>;

export type DoorId = keyof typeof doorRows;
export const doors: Record<DoorId, Door> = doorRows;
export const DOOR_IDS = idsOf(doorRows);
export const FIRST_DOOR: DoorId = 'hall';
/** The most doors, or charms, that are offered at once. */
export const MOST_CHOICES = 4;

const NOTHING = { heal: 0, damage: 0, rerolls: false };

/** Bought between rooms. Each purchase raises that ware's price by `dearer`. */
export const wares = {
  salve: { ...NOTHING, price: 15, dearer: 5, heal: 15 },
  /** Adds this share to all damage, for the rest of the run. */
  whetstone: { ...NOTHING, price: 25, dearer: 10, damage: 0.1 },
  /** Three other charms. */
  reroll: { ...NOTHING, price: 6, dearer: 2, rerolls: true },
};
export type WareId = keyof typeof wares;
export const WARE_IDS = idsOf(wares);
