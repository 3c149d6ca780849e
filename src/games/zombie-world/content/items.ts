/** What zombies drop. `weight` is the share of drops. */
import { byAmmo } from './weapons.ts';

export const items = {
  brick: { weight: 20, wallHp: 25 },
  ...byAmmo(() => ({ weight: 15 })),
  medkit: { weight: 10, towerHp: 30 },
  mine: { weight: 8, damage: 5, radius: 60, triggerRadius: 10 },
  molotov: { weight: 8, damagePerSecond: 2, seconds: 3, radius: 75, flightSeconds: 0.5 },
  freeze: { weight: 6, hits: 3, slow: 0.5, seconds: 3 },
  chain: { weight: 5, hits: 1, jumps: 2, reachPixels: 140 },
  poison: { weight: 5, hits: 1, damagePerSecond: 1, seconds: 5 },
  'mag-up': { weight: 4, rounds: 2, largestMagazine: 12 },
  shield: { weight: 3, seconds: 5 },
  speed: { weight: 3, fireRate: 2, seconds: 10 },
  bomb: { weight: 2, damage: 5 },
};

export type ItemId = keyof typeof items;

export const drops = {
  chance: 0.15,
  bossLeast: 3,
  bossMost: 5,
  /** A bonus drop comes at this combo, and at every multiple of `comboStep`. */
  firstCombo: 3,
  comboStep: 5,
  seconds: 8,
  /** A shot that passes this near takes the drop. */
  radius: 20,
};

/** These wait in the tray. The others act as soon as they are taken. */
export const HELD_ITEMS = [
  'brick',
  'medkit',
  'mine',
  'molotov',
  'freeze',
  'chain',
  'poison',
  'shield',
  'speed',
] as const satisfies ItemId[];

export type HeldItemId = (typeof HELD_ITEMS)[number];
