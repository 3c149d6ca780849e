/** Siege's survivors. Each mans one wall segment, shoots at what comes down its lane, and has a skill. */
import { segmentMiddleX, wallY } from './field.ts';
import type { Point } from '../../../sim/maths.ts';

export interface SurvivorRow {
  /** Each shot takes `rounds` from the crew's ammo. */
  gun: { damage: number; gapSeconds: number; reachPixels: number; rounds: number };
  /** Rations a day. */
  eats: number;
  /** Shoots the zombie with the most health, where the others shoot the nearest. */
  picksStrongest?: boolean;
  /** Mends the tower, and a pinned survivor holds out `perilTimes` as long. */
  heals?: { everySeconds: number; towerHp: number; perilTimes: number };
  /** Mends the segment that they stand on. */
  mends?: { everySeconds: number; wallHp: number };
  /** Does one step of a reload on a gun that is not in your hands. */
  loads?: { everySeconds: number };
  /** Lights the lane through fog and darkness, and your shots hit harder there. */
  spots?: { damageTimes: number };
  /** Throws a molotov at a crowd of at least this many. */
  burns?: { everySeconds: number; crowd: number };
  /** Brings in the oldest drop. */
  fetches?: { everySeconds: number };
}

const SIDEARM = { damage: 1, gapSeconds: 3, reachPixels: 170, rounds: 1 };

const rows = {
  medic: { gun: SIDEARM, eats: 1, heals: { everySeconds: 4, towerHp: 3, perilTimes: 2 } },
  mason: { gun: SIDEARM, eats: 2, mends: { everySeconds: 3, wallHp: 4 } },
  marksman: {
    gun: { damage: 4, gapSeconds: 4.5, reachPixels: 460, rounds: 2 },
    eats: 1,
    picksStrongest: true,
  },
  gunner: { gun: { damage: 1, gapSeconds: 0.9, reachPixels: 200, rounds: 1 }, eats: 2 },
  loader: { gun: { ...SIDEARM, gapSeconds: 2 }, eats: 1, loads: { everySeconds: 0.8 } },
  lookout: { gun: SIDEARM, eats: 1, spots: { damageTimes: 2 } },
  firebug: { gun: SIDEARM, eats: 2, burns: { everySeconds: 28, crowd: 3 } },
  courier: { gun: SIDEARM, eats: 1, fetches: { everySeconds: 1.5 } },
} satisfies Record<string, SurvivorRow>;

export type SurvivorId = keyof typeof rows;
export const survivors: Record<SurvivorId, SurvivorRow> = rows;

export const crew = {
  most: 4,
  startingFood: 3,
  startingRounds: 40,
  mostRounds: 240,
  /** Each one found brings this many. */
  broughtRounds: 15,
  /** One who went unfed works at this rate, and leaves if unfed again. */
  hungryRate: 0.5,
  /** When a segment falls, its survivor is pinned, and dies once zombies have been inside for this long. */
  perilSeconds: 13,
  shotSpeed: 900,
};

/** Where the survivor of a segment stands. */
export function postOf(segment: number): Point {
  const x = segmentMiddleX(segment);
  return { x, y: wallY(x) + 14 };
}
