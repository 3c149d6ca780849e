/** What ASCII Never Die's measures share: a whole life, played by a bot. */
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { seeds, type Target } from '../target.ts';

/** A bot's seed picks its pair, so a hundred seeds in a row are all the pairs. */
export const PAIRS = seeds(100);
const HOUR = 3600;
export const DAY = 24 * HOUR;
/** A run still going after this long has stalled. */
const LONGEST_RUN_SECONDS = 30 * DAY;

/** Plays a whole life, and notes where it stood as the last act began, and the most that its stash held. */
export function live(game, bot, seed, request = {}) {
  const { run, drivers } = startBots(game, { bot, seed, seconds: 0, ...request });
  let beforeLastAct = run.summary().stats;
  let stashed = 0;
  while (run.outcome === 'running' && run.tick < LONGEST_RUN_SECONDS) {
    drive(run, drivers, run.tick + 4 * HOUR);
    const { stats } = run.summary();
    if (stats.act < 5) beforeLastAct = stats;
    stashed = Math.max(stashed, run.view(0).stash.length);
  }
  const { stats } = run.summary();
  const spentLate =
    (stats.goldSpent - beforeLastAct.goldSpent) / (stats.goldEarned - beforeLastAct.goldEarned);
  const [won, days] = [run.outcome === 'won', run.seconds / DAY];
  return { ...stats, seed, won, days, spentLate, stashed, progress: run.progress() };
}

export const target = (name, wanted, measured, holds): Target => ({
  name,
  wanted,
  measured: String(measured),
  holds,
});
export const median = (runs, figure) => percentile(runs.map((run) => run[figure]));
