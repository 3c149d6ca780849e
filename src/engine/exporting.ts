/** An open run as the stuff of a file. */
import type { Opened } from './opening.ts';
import { replayOf, type Replay } from './replay.ts';
import { isWhole } from './segment.ts';
import { runFromKeyframe, type WholeRun } from './whole-run.ts';

/** Null for a game that keeps no replay. */
export function replaySoFar({ host, saver }: Opened): Replay | null {
  if (host.runsWhileAway || !isWhole(saver?.head.segments ?? [], host.run.log)) return null;
  return replayOf(host.run, saver?.head.segments);
}

/** Null for a watched run. */
export function saveAsItStands({ host, saver }: Opened): WholeRun | null {
  return saver && runFromKeyframe(saver.headNow(), host.run.keyframe());
}
