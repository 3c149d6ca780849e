/** A run as a file carries it: without the keyframes that its commands can rebuild. */
import * as v from 'valibot';
import { keyframeSchema } from '../engine/keyframe.ts';
import { joinBatches, type Log } from '../engine/log.ts';
import { readHead } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { isSave } from './formats/backup-file.ts';

const ENTRIES_A_BATCH = 2000;
/** The one before the last is there in case the last is damaged. */
const LEAST_KEYFRAMES = 2;
/** Within this, a save also keeps its earlier copies. */
const KEYFRAME_BYTES = 1e6;

export function logOf({ batches }: WholeRun): Log {
  return joinBatches(batches.map(([, batch]) => batch));
}

/** An empty log still gets a batch, which tells where it goes on. */
function batchesOf(log: Log): WholeRun['batches'] {
  const batches: WholeRun['batches'] = [];
  for (let first = log.first; first < log.length || batches.length === 0; first += ENTRIES_A_BATCH) {
    const entries = log.slice(first, first + ENTRIES_A_BATCH);
    batches.push([first + entries.length, { first, entries }]);
  }
  return batches;
}

function newestKeyframes({ keyframes }: WholeRun): WholeRun['keyframes'] {
  let bytes = 0;
  const isKept = ([, row]: WholeRun['keyframes'][number], place: number): boolean => {
    bytes += v.is(keyframeSchema, row) ? row.bytes.length : 0;
    return place < LEAST_KEYFRAMES || bytes <= KEYFRAME_BYTES;
  };
  return keyframes.toReversed().filter(isKept).reverse();
}

/** A run that this version cannot read stays as it was found. */
export function slimRun(run: WholeRun): WholeRun {
  if (!readHead(run.head)) return run;
  return { ...run, batches: batchesOf(logOf(run)), keyframes: isSave(run) ? newestKeyframes(run) : [] };
}
