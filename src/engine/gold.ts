/** A day's gold: the best of a few tries by the `expert` bot at that day's run. */
import type { Game } from '../sim/game.ts';
import type { Gold } from './daily-schemas.ts';
import { goldIdOf, startDaily } from './daily-try.ts';
import { botDriver, drive, type Driver } from './drivers.ts';
import { MOST_TICKS } from './log.ts';
import type { Run } from './run.ts';

/** Far apart, so that no try has the bot's stream of a neighbouring seed. */
const BOT_SEED_STEP = 0x9e3779b9;

/** One try, which may be played a stretch at a time. Tries differ only in the bot's own random numbers. */
export class ExpertTry {
  readonly run: Run;
  private readonly drivers: Driver[];

  constructor(
    game: Game,
    private readonly day: number,
    private readonly attempt: number,
  ) {
    this.run = startDaily(game, day);
    const botSeed = (this.run.seed + attempt * BOT_SEED_STEP) >>> 0;
    this.drivers = this.run.bots.map((_, seat) => botDriver(this.run, seat, 'expert', botSeed));
  }

  /** Answers whether the try is over. */
  play(ticks = MOST_TICKS): boolean {
    const { run } = this;
    const untilTick = Math.min(MOST_TICKS, run.tick + ticks);
    drive(run, this.drivers, untilTick);
    return run.outcome !== 'running' || run.tick < untilTick || run.tick === MOST_TICKS;
  }

  result(): Gold {
    const { run, day, attempt } = this;
    return { id: goldIdOf(run), game: run.game.id, day, score: run.summary().score, attempt };
  }
}

/** Of two equal scores, the earlier try's stands. */
export function betterOf(best: Gold | null, next: Gold): Gold {
  return best && best.score >= next.score ? best : next;
}
