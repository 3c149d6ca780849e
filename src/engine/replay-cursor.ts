/** A place in a replay, which moves forward a tick at a time. */
import { logDriver, type Driver } from './drivers.ts';
import type { Keyframe } from './keyframe.ts';
import type { ReplayIndex } from './replay-index.ts';
import type { Run } from './run.ts';

export class ReplayCursor {
  ended = false;
  private driver: Driver;

  constructor(
    private readonly index: ReplayIndex,
    public run: Run,
  ) {
    this.driver = logDriver(run, index.log.slice(run.log.length));
  }

  /** Plays one tick. An approximate replay is put right at each keyframe, and skips to it if it is stuck. */
  step(): void {
    const { run, index } = this;
    const next = index.approximate ? index.keyframeAfter(run.tick) : undefined;
    this.driver();
    const moved = run.tick < index.replay.result.tick && run.step();
    if (!next) this.ended = !moved;
    else if (!moved || run.tick >= next.tick || run.outcome !== 'running') this.jumpTo(next);
  }

  /** Takes one command of a game of turns, so that each choice is seen. A move is played too. */
  takeTurn(): void {
    const { run, index } = this;
    for (const [tick, seat, command] of index.log.slice(run.log.length)) {
      if (tick > run.tick || run.pace.rate > 0 || !run.submit(seat, command)) break;
      this.driver = logDriver(run, index.log.slice(run.log.length));
      if (run.pace.rate === 0 && run.game.parseCommand(command)) return;
    }
    this.step();
  }

  private jumpTo(keyframe: Keyframe): void {
    const run = this.index.runFrom(keyframe);
    if (!run) return;
    run.events = this.run.events && [];
    this.run = run;
    this.driver = logDriver(run, this.index.log.slice(run.log.length));
  }
}
