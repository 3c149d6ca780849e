/** The five waves of a day, in order. A wave brings `baseCount` + 2 × day zombies. */
import type { ZombieId } from './zombies.ts';

export interface WaveRow {
  baseCount: number;
  /** The time between arrivals on day 1. */
  gapSeconds: number;
  /** How often each type is picked, once its first day has come. */
  mix: Partial<Record<ZombieId, number>>;
  goldenChance: number;
  /** This many of the wave are golden for certain. */
  goldenLeast: number;
  /** Items that fall at the start. */
  supplies: number;
  /** Set at night: half the flashlight's angle, and how far it reaches. */
  flashlight?: { halfDegrees: number; reachPixels: number };
  /** The chance of a Big One on its first day. On later days it is certain. */
  bossChance?: number;
}

const rows = {
  dawn: { baseCount: 1, gapSeconds: 2, mix: { walker: 1 }, goldenChance: 0.02, goldenLeast: 0, supplies: 1 },
  day: {
    ...{ baseCount: 3, gapSeconds: 1.9, goldenChance: 0.02, goldenLeast: 0, supplies: 0 },
    mix: { walker: 3, runner: 2 },
  },
  sunset: {
    ...{ baseCount: 4, gapSeconds: 1.8, goldenChance: 0.2, goldenLeast: 2, supplies: 2 },
    mix: { walker: 6, runner: 3, splitter: 2, necromancer: 0.7, spider: 0.4 },
  },
  night: {
    ...{ baseCount: 2, gapSeconds: 2.8, goldenChance: 0.02, goldenLeast: 0, supplies: 0 },
    mix: { tank: 3, rammer: 3, walker: 3, necromancer: 0.7 },
    flashlight: { halfDegrees: 19, reachPixels: 620 },
  },
  midnight: {
    ...{ baseCount: 6, gapSeconds: 1.4, goldenChance: 0.02, goldenLeast: 0, supplies: 0, bossChance: 0.5 },
    mix: { walker: 5, runner: 3, tank: 1, rammer: 1.5, splitter: 2, necromancer: 0.7, spider: 1 },
    flashlight: { halfDegrees: 13, reachPixels: 520 },
  },
} satisfies Record<string, WaveRow>;

export type WaveId = keyof typeof rows;
export const waves: Record<WaveId, WaveRow> = rows;

export const BOSS_TYPE: ZombieId = 'big-one';

export const days = {
  firstRestSeconds: 1,
  waveRestSeconds: 3,
  dayRestSeconds: 5,
  lessonRestSeconds: 2,
  /** With no zombie on the field, the next one comes within this time. */
  lullSeconds: 0.7,
  /** Each day after the first, zombies arrive this much more often. */
  arrivalsPerDay: 0.1,
};

export const scoring = {
  perHp: 10,
  /** A kill is worth ×1 up to `nearPixels` from the tower, rising evenly to `farBonus` at `farPixels`. */
  nearPixels: 120,
  farPixels: 520,
  farBonus: 3,
  nightBonus: 1.5,
  perCombo: 0.5,
  largestMultiplier: 10,
  perParSecond: 10,
  /** A wave's par time is the time its zombies take to arrive, and this much more. */
  parSlackSeconds: 20,
  /** For each second of waiting that calling the next wave cuts short. */
  perCalledSecond: 25,
};
