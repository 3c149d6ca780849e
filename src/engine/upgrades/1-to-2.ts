/** Format 2 of heads and records tells a run's past: whose life it is, how it went, and what it inherited. */
import { isObject } from '../../sim/schemas.ts';
import type { Row } from './steps.ts';

/** An import gave a run that had gone another way the original's id, with a fingerprint after it. */
const FORK = /~[0-9a-f]{16}$/;

function pastOf({ id }: Row, moment: string): Row {
  return {
    life: String(id).replace(FORK, ''),
    // Only the very same moment is known to be related.
    history: { stretches: [{ id: moment, seconds: 0, commands: 0 }], sealed: true },
    challenge: null,
    daily: null,
    track: { stepSeconds: 5, scores: [] },
  };
}

/** A run that starts at a keyframe inherited the time before it. Any other copy did not note when it was made. */
function inheritedShare({ segments, tick }: Row): number {
  const first: unknown = Array.isArray(segments) ? segments[0] : null;
  const keyframe = isObject(first) && isObject(first.start) ? first.start.keyframe : null;
  return isObject(keyframe) ? Math.min(1, Number(keyframe.tick) / Number(tick) || 0) : 1;
}

export function headTo2({ parent, ...head }: Row): Row {
  const isCopy = parent !== null;
  const inheritedSeconds = isCopy ? Number(head.seconds) * inheritedShare(head) : 0;
  return { ...head, ...pastOf(head, `saved-${head.tick}-${head.savedAt}`), isCopy, inheritedSeconds };
}

export function recordTo2(record: Row): Row {
  const hasParent = String(record.id).includes('~');
  return {
    ...record,
    ...pastOf(record, `ended-${record.hash}`),
    isCopy: hasParent && !record.ranked,
    inheritedSeconds: hasParent ? record.seconds : 0,
    expired: false,
  };
}
