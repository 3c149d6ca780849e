/** The steps from an empty database to today's. A step is never changed once it is released. */
import type { IDBPTransaction, StoreNames } from 'idb';
import type { Schema } from '../schema.ts';

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

function createStores({ db }: Upgrading): void {
  for (const name of ['slots', 'batches', 'keyframes'] as const) db.createObjectStore(name);
  for (const name of ['heads', 'records'] as const) db.createObjectStore(name).createIndex('game', 'game');
}

/** Version 1 kept each game's last deleted save in a slot named `deleted`. */
async function createBin(transaction: Upgrading): Promise<void> {
  const bin = transaction.db.createObjectStore('bin');
  for await (const row of transaction.objectStore('slots')) {
    const [game, slot] = row.key;
    if (slot !== 'deleted') continue;
    if (row.value.runId !== null) await bin.put({ game, deletedAt: Date.now() }, row.value.runId);
    await row.delete();
  }
}

async function to2(transaction: Upgrading): Promise<void> {
  for (const name of ['golds', 'searches', 'publishing', 'outbox'] as const)
    transaction.db.createObjectStore(name);
  await createBin(transaction);
}

const STEPS = [createStores, to2];

export const DATABASE_VERSION = STEPS.length;

/** If a step fails, the database stays whole at its old version. */
export async function upgradeDatabase(transaction: Upgrading, oldVersion: number): Promise<void> {
  try {
    for (const step of STEPS.slice(oldVersion)) await step(transaction);
  } catch {
    if (!transaction.error) transaction.abort();
  }
}
