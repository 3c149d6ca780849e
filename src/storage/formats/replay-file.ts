import * as v from 'valibot';
import { keyframeSchema } from '../../engine/keyframe.ts';
import { entrySchema, MOST_TICKS } from '../../engine/log.ts';
import type { Replay } from '../../engine/replay.ts';
import { scoreTrackSchema } from '../../engine/score-track.ts';
import { parse } from '../../sim/refusal.ts';
import { amount, count, jsonObject, real, seed, whole } from '../../sim/schemas.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { readEnvelope, writeEnvelope, type FileKind } from './envelope.ts';

export const REPLAY_FILE: FileKind = {
  kind: 'holdout-replay',
  format: 1,
  subject: 'replay',
  mostBytes: 32e6,
};

const keyframeInFile = v.object({
  ...keyframeSchema.entries,
  bytes: v.pipe(v.string(), v.base64(), v.transform(fromBase64)),
});

const replaySchema = v.object({
  game: v.string(),
  seed,
  result: v.object({
    outcome: v.picklist(['running', 'won', 'lost']),
    tick: whole(0, MOST_TICKS),
    score: real,
    hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  }),
  checksum: v.optional(v.string()),
  isCopy: v.optional(v.boolean()),
  pace: v.optional(v.object({ seconds: amount, track: scoreTrackSchema })),
  segments: v.pipe(
    v.array(
      v.object({
        rulesVersion: count,
        begunUnder: v.optional(count),
        start: v.union([v.object({ setup: jsonObject }), v.object({ keyframe: keyframeInFile })]),
        entries: v.array(entrySchema),
      }),
    ),
    v.minLength(1),
  ),
});

export function writeReplayFile(replay: Replay): string {
  const segments = replay.segments.map((segment) => {
    if ('setup' in segment.start) return segment;
    const { keyframe } = segment.start;
    return { ...segment, start: { keyframe: { ...keyframe, bytes: toBase64(keyframe.bytes) } } };
  });
  return writeEnvelope(REPLAY_FILE, { ...replay, segments });
}

export function replayIn(envelope: unknown): Replay {
  return parse(replaySchema, envelope, 'replay');
}

export function readReplayFile(file: Uint8Array | string): Replay {
  return replayIn(readEnvelope(REPLAY_FILE, file));
}
