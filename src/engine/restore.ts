/** Brings a stored run back: the newest keyframe that can be read, and then the log that followed it. */
import * as v from 'valibot';
import type { Game } from '../sim/game.ts';
import type { Reason } from '../sim/reasons.ts';
import { Refusal } from '../sim/refusal.ts';
import { keyframeSchema, unseal, type Keyframe } from './keyframe.ts';
import { joinBatches, Log } from './log.ts';
import { isCorrectedSince } from './migration.ts';
import { seek } from './replay.ts';
import type { Run } from './run.ts';
import { trackUpTo } from './score-track.ts';
import { isNewerHead, parseHead, SAVE_FORMAT, type Head, type StoredRun } from './store.ts';

export class NewerSave extends Refusal {}

export interface Restored {
  run: Run;
  head: Head;
  /** The readable keyframes, in rising order. */
  keyframes: Keyframe[];
}

export function restore(game: Game, stored: StoredRun): Restored {
  if (isNewerHead(stored.head)) {
    throw new NewerSave({
      code: 'newerFormat',
      subject: 'save',
      format: stored.head.format,
      known: SAVE_FORMAT,
    });
  }
  const head = parseHead(stored.head);
  const rulesVersion = Math.max(...head.segments.map((segment) => segment.rulesVersion));
  if (rulesVersion > game.rulesVersion) {
    throw new NewerSave({
      code: 'otherRules',
      subject: 'save',
      version: rulesVersion,
      known: game.rulesVersion,
    });
  }

  const log = joinBatches(stored.batches);
  const keyframes = stored.keyframes.filter((row) => v.is(keyframeSchema, row));
  let reason: Reason = { code: 'noKeyframe' };
  for (const keyframe of keyframes.toReversed()) {
    try {
      const restored = playOn(game, head, keyframe, log);
      restored.run.track = trackUpTo(head.track, restored.run.seconds);
      return { ...restored, keyframes };
    } catch (error) {
      // An old run that a later app has played on says so only in its keyframes.
      if (error instanceof Refusal && error.fault === 'newer') throw new NewerSave(error.reason);
      // No accident makes a bomb with a sound checksum, and there may be thousands more before it.
      if (error instanceof Refusal && error.fault === 'too-large') throw error;
      reason = error instanceof Refusal ? error.reason : { code: 'readFailed', error: String(error) };
    }
  }
  throw new Refusal(reason);
}

function playOn(game: Game, head: Head, keyframe: Keyframe, log: Log): { run: Run; head: Head } {
  if (keyframe.entries > log.length || keyframe.entries < log.first) {
    // With its log gone, a keyframe is still a whole run: it goes on from there, in a segment of its own.
    const run = seek(game, keyframe, new Log(), keyframe.tick);
    run.log = new Log(Math.max(log.length, keyframe.entries));
    return { run, head: withNewSegment(head, run) };
  }
  const run = seek(game, keyframe, log, head.tick);
  run.log = log;
  // Older rules are kept, so the run is unbroken. Only a correction parts it from the commands that led here.
  const isBroken = isCorrectedSince(game, unseal(keyframe).rulesVersion, head.mode);
  return { run, head: isBroken ? withNewSegment(head, run) : head };
}

function withNewSegment(head: Head, run: Run): Head {
  const segment = { rulesVersion: run.game.rulesVersion, start: { keyframe: run.keyframe() } };
  return { ...head, segments: [...head.segments, segment] };
}
