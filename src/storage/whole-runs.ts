/** Reads and writes whole runs, and finds slots for them, inside a transaction. */
import { copyId, type WholeRun } from '../engine/whole-run.ts';
import { isObject } from '../sim/schemas.ts';
import { rowsOf, type Reading, type Writing } from './database.ts';
import { deleteRun } from './retention.ts';
import { spareSlot } from './slot-names.ts';

/** Where a run is kept. */
export type Place = Pick<WholeRun, 'id' | 'game' | 'slot' | 'deletedAt'>;

/** No tab has this name, so one that was playing the slot is turned away at its next write. */
const NOBODY = 'nobody';

export function newCopyId(parent: string): string {
  return copyId(parent, crypto.getRandomValues(new Uint32Array(2)).join('-'));
}

/** Every stored run, by its id. */
export async function listRuns(transaction: Reading | Writing): Promise<Map<string, Place>> {
  const runs = new Map<string, Place>();
  for await (const { key: id, value: head } of transaction.objectStore('heads')) {
    if (isObject(head) && typeof head.game === 'string') runs.set(id, { id, game: head.game, slot: null });
  }
  for await (const { key: id, value } of transaction.objectStore('bin'))
    runs.set(id, { id, slot: null, ...value });
  for await (const { key, value } of transaction.objectStore('slots')) {
    if (value.runId !== null) runs.set(value.runId, { id: value.runId, game: key[0], slot: key[1] });
  }
  return runs;
}

export async function readRun(
  transaction: Reading | Writing,
  place: Place,
  { keyframes = true } = {},
): Promise<WholeRun> {
  const { id } = place;
  const numbered = async (name: 'batches' | 'keyframes'): Promise<WholeRun['batches']> => {
    const store = transaction.objectStore(name);
    const [keys, rows] = await Promise.all([store.getAllKeys(rowsOf(id)), store.getAll(rowsOf(id))]);
    return keys.map(([, number], index) => [number, rows[index]]);
  };
  const head = await transaction.objectStore('heads').get(id);
  return {
    ...place,
    head,
    batches: await numbered('batches'),
    keyframes: keyframes ? await numbered('keyframes') : [],
  };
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
  const { id, game, slot, deletedAt, head } = run;
  await deleteRun(transaction, id);
  await transaction.objectStore('heads').put(isObject(head) && slot !== null ? { ...head, slot } : head, id);
  for (const name of ['batches', 'keyframes'] as const) {
    await Promise.all(run[name].map(([number, row]) => transaction.objectStore(name).put(row, [id, number])));
  }
  if (slot !== null) await fillSlot(transaction, game, slot, id);
  else if (deletedAt !== undefined) await transaction.objectStore('bin').put({ game, deletedAt }, id);
}
