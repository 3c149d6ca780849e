/** A PostgreSQL database, which several processes may share, and which may go away and come back. */
import { CompiledQuery, Kysely, PostgresDialect, type DatabaseConnection } from 'kysely';
import { Socket } from 'node:net';
import pg from 'pg';
import { migrate } from './migrations.ts';
import type { Database } from './tables.ts';

/** A database that has not answered by then is away, and the request is refused. */
const CONNECT_MS = 2000;
const SILENCE_MS = 5000;

/** The locks of a process whose machine has vanished would otherwise hold up the others for hours. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw("set idle_in_transaction_session_timeout = '30s'"));
}

/** pg's own `query_timeout` would hand the connection on to the next request, with its transaction half done. */
function cutWhenSilent(pool: pg.Pool): void {
  const allow = ({ connection: { stream } }: pg.PoolClient, ms: number): void => {
    if (!(stream instanceof Socket)) return;
    stream.setTimeout(ms).removeAllListeners('timeout');
    stream.once('timeout', () => stream.destroy(new Error(`no answer in ${ms / 1000} s`)));
  };
  pool.on('acquire', (client) => allow(client, SILENCE_MS)).on('release', (_, client) => allow(client, 0));
}

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
  // A lost connection fails its query, and the next takes a new one. Unheard, it would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
  await migrate(db, 'bytea').catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });
  // Only now, since a migration may take long.
  cutWhenSilent(pool);
  return db;
}
