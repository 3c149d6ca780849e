/** Tells an earlier moment of a run from a run that has gone another way. */
import { precedes } from '../engine/history.ts';
import type { RunRecord } from '../engine/session.ts';
import type { Head } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';
import { logOf } from './slim-run.ts';

/** A run as one device or one file has it. An expired run was deleted, and has only its record left. */
export type Version =
  | { state: 'live' | 'deleted'; facts: Head; run: WholeRun }
  | { state: 'ended' | 'expired'; facts: RunRecord; run: WholeRun | null };

/** Null where the commands that would tell have been forgotten or dropped. */
function logsShow(earlier: Version, later: Version): boolean | null {
  if (!earlier.run || !later.run || !('tick' in earlier.facts)) return null;
  const [past, future] = [logOf(earlier.run), logOf(later.run)];
  const from = Math.max(past.first, future.first);
  if (from >= past.length) return null;
  if (hash(encode(past.slice(from))) !== hash(encode(future.slice(from, past.length)))) return false;
  const [next] = future.slice(past.length, past.length + 1);
  return !next || next[0] >= earlier.facts.tick;
}

/** True only where it can be shown that `later` is `earlier`, or was played on from it. */
export function leadsTo(earlier: Version, later: Version): boolean {
  if (earlier.state === 'ended') return later.state === 'ended' && earlier.facts.hash === later.facts.hash;
  // An idle run's log also tells who looked in on it, which its history leaves out.
  if (earlier.facts.history.awaySeconds && precedes(earlier.facts, later.facts)) return true;
  if (earlier.facts.seconds > later.facts.seconds) return false;
  return logsShow(earlier, later) ?? precedes(earlier.facts, later.facts);
}
