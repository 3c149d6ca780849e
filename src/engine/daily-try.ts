/** Tells the day's very run from another that has its seed. */
import { dailyRun } from '../sim/daily.ts';
import { encode } from '../sim/encoding.ts';
import type { Game } from '../sim/game.ts';
import { hash } from '../sim/hash.ts';
import type { DailyTry } from './daily-schemas.ts';
import { firstSegment } from './replay.ts';
import { Run } from './run.ts';

export function startDaily(game: Game, day: number): Run {
  const { seed, setup } = dailyRun(game.id, game.career, day);
  return Run.start(game, setup, seed);
}

/** Two runs share it only if they have one game, seed, setup and version of the rules. */
export function goldIdOf(run: Run): string {
  return hash(encode([run.game.id, run.seed, run.begunUnder, firstSegment(run).start]));
}

export function dailyTryOf(run: Run, { day, late }: Omit<DailyTry, 'goldId'>): DailyTry {
  const id = goldIdOf(run);
  const isDaysRun = run.game.career !== undefined && id === goldIdOf(startDaily(run.game, day));
  return { day, late, goldId: isDaysRun ? id : null };
}
