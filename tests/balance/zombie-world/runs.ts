import { playHeadless } from '../../../src/engine/headless.ts';
import { seeds } from '../target.ts';

/** A run still going after this long has stalled. */
const LONGEST_RUN_SECONDS = 7200;

/** Each run's stats and result, and the days that it spent. */
export function play(game, bot, mode, count) {
  return seeds(count).map((seed) => {
    const run = playHeadless(game, { bot, seed, setup: { mode }, seconds: LONGEST_RUN_SECONDS });
    const { stats, marks } = run.summary();
    const plans = run.log
      .slice(0)
      .flatMap(([, , command]) => (command.type === 'spend-day' ? [command] : []));
    const { outcome, seconds } = run;
    return {
      ...stats,
      outcome,
      seconds,
      marks,
      plans,
      gun: run.world.setup.gun,
      counts: run.progress().counts,
    };
  });
}

export const total = (runs, figure) => runs.reduce((sum, run) => sum + figure(run), 0);
