import type { Game } from '../sim/game.ts';
import { Refusal } from '../sim/refusal.ts';
import type { Keyframe } from './keyframe.ts';
import { Log } from './log.ts';
import { objectionTo, startOf, type Replay } from './replay.ts';
import { Run } from './run.ts';
import { firstEntry } from './segment.ts';

/** A replay, with the keyframes from which it can be played. */
export class ReplayIndex {
  /** Made under newer or corrected rules, or in pieces: the commands alone may not lead where they did. */
  readonly approximate: boolean;
  readonly log: Log;
  /** In rising order. */
  private keyframes: Keyframe[] = [];

  constructor(
    readonly game: Game,
    readonly replay: Replay,
    stored: readonly Keyframe[],
  ) {
    const { segments } = replay;
    const entries = segments.flatMap((segment) => segment.entries);
    this.approximate = objectionTo(game, replay) !== null;
    this.log = new Log(segments[0] && firstEntry(segments[0]), entries);
    this.add(...stored, ...segments.flatMap(({ start }) => ('keyframe' in start ? [start.keyframe] : [])));
  }

  add(...keyframes: Keyframe[]): void {
    this.keyframes = [...this.keyframes, ...keyframes].sort((a, b) => a.tick - b.tick);
  }

  keyframeUpTo(tick: number): Keyframe | undefined {
    return this.keyframes.findLast((keyframe) => keyframe.tick <= tick);
  }

  keyframeAfter(tick: number): Keyframe | undefined {
    return this.keyframes.find((keyframe) => keyframe.tick > tick);
  }

  /** Null for a keyframe that is damaged or cannot be migrated, which is then forgotten. A bomb is refused. */
  runFrom(keyframe: Keyframe): Run | null {
    try {
      const run = Run.from(this.game, keyframe);
      if (run.tick === keyframe.tick) return run;
    } catch (error) {
      if (!(error instanceof Refusal) || error.fault === 'too-large') throw error;
    }
    this.keyframes = this.keyframes.filter((other) => other !== keyframe);
    return null;
  }

  /** The latest moment at or before `tick` that needs no playing. Throws a `Refusal` if there is none. */
  runUpTo(tick: number): Run {
    for (let keyframe = this.keyframeUpTo(tick); keyframe; keyframe = this.keyframeUpTo(tick)) {
      const run = this.runFrom(keyframe);
      if (run) return run;
    }
    return startOf(this.game, this.replay);
  }
}
