import type { WholeRun } from '../engine/whole-run.ts';
import { isObject } from '../sim/schemas.ts';
import { reading, type Reading, type Writing } from './database.ts';
import type { Backup } from './formats/backup-file.ts';
import { readRun } from './whole-runs.ts';

/** Every stored run's id, with its game and the slot that it is in. */
export async function listRuns(
  transaction: Reading | Writing,
): Promise<Pick<WholeRun, 'id' | 'game' | 'slot'>[]> {
  const runs = new Map<string, Pick<WholeRun, 'id' | 'game' | 'slot'>>();
  for await (const { key: id, value: head } of transaction.objectStore('heads')) {
    if (isObject(head) && typeof head.game === 'string') runs.set(id, { id, game: head.game, slot: null });
  }
  for await (const { key, value } of transaction.objectStore('slots')) {
    if (value.runId !== null) runs.set(value.runId, { id: value.runId, game: key[0], slot: key[1] });
  }
  return [...runs.values()];
}

/** All of the database, from one transaction. */
export function readEverything(): Promise<Pick<Backup, 'runs' | 'records'>> {
  return reading(async (transaction) => {
    const runs = await Promise.all((await listRuns(transaction)).map((run) => readRun(transaction, run)));
    const rows = await transaction.objectStore('records').getAll();
    const records = rows
      .filter(isObject)
      .map((row) => ({ ...row, id: String(row.id), game: String(row.game) }));
    return { runs, records };
  });
}
