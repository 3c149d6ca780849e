/** The replays of ended runs. */
import * as v from 'valibot';
import { keyframeSchema, type Keyframe } from '../engine/keyframe.ts';
import { joinBatches } from '../engine/log.ts';
import type { Replay } from '../engine/replay.ts';
import { checksumOf, copyMarkOf, isWhole, withEntries } from '../engine/segment.ts';
import { datedKeyframeSchema, readHead, readRecord } from '../engine/store.ts';
import type { JsonObject, Summary } from '../sim/game.ts';
import { reading, rowsOf, writing } from './database.ts';
import { writeReplayFile } from './formats/replay-file.ts';
import { deleteRun } from './retention.ts';

export interface StoredReplay {
  replay: Replay;
  keyframes: Keyframe[];
  /** How the run stood at each keyframe. */
  moments: { tick: number; marks: Summary['marks'] }[];
}

/** Null for a replay that is no longer kept. */
export async function loadStoredReplay(runId: string): Promise<StoredReplay | null> {
  const [headRow, recordRow, batches, rows] = await reading((transaction) =>
    Promise.all([
      transaction.objectStore('heads').get(runId),
      transaction.objectStore('records').get(runId),
      transaction.objectStore('batches').getAll(rowsOf(runId)),
      transaction.objectStore('keyframes').getAll(rowsOf(runId)),
    ]),
  );
  const log = joinBatches(batches);
  const [head, record] = [readHead(headRow), readRecord(recordRow)];
  if (!head || !record || !isWhole(head.segments, log)) return null;
  const result = { outcome: record.outcome, tick: head.tick, score: record.summary.score, hash: record.hash };
  const segments = withEntries(head.segments, log);
  const replay = { game: head.game, seed: head.seed, result, checksum: checksumOf(segments), segments };
  return {
    replay: { ...replay, ...copyMarkOf({ ...head, isCopy: record.isCopy }) },
    keyframes: rows.filter((row) => v.is(keyframeSchema, row)),
    moments: rows
      .filter((row) => v.is(datedKeyframeSchema, row))
      .map(({ tick, summary }) => ({ tick, marks: summary.marks })),
  };
}

export async function exportStoredReplay(runId: string): Promise<string | null> {
  const stored = await loadStoredReplay(runId);
  return stored && writeReplayFile(stored.replay);
}

/** A game's stored runs by id: whether each is pinned, and its setup unless it began as a copy. */
export async function listKept(game: string): Promise<Map<string, Kept>> {
  const rows: unknown[] = await reading((transaction) =>
    transaction.objectStore('heads').index('game').getAll(game),
  ).catch(() => []);
  const heads = rows.flatMap((row) => readHead(row) ?? []);
  return new Map(
    heads.map(({ id, pinned, isCopy, segments: [first] }) => {
      const setup = first && !isCopy && 'setup' in first.start ? first.start.setup : null;
      return [id, { pinned, setup }];
    }),
  );
}

export interface Kept {
  pinned: boolean;
  setup: JsonObject | null;
}

/** The run's record stays. */
export function deleteReplay(runId: string): Promise<void> {
  return writing('strict', async (transaction) => {
    if ((await transaction.objectStore('records').count(runId)) > 0) await deleteRun(transaction, runId);
  });
}

/** A pinned run keeps its replay for good. */
export function pinReplay(runId: string, pinned: boolean): Promise<void> {
  return writing('strict', async (transaction) => {
    const heads = transaction.objectStore('heads');
    const head = readHead(await heads.get(runId));
    if (head) await heads.put({ ...head, pinned }, runId);
  });
}
