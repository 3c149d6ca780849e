import * as v from 'valibot';
import { encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';
import { count, jsonObject } from '../sim/schemas.ts';
import { keyframeSchema } from './keyframe.ts';
import type { Entry, Log } from './log.ts';

/** An unbroken stretch of a run. It starts from the run's seed, or from a keyframe. */
export const segmentSchema = v.object({
  /** The version that played its first tick. */
  rulesVersion: count,
  /** For a run started from an old link: the earlier version whose figures it keeps. */
  begunUnder: v.optional(count),
  start: v.union([v.object({ setup: jsonObject }), v.object({ keyframe: keyframeSchema })]),
});

export type Segment = v.InferOutput<typeof segmentSchema>;

export type LoggedSegment = Segment & { entries: Entry[] };

export function firstEntry({ start }: Segment): number {
  return 'keyframe' in start ? start.keyframe.entries : 0;
}

/** Whether the log reaches back to where the run began. */
export function isWhole([first]: readonly Segment[], log: Log): boolean {
  return log.first <= (first ? firstEntry(first) : 0);
}

/** What a replay says of a copy that has its original's whole log. One that starts at a keyframe shows it anyway. */
export function copyMarkOf(head: { isCopy: boolean; segments: readonly Segment[] }): { isCopy?: true } {
  return head.isCopy && 'setup' in (head.segments[0]?.start ?? {}) ? { isCopy: true } : {};
}

/** Gives each segment its part of the log. */
export function withEntries(segments: readonly Segment[], log: Log): LoggedSegment[] {
  return segments.map((segment, index) => {
    const next = segments[index + 1];
    return { ...segment, entries: log.slice(firstEntry(segment), next && firstEntry(next)) };
  });
}

export function checksumOf(segments: readonly LoggedSegment[]): string {
  return hash(encode(segments.map(({ entries }) => entries)));
}
