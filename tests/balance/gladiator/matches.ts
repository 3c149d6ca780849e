/** Bots' matches, and what is counted of them. */
import { playHeadless } from '../../../src/engine/headless.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import type { Stats } from '../../../src/games/gladiator/protocol-report.ts';
import type { Game, JsonObject } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';

export type Played = Stats & { won: boolean; seconds: number; score: number };

export function play(game: Game, bot: string, seed: number, setup: JsonObject): Played {
  const run = playHeadless(game, { bot, seed, setup });
  const { stats, score } = run.summary();
  return { ...(stats as Stats), won: stats.winner === 0, seconds: run.seconds, score };
}

/** Any 25 seeds in a row give each fighter each opponent. */
export const pairingOf = (seed: number) => ({
  fighter: FIGHTER_IDS[seed % FIGHTER_IDS.length],
  opponent: FIGHTER_IDS[Math.floor(seed / FIGHTER_IDS.length) % FIGHTER_IDS.length],
});

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
export const winRate = (matches: Played[]): number => mean(matches.map(({ won }) => Number(won)));
export const bellRate = (matches: Played[]): number =>
  sum(matches.map(({ bells }) => bells)) / sum(matches.map(({ rounds }) => rounds));

export const share = (name: string, value: number, least: number, most: number): Target =>
  between(name, value, least, most, percent);

export const under25 = (name: string, value: number, note = ''): Target => ({
  name,
  wanted: 'under 25%',
  measured: percent(value) + note,
  holds: value < 0.25,
});

export const medianSeconds = (name: string, matches: Played[], least: number, most: number): Target =>
  between(
    name,
    percentile(matches.map(({ seconds }) => seconds)),
    least,
    most,
    (value) => `${Math.round(value)} s`,
  );

/** `FIRST_SEED=5001 npm run balance -- gladiator` checks the figures on other seeds. */
export const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
export const seedsOf = (count: number): number[] => seeds(count).map((seed) => seed - 1 + FIRST_SEED);
export const SEEDS = seedsOf(50);
