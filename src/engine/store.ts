/** What the engine stores, and what it needs of a store. */
import * as v from 'valibot';
import { parse } from '../sim/refusal.ts';
import { amount, count, isObject, jsonObject, real, seed } from '../sim/schemas.ts';
import { awaySchema } from './away.ts';
import { dailyTrySchema } from './daily-schemas.ts';
import { historySchema } from './history.ts';
import { keyframeSchema, type Keyframe } from './keyframe.ts';
import type { Entry } from './log.ts';
import { scoreTrackSchema } from './score-track.ts';
import { segmentSchema } from './segment.ts';
import type { RunRecord } from './session.ts';
import { headTo2, recordTo2 } from './upgrades/1-to-2.ts';
import { upgrade, type Steps } from './upgrades/steps.ts';

export const SAVE_FORMAT = 2;
export const RECORD_FORMAT = 2;
const HEAD_STEPS: Steps = [headTo2];
const RECORD_STEPS: Steps = [recordTo2];

export function isNewerHead(head: unknown): head is { format: number } {
  return isObject(head) && typeof head.format === 'number' && head.format > SAVE_FORMAT;
}

const summarySchema = v.object({
  score: real,
  marks: v.record(v.string(), v.union([v.string(), real])),
  assists: v.array(v.string()),
  stats: jsonObject,
  twists: v.optional(v.array(v.string())),
});

const progressSchema = v.object({
  counts: v.record(v.string(), real),
  bests: v.record(v.string(), real),
  unlocks: v.array(v.string()),
});

const identitySchema = v.object({
  id: v.string(),
  /** The same for one run on every device, however its ways have parted. A copy made on purpose has its own. */
  life: v.string(),
  ranked: v.boolean(),
  /** True for a run that was copied, taken over, brought back from before its end, or not picked as the ranked one. */
  isCopy: v.boolean(),
  /** The game time that another run had already played. */
  inheritedSeconds: amount,
  history: historySchema,
  /** The code of the challenge that the run answers. */
  challenge: v.nullable(v.string()),
  /** Null too for a daily run of the first release, which only its seed tells. */
  daily: v.nullable(dailyTrySchema),
});

/** What a run's record takes over from its head. */
export type Identity = v.InferOutput<typeof identitySchema>;

const runFields = {
  ...identitySchema.entries,
  game: v.string(),
  mode: v.string(),
  seed,
  track: scoreTrackSchema,
};

/** All of a stored run but its log and keyframes. Every write replaces it. */
const headSchema = v.object({
  kind: v.literal('holdout-run'),
  format: v.literal(SAVE_FORMAT),
  ...runFields,
  slot: v.string(),
  /** A pinned run keeps its replay. */
  pinned: v.boolean(),
  segments: v.pipe(v.array(segmentSchema), v.minLength(1)),
  tick: count,
  seconds: amount,
  away: awaySchema,
  summary: summarySchema,
  progress: progressSchema,
  savedAt: real,
});

export type Head = Omit<v.InferOutput<typeof headSchema>, 'summary' | 'progress'> &
  Pick<RunRecord, 'summary' | 'progress'>;

const recordSchema: v.GenericSchema<RunRecord> = v.object({
  kind: v.literal('holdout-record'),
  format: v.literal(RECORD_FORMAT),
  ...runFields,
  rulesVersion: count,
  outcome: v.picklist(['running', 'won', 'lost']),
  expired: v.boolean(),
  endedByHost: v.exactOptional(v.literal(true)),
  seconds: amount,
  hash: v.string(),
  speedPercent: count,
  summary: summarySchema,
  progress: progressSchema,
  endedAt: real,
});

/** Every stored head is read through this. Null for one that is damaged, or newer than the app. */
export function readHead(row: unknown): Head | null {
  const head = upgrade(row, HEAD_STEPS);
  return v.is(headSchema, head) ? head : null;
}

/** The same, but it throws a `Refusal` that names the fault. */
export function parseHead(row: unknown): Head {
  return parse(headSchema, upgrade(row, HEAD_STEPS), 'save');
}

/** Every stored record is read through this. Null for one that is damaged, or newer than the app. */
export function readRecord(row: unknown): RunRecord | null {
  const record = upgrade(row, RECORD_STEPS);
  return v.is(recordSchema, record) ? record : null;
}

export function parseRecord(row: unknown): RunRecord {
  return parse(recordSchema, upgrade(row, RECORD_STEPS), 'record');
}

/** A stored keyframe says when it was made and how the run stood, so that it can be offered as an earlier copy. */
export const datedKeyframeSchema = v.object({
  ...keyframeSchema.entries,
  savedAt: real,
  summary: summarySchema,
});

export type DatedKeyframe = Keyframe & Pick<Head, 'savedAt' | 'summary'>;

/** A stretch of the log, and the place of its first entry. */
export interface Batch {
  first: number;
  entries: Entry[];
}

/** A run's rows as they were found: nothing in them is trusted yet. Both lists are in rising order. */
export interface StoredRun {
  head: unknown;
  batches: unknown[];
  keyframes: unknown[];
}

export interface SlotKey {
  game: string;
  slot: string;
}

/** Everything in one write is stored, or nothing is. */
export interface Write {
  head: Head;
  /** The write goes through only if the slot belongs to one of these, and leaves it with the first. */
  owners: readonly [string, ...string[]];
  batch: Batch;
  keyframe: DatedKeyframe | null;
  /** By their ticks. */
  dropKeyframes: readonly number[];
  /** Batches that end before this place in the log are dropped. */
  dropEntriesBefore: number;
  /** Ends the run, and empties its slot. */
  record: RunRecord | null;
  /** The record that the slot's earlier run leaves. */
  replaces: RunRecord | null;
}

export interface Store {
  /** From now on, any other owner's writes to the slot are turned away. */
  claim(key: SlotKey, owner: string): Promise<void>;
  /** Rejects with a `NewerSave` if the whole store is newer than the app. */
  read(key: SlotKey): Promise<{ owner: string | null; run: StoredRun | null }>;
  /** Answers `taken` to a writer that no longer owns the slot, and rejects if storage fails. */
  write(write: Write): Promise<'saved' | 'taken'>;
}
