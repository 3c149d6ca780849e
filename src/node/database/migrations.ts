/** The schema's steps, in the order of their names. A released step never changes: add another. */
import { Migrator, type CreateTableBuilder, type Kysely, type Migration } from 'kysely';
import type { Database } from './tables.ts';
import { createRooms } from './room-table.ts';
import { createArena } from './arena-tables.ts';

/** The one type that the two databases name differently. */
type Bytes = 'blob' | 'bytea';

async function createBoards({ schema }: Kysely<unknown>, bytes: Bytes): Promise<void> {
  const ofPlayer = (table: string): CreateTableBuilder<string, 'player'> =>
    schema
      .createTable(table)
      .addColumn('player', 'text', (column) => column.notNull().references('players.id').onDelete('cascade'));
  const steps = [
    schema
      .createTable('players')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('name', 'text', (column) => column.notNull()),
    schema.createTable('barred').addColumn('player', 'text', (column) => column.primaryKey()),
    ofPlayer('runs')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('replay', bytes, (column) => column.notNull()),
    schema.createIndex('runs_by_player').on('runs').column('player'),
    ofPlayer('fingerprints').addColumn('fingerprint', 'text', (column) => column.primaryKey()),
    schema.createIndex('fingerprints_by_player').on('fingerprints').column('player'),
    ofPlayer('entries')
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('run', 'text', (column) => column.notNull())
      .addColumn('behind', 'double precision', (column) => column.notNull())
      .addColumn('batch', 'integer', (column) => column.notNull())
      .addColumn('sent', 'double precision', (column) => column.notNull())
      .addPrimaryKeyConstraint('entries_key', ['player', 'board']),
    schema
      .createIndex('entries_in_order')
      .on('entries')
      .columns(['board', 'behind', 'batch', 'sent', 'run', 'player']),
    schema.createIndex('entries_by_run').on('entries').column('run'),
    schema
      .createTable('tallies')
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('family', 'double precision', (column) => column.notNull())
      .addColumn('least', 'double precision', (column) => column.notNull())
      .addColumn('entries', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('tallies_key', ['board', 'family', 'least']),
    schema
      .createTable('batches')
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('behind', 'double precision', (column) => column.notNull())
      .addColumn('batch', 'integer', (column) => column.notNull())
      .addColumn('entries', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('batches_key', ['board', 'behind', 'batch']),
  ];
  for (const step of steps) await step.execute();
}

function migrationsFor(bytes: Bytes): Record<string, Migration> {
  return {
    '001-boards': {
      async up(database) {
        await createBoards(database, bytes);
        await createRooms(database);
        await createArena(database, bytes);
      },
    },
  };
}

export async function migrate(db: Database, bytes: Bytes): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(bytes) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (/previously executed migration/.test(String(error)))
    throw new Error('a newer Holdout has used it, and it is left as it is');
  if (error) throw error;
}
