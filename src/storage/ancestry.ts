/** Tells an earlier moment of a run from a run that has gone another way. */
import * as v from 'valibot';
import { joinBatches, type Log } from '../engine/log.ts';
import { headSchema } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';

const logOf = ({ batches }: WholeRun): Log => joinBatches(batches.map(([, batch]) => batch));

/** Names what has been played, whenever it was saved. */
export function fingerprintOf(run: WholeRun): string {
  const log = logOf(run);
  const played = v.is(headSchema, run.head)
    ? [run.head.tick, log.length, log.slice(0)]
    : [run.head ?? null, run.keyframes];
  return hash(encode([run.id, played]));
}

/** True only where the logs show that `later` is `earlier`, or was played on from it. */
export function leadsTo(earlier: WholeRun, later: WholeRun): boolean {
  if (!v.is(headSchema, earlier.head) || !v.is(headSchema, later.head)) {
    return fingerprintOf(earlier) === fingerprintOf(later);
  }
  const [past, future] = [logOf(earlier), logOf(later)];
  // A run that keeps no replay forgets its old commands, and with them the proof.
  if (earlier.head.tick > later.head.tick || past.length > future.length || future.first > past.length)
    return false;
  const from = Math.max(past.first, future.first);
  const [next] = future.slice(past.length);
  const agree = hash(encode(past.slice(from))) === hash(encode(future.slice(from, past.length)));
  return agree && (!next || next[0] >= earlier.head.tick);
}
