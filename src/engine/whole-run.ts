/** A stored run as one value, to copy, export or import. Its rows are kept as they were found. */
import * as v from 'valibot';
import { amount, count } from '../sim/schemas.ts';
import { unseal, type Keyframe } from './keyframe.ts';
import { newIdentity } from './record.ts';
import type { Head, Identity } from './store.ts';

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const numberedRows = v.array(v.strictTuple([count, v.unknown()]));

export const wholeRunSchema = v.object({
  id: name,
  game: name,
  /** Null for a run that is in the bin, or has ended and is kept for its replay. */
  slot: v.nullable(name),
  /** Set for a run that is in the bin. */
  deletedAt: v.optional(amount),
  head: v.unknown(),
  /** By the place in the log where each ends. */
  batches: numberedRows,
  /** By tick. */
  keyframes: numberedRows,
});

export type WholeRun = v.InferOutput<typeof wholeRunSchema>;

/** A copy's id starts with that of the run it goes back to, so that their shared past counts once. */
export function lineageOf(id: string): string {
  return id.split('~', 1).join('');
}

/** The lineage of runs taken over from replay files. Their past may be anyone's, so they earn nothing. */
export const BORROWED = 'borrowed';

export function copyId(parent: string, suffix: string): string {
  return `${lineageOf(parent)}~${suffix}`;
}

/** The identity of a copy that is made on purpose, after `seconds` of the original. */
export function copyIdentity(id: string, seconds: number): Identity {
  return { ...newIdentity(id, false), isCopy: true, inheritedSeconds: seconds };
}

export function copyHead(head: Head, id: string): Head {
  return { ...head, ...copyIdentity(id, head.seconds), pinned: false };
}

/** A run that starts at a keyframe, with no past. */
export function runFromKeyframe(head: Head, keyframe: Keyframe): WholeRun {
  const { kind, format, tick, entries, checksum, bytes } = keyframe;
  const start = { keyframe: { kind, format, tick, entries, checksum, bytes } };
  const { id, game, slot, savedAt, summary } = head;
  return {
    ...{ id, game, slot },
    head: { ...head, tick, segments: [{ rulesVersion: unseal(keyframe).rulesVersion, start }] },
    // The empty batch tells where the log goes on.
    batches: [[entries, { first: entries, entries: [] }]],
    keyframes: [[tick, { ...keyframe, savedAt, summary }]],
  };
}
