/** A SQLite file. Its calls hold the thread that the rooms run on, so none of them may wait for a lock. */
import { Kysely, SqliteDialect, SqliteDriver, type DatabaseConnection, type SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';
import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../faults.ts';
import { migrate } from './migrations.ts';
import type { Database } from './tables.ts';

/** How long another program may hold the file before it counts as away. */
const LOCKED_MS = 2000;
const RETRY_MS = 10;

/** A confirmed score is on the disk, and what is erased is overwritten. */
const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'foreign_keys = on', 'secure_delete = on'];
/** Room for a large board's tallies, and the upper levels of its indexes. */
const CACHE_KIB = 65_536;

/**
 * Takes the write lock by itself, before any statement that needs it: libsql leaves a prepared statement that has met
 * a lock unfinished, and its connection can then commit nothing.
 */
class LockingDriver extends SqliteDriver {
  private giveUpMs = 0;

  constructor(private readonly file: Sqlite.Database) {
    super({ database: adapt(file) });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    // Counted from here, so that those who queue behind a locked file do not each wait in turn.
    const giveUpMs = performance.now() + LOCKED_MS;
    const connection = await super.acquireConnection();
    this.giveUpMs = giveUpMs;
    return {
      executeQuery: (query) =>
        this.file.inTransaction || query.sql.startsWith('select')
          ? connection.executeQuery(query)
          : this.alone(() => connection.executeQuery(query)),
      streamQuery: (query, rows) => connection.streamQuery(query, rows),
    };
  }

  override async beginTransaction(): Promise<void> {
    try {
      this.file.exec('begin immediate');
    } catch (error) {
      if (!String(codeOf(error)).startsWith('SQLITE_BUSY') || performance.now() > this.giveUpMs) throw error;
      await sleep(RETRY_MS);
      await this.beginTransaction();
    }
  }

  /** SQLite ends a transaction by itself after some faults, such as a full disk. */
  override async rollbackTransaction(): Promise<void> {
    if (this.file.inTransaction) this.file.exec('rollback');
  }

  private async alone<Result>(change: () => Promise<Result>): Promise<Result> {
    await this.beginTransaction();
    try {
      const result = await change();
      this.file.exec('commit');
      return result;
    } finally {
      await this.rollbackTransaction();
    }
  }
}

function adapt(file: Sqlite.Database): SqliteDatabase {
  return {
    close() {
      // libsql leaves the log as it is, and a copy of a stopped server's file alone would then lack its last scores.
      file.exec('pragma wal_checkpoint(truncate)');
      file.close();
    },
    prepare(text) {
      const statement = file.prepare(text);
      // libsql leaves out the `reader` by which Kysely tells a query from a change.
      return {
        reader: statement.columns().length > 0,
        all: (values) => statement.all(values),
        run: (values) => statement.run(values),
        iterate: (values) => statement.iterate(values),
      };
    },
  };
}

/** SQLite's own words for these are a number, and it would open a read-only file and fail at the first score. */
function checkWritable(path: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    throw ['EEXIST', 'ENOTDIR'].includes(String(codeOf(error))) ? new Error('a file is in the way') : error;
  }
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error('it is a folder');
  for (const place of found ? [path, dirname(path)] : [dirname(path)]) accessSync(place, constants.W_OK);
}

export async function openSqlite(path: string): Promise<Database> {
  checkWritable(path);
  const file = new Sqlite(path);
  for (const pragma of [`busy_timeout = ${LOCKED_MS}`, `cache_size = -${CACHE_KIB}`, ...PRAGMAS])
    file.exec(`pragma ${pragma}`);
  const dialect = new SqliteDialect({ database: adapt(file) });
  dialect.createDriver = () => new LockingDriver(file);
  const db: Database = new Kysely({ dialect });
  // Kysely gives SQLite's migrations neither a lock nor a transaction.
  file.exec('begin immediate');
  await migrate(db, 'blob');
  file.exec('commit');
  file.exec('pragma busy_timeout = 0');
  return db;
}
