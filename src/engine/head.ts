/** A run's head: all that is stored of it but its log and keyframes. */
import { startAway } from './away.ts';
import type { Run } from './run.ts';
import type { Segment } from './segment.ts';
import { SAVE_FORMAT, type Head, type Identity } from './store.ts';

/** The part of a head that follows from the run as it stands. */
export function standingOf(run: Run): Pick<Head, 'tick' | 'seconds' | 'summary' | 'progress' | 'track'> {
  return {
    tick: run.tick,
    seconds: run.seconds,
    summary: run.summary(),
    progress: run.earnedProgress(),
    track: run.track,
  };
}

export function newHead(
  run: Run,
  identity: Identity,
  start: { slot: string; segments: Segment[]; savedAt: number },
): Head {
  return {
    kind: 'holdout-run',
    format: SAVE_FORMAT,
    ...identity,
    ...start,
    game: run.game.id,
    mode: run.world.setup.mode,
    seed: run.seed,
    pinned: false,
    away: startAway(start.savedAt),
    ...standingOf(run),
  };
}
