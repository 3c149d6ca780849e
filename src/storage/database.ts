/** The IndexedDB database, shared by the page (which reads) and the worker (which writes). */
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Schema } from './schema.ts';
import { DATABASE_VERSION, upgradeDatabase } from './upgrades/database.ts';

const NAME = 'holdout';
/** Safari can leave a request to open unanswered for ever. */
const OPEN_TIMEOUT_MS = 8000;

const STORES = [
  'slots',
  'heads',
  'batches',
  'keyframes',
  'records',
  'bin',
  'golds',
  'searches',
  'publishing',
  'outbox',
] as const;

export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | null = null;
let outdated = false;

/** Whether a newer version of the app has upgraded the database, which this one can then never open. */
export function isOutdated(): boolean {
  return outdated;
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = null;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>(NAME, DATABASE_VERSION, {
    upgrade(_database, oldVersion, _newVersion, transaction) {
      // A failure reaches the caller through `opening`.
      transaction.done.catch(() => undefined);
      void upgradeDatabase(transaction, oldVersion);
    },
    // A newer version of the app wants to upgrade: step aside.
    blocking: disconnect,
    terminated: disconnect,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('The database did not open'));
      // Left open, a connection that comes late would block every upgrade.
      void opening.then((late) => late.close(), reject);
    }, OPEN_TIMEOUT_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** iOS closes connections behind a backgrounded app, so a failure gets one more try on a new one. */
async function withDatabase<Answer>(
  work: (database: IDBPDatabase<Schema>) => Promise<Answer>,
): Promise<Answer> {
  const attempt = async (): Promise<Answer> => {
    try {
      return await work(await (connection ??= connect()));
    } catch (error) {
      outdated ||= error instanceof Error && error.name === 'VersionError';
      disconnect();
      throw error;
    }
  };
  return connection ? attempt().catch(attempt) : attempt();
}

/** WebKit freezes a page that it keeps for Back, and an open transaction would block every later visit. */
function untilPageIsLeft(transaction: Reading | Writing): Promise<void> {
  const abort = ({ persisted }: PageTransitionEvent): void => {
    try {
      if (persisted) transaction.abort();
    } catch {
      // It is already ending.
    }
  };
  globalThis.window?.addEventListener('pagehide', abort);
  return transaction.done.finally(() => globalThis.window?.removeEventListener('pagehide', abort));
}

export function reading<Answer>(work: (transaction: Reading) => Promise<Answer>): Promise<Answer> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    return (await Promise.all([untilPageIsLeft(transaction), work(transaction)]))[1];
  });
}

/** If `work` throws, none of it is stored. */
export function writing<Answer>(
  durability: IDBTransactionDurability,
  work: (transaction: Writing) => Promise<Answer>,
): Promise<Answer> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability });
    const working = work(transaction).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, untilPageIsLeft(transaction)]))[0];
  });
}

/** The keys of a run's batches or keyframes, up to and including `last`. */
export function rowsOf(runId: string, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([runId, -Infinity], [runId, last]);
}
