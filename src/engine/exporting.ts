/** An open run as the stuff of a file. */
import type { Opened } from './opening.ts';
import { replayOf, type Replay } from './replay.ts';
import { copyMarkOf, isWhole } from './segment.ts';
import { runFromKeyframe, type WholeRun } from './whole-run.ts';

/** Null for a game that keeps no replay. */
export function replaySoFar({ ticker, saver }: Opened): Replay | null {
  if (ticker.runsWhileAway || !isWhole(saver?.head.segments ?? [], ticker.run.log)) return null;
  return { ...replayOf(ticker.run, saver?.head.segments), ...(saver && copyMarkOf(saver.head)) };
}

/** Null for a watched run. */
export function saveAsItStands({ ticker, saver }: Opened): WholeRun | null {
  return saver && runFromKeyframe(saver.headNow(), ticker.run.keyframe());
}
