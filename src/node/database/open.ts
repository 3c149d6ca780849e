/** Opens a SQLite file or a PostgreSQL database, and brings its schema up to date. */
import { causeOf, CommandError } from '../faults.ts';
import type { Database } from './tables.ts';

/** Also what was meant as one and is mistyped, which must not become the name of a new file. */
export function isAddress(place: string): boolean {
  return /^(postgres(ql)?|sqlite3?|file):|:\/\//i.test(place);
}

/** `place` is a file's path or a `postgres://` address. Throws a `CommandError`, which never holds a password. */
export async function openDatabase(place: string): Promise<Database> {
  const isPostgres = /^postgres(ql)?:\/\//.test(place) && URL.canParse(place);
  if (!isPostgres && isAddress(place))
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
