/** The engine's store, in IndexedDB. */
import { NewerSave } from '../engine/restore.ts';
import type { RunRecord } from '../engine/session.ts';
import type { Store, Write } from '../engine/store.ts';
import { isOutdated, reading, rowsOf, writing, type Writing } from './database.ts';
import { queueEnded } from './outbox.ts';
import { deleteRun, pruneReplays } from './retention.ts';

async function storeRun(transaction: Writing, write: Write): Promise<void> {
  const { head, batch, keyframe, dropKeyframes, dropEntriesBefore } = write;
  const batches = transaction.objectStore('batches');
  const keyframes = transaction.objectStore('keyframes');
  await transaction.objectStore('heads').put(head, head.id);
  if (batch.entries.length > 0) await batches.put(batch, [head.id, batch.first + batch.entries.length]);
  // The last batch always stays: it tells a restored run where its log stands.
  if (dropEntriesBefore > 0) await batches.delete(rowsOf(head.id, dropEntriesBefore - 1));
  for (const tick of dropKeyframes) await keyframes.delete([head.id, tick]);
  if (keyframe) await keyframes.put(keyframe, [head.id, keyframe.tick]);
}

/** Stores the record of a run that another device hosted. It never replaces one. */
export function keepRecord(record: RunRecord): Promise<void> {
  return writing('strict', async (transaction) => {
    const records = transaction.objectStore('records');
    if ((await records.count(record.id)) === 0) await records.put(record, record.id);
  });
}

export const runStore: Store = {
  claim({ game, slot }, owner) {
    return writing('relaxed', async (transaction) => {
      const slots = transaction.objectStore('slots');
      const row = await slots.get([game, slot]);
      await slots.put({ owner, runId: row?.runId ?? null }, [game, slot]);
    });
  },

  read({ game, slot }) {
    return reading(async (transaction) => {
      const { owner = null, runId = null } = (await transaction.objectStore('slots').get([game, slot])) ?? {};
      if (runId === null) return { owner, run: null };
      const [head, batches, keyframes] = await Promise.all([
        transaction.objectStore('heads').get(runId),
        transaction.objectStore('batches').getAll(rowsOf(runId)),
        transaction.objectStore('keyframes').getAll(rowsOf(runId)),
      ]);
      return { owner, run: { head, batches, keyframes } };
    }).catch((error: unknown) => {
      throw isOutdated() ? new NewerSave({ code: 'newerStore' }) : error;
    });
  },

  write(write) {
    const { head, owners, record, replaces } = write;
    const records = [replaces, record].filter((ended) => ended !== null);
    return writing(records.length > 0 ? 'strict' : 'relaxed', async (transaction) => {
      // Checked inside the transaction, because a frozen tab can wake at any moment.
      const slots = transaction.objectStore('slots');
      const row = await slots.get([head.game, head.slot]);
      if (row && !owners.includes(row.owner)) return 'taken';

      await slots.put({ owner: owners[0], runId: record ? null : head.id }, [head.game, head.slot]);
      await storeRun(transaction, write);
      // A run that never scored has no replay worth a place among the latest.
      if (replaces?.summary.score === 0) await deleteRun(transaction, replaces.id);
      for (const ended of records) await transaction.objectStore('records').put(ended, ended.id);
      if (records.length > 0) {
        await queueEnded(transaction, records);
        await pruneReplays(transaction, head.game);
      }
      return 'saved';
    }).catch((error: unknown) => {
      // The run now belongs to the newer app, and whatever was played on here would be lost.
      if (isOutdated()) return 'taken';
      throw error;
    });
  },
};
