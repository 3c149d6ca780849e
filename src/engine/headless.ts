/** Runs that bots play with no screen and no clock. */
import { NO_PROGRESS, type IsOpen } from '../sim/career.ts';
import type { Game, JsonObject, Outcome, Progress } from '../sim/game.ts';
import { botDriver, drive, findBot, type Driver, type OnTick } from './drivers.ts';
import { MOST_TICKS } from './log.ts';
import { Run } from './run.ts';

export interface BotRequest {
  bot: string;
  seed: number;
  setup?: JsonObject | undefined;
  /** The bot adds no pick of its own to the setup, as in a daily. */
  asGiven?: boolean;
  /** The choices that the bot has unlocked. Without it, all. */
  isOpen?: IsOpen;
  /** What its earlier runs add up to. Without it, nothing. */
  lifetime?: Progress;
  /** Plays with an earlier version's figures. */
  rulesVersion?: number | undefined;
  /** Stops after this much game time. */
  seconds?: number | undefined;
  onTick?: OnTick;
}

/** What the bot has earned and what it picks, under all that the request says. */
function setupOf(
  game: Game,
  { bot, seed, setup = {}, asGiven, isOpen = () => true, lifetime = NO_PROGRESS }: BotRequest,
): JsonObject {
  if (asGiven) return setup;
  const mode = typeof setup.mode === 'string' ? setup.mode : undefined;
  const picked = findBot(game, bot).setup?.(seed, { mode, isOpen, lifetime });
  return { ...game.career?.earned(mode ?? game.parseSetup({}).mode, isOpen, lifetime), ...picked, ...setup };
}

/** Starts a run with the bot in every seat, and plays it for `seconds`, or to its end. */
export function startBots(game: Game, request: BotRequest): { run: Run; drivers: Driver[] } {
  const { bot, seed, rulesVersion, seconds, onTick } = request;
  const run = Run.start(game, setupOf(game, request), seed, rulesVersion);
  const drivers = run.bots.map((_, seat) => botDriver(run, seat, bot));
  drive(run, drivers, Math.min(MOST_TICKS, Math.round((seconds ?? Infinity) * game.ticksPerSecond)), onTick);
  return { run, drivers };
}

export function playHeadless(game: Game, request: BotRequest): Run {
  return startBots(game, request).run;
}

/** The line that `holdout sim` and `holdout verify` print. */
export interface Report {
  game: string;
  /** Null for a person. */
  bot: string | null;
  seed: number;
  outcome: Outcome;
  score: number;
  seconds: number;
  hash: string;
  stats: JsonObject;
  twists: readonly string[];
}

export function reportOf(run: Run): Report {
  const { score, stats, twists = [] } = run.summary();
  const { game, seed, outcome } = run;
  const seconds = Math.round(run.seconds * 1000) / 1000;
  return {
    game: game.id,
    bot: run.bots[0] ?? null,
    seed,
    outcome,
    score,
    seconds,
    hash: run.hash(),
    stats,
    twists,
  };
}
