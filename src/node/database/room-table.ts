import type { Kysely } from 'kysely';

/** A saved room. Times are milliseconds since 1970. */
export interface RoomRow {
  code: string;
  game: string;
  edition: string;
  /** The process that last ran it, which alone may save it. */
  owner: string;
  /** Where players reach that process, if it is one of several. */
  address: string | null;
  /** No other process may take the room before then. */
  leased: number;
  expires: number;
  /** JSON. It holds the seats' tokens only as hashes. */
  state: string;
}

export async function createRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('edition', 'text', (column) => column.notNull())
    .addColumn('owner', 'text', (column) => column.notNull())
    .addColumn('address', 'text')
    .addColumn('leased', 'double precision', (column) => column.notNull())
    .addColumn('expires', 'double precision', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
}
