/** Opens a SQLite file or a PostgreSQL database, and brings its schema up to date. */
import { causeOf, CommandError } from '../faults.ts';
import type { Database } from './tables.ts';

/** `place` is a file's path or a `postgres://` address. Throws a `CommandError`, which never holds a password. */
export async function openDatabase(place: string): Promise<Database> {
  const isPostgres = /^postgres(ql)?:\/\//.test(place) && URL.canParse(place);
  if (!isPostgres && place.includes('://'))
    throw new CommandError('--database should be a file’s path, a postgres:// address, or none');
  try {
    if (isPostgres) return await (await import('./postgres.ts')).openPostgres(place);
    return await (await import('./sqlite.ts')).openSqlite(place);
  } catch (error) {
    throw new CommandError(
      `cannot use the database at ${isPostgres ? new URL(place).host : place}: ${causeOf(error)}`,
    );
  }
}
