/** Reads and writes whole runs, and finds slots for them, inside a transaction. */
import type { WholeRun } from '../engine/whole-run.ts';
import { isObject } from '../sim/schemas.ts';
import { rowsOf, type Reading, type Writing } from './database.ts';
import { deleteRun } from './retention.ts';
import { spareSlot } from './slot-names.ts';

/** No tab has this name, so one that was playing the slot is turned away at its next write. */
const NOBODY = 'nobody';

export async function readRun(
  transaction: Reading | Writing,
  { id, game, slot }: Pick<WholeRun, 'id' | 'game' | 'slot'>,
): Promise<WholeRun> {
  const numbered = async (name: 'batches' | 'keyframes'): Promise<WholeRun['batches']> => {
    const store = transaction.objectStore(name);
    const [keys, rows] = await Promise.all([store.getAllKeys(rowsOf(id)), store.getAll(rowsOf(id))]);
    return keys.map(([, number], index) => [number, rows[index]]);
  };
  const head = await transaction.objectStore('heads').get(id);
  return { id, game, slot, head, batches: await numbered('batches'), keyframes: await numbered('keyframes') };
}

export async function runIdIn(
  transaction: Reading | Writing,
  game: string,
  slot: string,
): Promise<string | null> {
  return (await transaction.objectStore('slots').get([game, slot]))?.runId ?? null;
}

export async function fillSlot(
  transaction: Writing,
  game: string,
  slot: string,
  runId: string | null,
): Promise<void> {
  await transaction.objectStore('slots').put({ owner: NOBODY, runId }, [game, slot]);
}

/** The first of `wanted` that is empty, or else a spare one. */
export async function freeSlot(
  transaction: Writing,
  game: string,
  wanted: readonly string[],
): Promise<string> {
  for (let tried = 0; ; tried++) {
    const slot = wanted[tried] ?? spareSlot(tried - wanted.length + 1);
    if ((await runIdIn(transaction, game, slot)) === null) return slot;
  }
}

/** Replaces any rows under the run's id. */
export async function writeRun(transaction: Writing, run: WholeRun): Promise<void> {
  const { id, game, slot, head } = run;
  await deleteRun(transaction, id);
  await transaction.objectStore('heads').put(isObject(head) && slot !== null ? { ...head, slot } : head, id);
  for (const name of ['batches', 'keyframes'] as const) {
    await Promise.all(run[name].map(([number, row]) => transaction.objectStore(name).put(row, [id, number])));
  }
  if (slot !== null) await fillSlot(transaction, game, slot, id);
}
