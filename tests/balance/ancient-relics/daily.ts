import { dailyRun } from '../../../src/sim/daily.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { seeds, type Target } from '../target.ts';
import { meanScore, play, times } from './runs.ts';

/** A hundred days from here hold every pair of twists. */
const FIRST_DAY = 20_818;

export function measureDaily(game: Game): Target[] {
  const days = seeds(100).map((day) => dailyRun(game.id, game.career, FIRST_DAY + day));
  const [expert, greedy, random, bottom] = ['expert', 'greedy', 'random', 'bottom'].map((bot) =>
    days.map(({ seed, setup }) => play(game, bot, seed, setup)),
  );
  const medianLead = (runs: typeof expert) =>
    percentile(expert.map(({ score }, day) => score / Math.max(1, runs[day].score)));
  const atLeast = (name: string, factor: number, least: number): Target => ({
    name,
    wanted: `${times(least)} or more`,
    measured: times(factor),
    holds: factor >= least,
  });
  return [
    atLeast("expert's score over random's, in the mean", meanScore(expert) / meanScore(random), 1.8),
    atLeast("expert's score over random's, on the median day", medianLead(random), 1.8),
    atLeast("expert's score over greedy's, on the median day", medianLead(greedy), 1.25),
    atLeast("expert's score over bottom's, on the median day", medianLead(bottom), 1.25),
  ];
}
