/** The Tour's arenas. What stands in them is placed by shares of the sand's radius, so that it fits any size. */
import { cos, sin, TAU, wrapAngle, type Point } from '../../../sim/maths.ts';

/** `count` places, evenly round a circle. The first is `turn` of a whole turn on from the east. */
export interface Circle {
  readonly count: number;
  readonly share: number;
  readonly turn: number;
}

export const arenas = {
  /** Pillars are solid. They stop the enemies' bolts and nets, and stun whoever charges into one. */
  temple: {
    pillars: [
      { count: 3, share: 0.3, turn: 1 / 12 },
      { count: 6, share: 0.64, turn: 1 / 12 },
    ],
    pillarMetres: 1.05,
    stunSeconds: 3,
  },
  /**
   * A channel rings an island. Its current carries all who are in it, and turns with each wave. Enemies wade slowly,
   * and take more damage there. The bridges are dry.
   */
  flood: {
    innerShare: 0.36,
    outerShare: 0.62,
    bridges: { count: 4, share: 0.49, turn: 1 / 8 },
    bridgeHalfMetres: 1.7,
    currentMetresPerSecond: 2.2,
    heroSpeedFactor: 0.85,
    exposure: 0.3,
  },
  /** A brazier that the hero runs into spills a line of fire the same way, which burns only enemies. */
  pit: {
    braziers: [
      { count: 3, share: 0.27, turn: 1 / 4 },
      { count: 6, share: 0.62, turn: 0 },
    ],
    kickMetres: 1.3,
    spill: { count: 4, metres: 1.5, lastsSeconds: 7, damage: 7 },
    /** Until it is set up again. */
    downSeconds: 16,
  },
};
export type ArenaId = keyof typeof arenas;

export function placesOf(circles: readonly Circle[], radiusMetres: number): Point[] {
  return circles.flatMap(({ count, share, turn }) =>
    Array.from({ length: count }, (_, index) => {
      const radians = (turn + index / count) * TAU;
      return { x: cos(radians) * share * radiusMetres, y: sin(radians) * share * radiusMetres };
    }),
  );
}

/** `radians` and `metres` are from the arena's centre. */
export function isWater(
  flood: typeof arenas.flood,
  radiusMetres: number,
  radians: number,
  metres: number,
): boolean {
  if (metres < flood.innerShare * radiusMetres || metres > flood.outerShare * radiusMetres) return false;
  const { count, turn } = flood.bridges;
  const offBridge = wrapAngle((radians - turn * TAU) * count) / count;
  return Math.abs(sin(offBridge)) * metres > flood.bridgeHalfMetres;
}
