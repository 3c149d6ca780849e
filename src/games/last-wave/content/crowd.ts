/** What the stands ask for on the Tour, and what comes of pleasing or boring them. */
import type { EnemyId } from './enemies.ts';

export interface Demand {
  readonly seconds: number;
  /** Seconds to hold, or things to count. */
  readonly goal: number;
  /** The radius of its ring, flag or landing place. */
  readonly metres: number;
  /** How far from the hero, or from the last flag, that lies. */
  readonly awayMetres: number;
}

const rows = {
  /** Stand in a ring for a while. */
  ring: { seconds: 12, goal: 3.5, metres: 3, awayMetres: 7.5 },
  /** Kill the marked one, who is tough and keeps away from the hero. */
  mark: { seconds: 13, goal: 1, metres: 1, awayMetres: 9 },
  /** Be where a thrown prize lands, when it lands. */
  prize: { seconds: 4, goal: 1, metres: 1.9, awayMetres: 8 },
  /** Touch each flag as it is raised. */
  flags: { seconds: 12, goal: 3, metres: 1.3, awayMetres: 8 },
  /** Stay this near to enemies for a while, and take no blow: one starts it again. */
  daring: { seconds: 12, goal: 3, metres: 3, awayMetres: 0 },
  /** Kill enemies inside a wide ring. The goal grows with the waves, as their numbers do. */
  slaughter: { seconds: 14, goal: 6, metres: 5.5, awayMetres: 8 },
} satisfies Record<string, Demand>;

export type DemandId = keyof typeof rows;
export const demands: Record<DemandId, Demand> = rows;

export const GIFTS = ['bread', 'gold', 'gems'] as const;
export type Gift = (typeof GIFTS)[number];

/** Favour runs from 0 to this. */
export const FULL_FAVOUR = 100;

const MARKED: EnemyId = 'crossbowman';

export const crowd = {
  fromWave: 2,
  /** The wait before a wave's first demand, and between two. */
  firstSeconds: 4,
  gapSeconds: 5,
  /** Where favour starts, and where it goes back to after a gift. */
  favour: 55,
  met: 24,
  missed: 22,
  drainPerSecond: 0.35,
  /** Whom they mark, and how much tougher that one is. */
  marked: { enemy: MARKED, hpFactor: 4 },
  /** Each demand that is met pays this. */
  gold: 4,
  /** At full favour the stands throw a gift: bread to the hurt, and else gold or gems. Shares are of HP and of a level. */
  gift: { pieces: 6, metres: 3, hurtShare: 0.6, breadShare: 0.35, gold: 24, levelShare: 0.8 },
  /** Below this they are bored, and shoot at where the hero is going: the oftener, the less favour is left. */
  boredBelow: 25,
  arrows: {
    slowestSeconds: 4,
    fastestSeconds: 1.6,
    warnSeconds: 1,
    metres: 1.8,
    damage: 8,
    count: 3,
    leadSeconds: 1,
    spreadMetres: 3,
  },
};
