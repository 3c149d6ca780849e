/** Deleted saves. Each can be restored for a time, and then leaves a record, so that what it earned is kept. */
import * as v from 'valibot';
import { keyframeSchema, unseal } from '../engine/keyframe.ts';
import { FULL_SPEED } from '../engine/log.ts';
import { identityOf } from '../engine/record.ts';
import type { RunRecord } from '../engine/session.ts';
import { isNewerHead, readHead, RECORD_FORMAT, type Head, type SlotKey } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { Refusal } from '../sim/refusal.ts';
import { reading, writing } from './database.ts';
import { deleteRun } from './retention.ts';
import { BIN_MS } from './slot-names.ts';
import { fillSlot, freeSlot, readRun, runIdIn, writeRun } from './whole-runs.ts';

/** Does nothing if the slot has come to hold another run. */
export function deleteSave({ game, slot, runId }: SlotKey & { runId: string }, nowMs: number): Promise<void> {
  return writing('strict', async (transaction) => {
    if ((await runIdIn(transaction, game, slot)) !== runId) return;
    await transaction.objectStore('bin').put({ game, deletedAt: nowMs }, runId);
    await fillSlot(transaction, game, slot, null);
  });
}

/** Back to the slot that it left, or else the first free one of `slots`. */
export function restoreSave(id: string, slots: readonly string[]): Promise<void> {
  return writing('strict', async (transaction) => {
    const row = await transaction.objectStore('bin').get(id);
    if (!row) return;
    const run = await readRun(transaction, { id, game: row.game, slot: null });
    const former = readHead(run.head)?.slot;
    // A save that was deleted under database version 1 names the bin as its slot.
    const slot = await freeSlot(
      transaction,
      run.game,
      former && former !== 'deleted' ? [former, ...slots] : slots,
    );
    await writeRun(transaction, { ...run, slot });
  });
}

function slowestPercentOf({ keyframes }: WholeRun): number {
  for (const [, row] of keyframes.toReversed()) {
    try {
      if (v.is(keyframeSchema, row)) return unseal(row).slowestPercent;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.fault === 'too-large') break;
    }
  }
  return FULL_SPEED;
}

function expiredRecord(head: Head, speedPercent: number): RunRecord {
  const { game, mode, seed, seconds, summary, progress, track } = head;
  return {
    ...{ kind: 'holdout-record', format: RECORD_FORMAT, ...identityOf(head) },
    ...{ game, mode, seed, seconds, summary, progress, track, speedPercent },
    ...{ outcome: 'running', expired: true, hash: '', endedAt: head.savedAt },
    rulesVersion: Math.min(...head.segments.map(({ rulesVersion, begunUnder = rulesVersion }) => begunUnder)),
  };
}

/** Ends the saves whose time is up. One that is newer than the app is left for the app that can read it. */
export async function emptyBin(nowMs: number): Promise<void> {
  const isDue = ({ deletedAt }: { deletedAt: number }): boolean => nowMs - deletedAt >= BIN_MS;
  if (!(await reading((transaction) => transaction.objectStore('bin').getAll())).some(isDue)) return;
  await writing('strict', async (transaction) => {
    for await (const { key: id, value } of transaction.objectStore('bin')) {
      if (!isDue(value)) continue;
      const run = await readRun(transaction, { id, game: value.game, slot: null });
      if (isNewerHead(run.head)) continue;
      const head = readHead(run.head);
      if (head) await transaction.objectStore('records').put(expiredRecord(head, slowestPercentOf(run)), id);
      await deleteRun(transaction, id);
    }
  });
}
