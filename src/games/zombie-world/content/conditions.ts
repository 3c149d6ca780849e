/** Siege's conditions, one a night. Each asks for another gun or plan. */
import type { MechanismId } from './weapons.ts';
import type { ZombieId } from './zombies.ts';

export interface ConditionRow {
  firstNight: number;
  /** Scales the night's horde. */
  hordeTimes: number;
  /** Who comes, in place of the night's own mix. */
  mix?: Partial<Record<ZombieId, number>>;
  speedTimes?: number;
  /** Zombies further than this from the tower are hidden. */
  fog?: { sightPixels: number };
  /** This many small walkers come as well. */
  swarm?: { count: number; hp: number; speed: number; wallDamage: number; radius: number };
  /** The chance that a shot jams a gun, until its last step of reloading is done again. */
  jams?: Partial<Record<MechanismId, number>>;
  /** No flashlight. Zombies are hidden beyond `sightPixels`, except by a fire and just after a gunshot. */
  blackout?: { sightPixels: number; flashSeconds: number };
  /** An outer segment is down all night, and this share of the horde makes for it. */
  gap?: { share: number };
  /** Arrows and bolts stray by up to `strayDegrees`, and this share of the horde is blown to one outer segment. */
  wind?: { strayDegrees: number; share: number };
  /** This share of the horde carries a door, which lets `damageTimes` of a bullet through. Arcs and piercing shots ignore it. */
  doors?: { share: number; damageTimes: number };
  /** The field is lit, and this share of the horde is golden. */
  moon?: { goldenChance: number };
  /** A gun waits this long after a reload, and a belt gun heats `heatTimes` as fast. */
  frost?: { stiffSeconds: number; heatTimes: number };
  /** Surges come in single file toward the tower, behind a tank. */
  files?: { gapSeconds: number; leader: ZombieId };
}

const rows = {
  fog: { firstNight: 1, hordeTimes: 0.95, fog: { sightPixels: 290 } },
  swarm: {
    ...{ firstNight: 3, hordeTimes: 0.78 },
    swarm: { count: 100, hp: 1, speed: 0.35, wallDamage: 0.5, radius: 14 },
  },
  rain: { firstNight: 1, hordeTimes: 0.9, jams: { magazine: 0.2, belt: 0.08 } },
  blackout: { firstNight: 2, hordeTimes: 0.93, blackout: { sightPixels: 170, flashSeconds: 0.9 } },
  'side-breach': { firstNight: 2, hordeTimes: 0.85, gap: { share: 0.2 } },
  gale: { firstNight: 1, hordeTimes: 0.95, wind: { strayDegrees: 9, share: 0.55 } },
  doors: { firstNight: 2, hordeTimes: 0.85, doors: { share: 0.5, damageTimes: 0.34 } },
  'blood-moon': {
    ...{ firstNight: 1, hordeTimes: 0.76, moon: { goldenChance: 0.1 } },
    mix: { runner: 6, walker: 3, spider: 0.6, rammer: 1 },
  },
  frost: { firstNight: 1, hordeTimes: 1, speedTimes: 0.85, frost: { stiffSeconds: 0.7, heatTimes: 0.4 } },
  procession: {
    firstNight: 2,
    hordeTimes: 1.6,
    files: { gapSeconds: 0.45, leader: 'tank' },
    mix: { walker: 9, splitter: 1, rammer: 0.5 },
  },
} satisfies Record<string, ConditionRow>;

export type ConditionId = keyof typeof rows;
export const conditions: Record<ConditionId, ConditionRow> = rows;
