/** One bot's runs from an empty profile: each starts with what the earlier ones unlocked. */
import { NO_PROGRESS, openTo, unlockedBetween } from '../sim/career.ts';
import type { Game, Progress } from '../sim/game.ts';
import { playHeadless, type BotRequest } from './headless.ts';
import type { Run } from './run.ts';
import { careerUnder } from './tuning.ts';

export interface CareerRun {
  run: Run;
  /** The ids of the feats that this run completed. */
  unlocked: string[];
}

type Figures = Progress['counts'];

function merged(old: Figures, added: Figures, join: (a: number, b: number) => number): Figures {
  const joined = Object.entries(added).map(([id, value]) => [id, join(old[id] ?? 0, value)]);
  return { ...old, ...Object.fromEntries(joined) };
}

function withRun(lifetime: Progress, { counts, bests, unlocks }: Progress): Progress {
  return {
    counts: merged(lifetime.counts, counts, (a, b) => a + b),
    bests: merged(lifetime.bests, bests, Math.max),
    unlocks: [...new Set([...lifetime.unlocks, ...unlocks])],
  };
}

/**
 * Plays seeds `seed`, `seed + 1`, … in the career's mode, unless `setup` names another. Unlike a player's, a bot's
 * tuned runs count, so that a feat's goal can be tried out. A game with no career unlocks nothing.
 */
export function* playCareer(
  game: Game,
  { runs, ...request }: Omit<BotRequest, 'isOpen' | 'lifetime'> & { runs: number },
): Generator<CareerRun, void> {
  const setup = { ...(game.career && { mode: game.career.mode }), ...request.setup };
  const { tuning = {} } = game.parseSetup(setup);
  const career = game.career ? careerUnder(game.career, [tuning]) : { feats: {} };
  let lifetime = NO_PROGRESS;
  for (let seed = request.seed; seed < request.seed + runs; seed++) {
    const run = playHeadless(game, { ...request, seed, setup, lifetime, isOpen: openTo(career, lifetime) });
    const before = lifetime;
    lifetime = withRun(before, run.progress());
    yield { run, unlocked: unlockedBetween(career, before, lifetime) };
  }
}
