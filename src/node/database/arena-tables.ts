/** The online Arena's rows. Each goes when its player does, and a duel when either of its two does. */
import { sql, type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely } from 'kysely';

interface Showing {
  /** The game's JSON. */
  label: string;
  season: string;
  wins: number;
  losses: number;
}

export interface ArenaTables {
  /**
   * A hero who is withdrawn has no `card`, and keeps its rating. `due` is when it next looks for a rival: null
   * while it is withdrawn or resting. `idle` is when it last fought, and `seen` when its player last looked.
   */
  heroes: Showing &
    Record<'id' | 'player' | 'game' | 'birth', string> &
    Record<'worth' | 'mu' | 'sigma' | 'idle' | 'seen', number> & { card: string | null; due: number | null };
  /** A hero's line in a season in which it has fought. */
  standings: Showing & { game: string; hero: string; rating: number };
  /** `one` and `other` are players, `labels` is their heroes' as a JSON pair, and `play` is gzipped JSON. */
  duels: { id: string; at: number; one: string; other: string; labels: string; play: Uint8Array };
  /** One hero's side of a duel. It says nothing of the rival, and so outlives them. */
  results: { hero: string; duel: string; at: number; side: 0 | 1; won: 0 | 1; change: number };
}

export async function createArena({ schema }: Kysely<unknown>, bytes: 'blob' | 'bytea'): Promise<void> {
  const needed = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  const goesWith = (owner: string) => (column: ColumnDefinitionBuilder) =>
    column.notNull().references(`${owner}.id`).onDelete('cascade');
  const table = (name: string, texts: string[], numbers: string[]): CreateTableBuilder<string, string> => {
    let made: CreateTableBuilder<string, string> = schema.createTable(name);
    for (const column of texts) made = made.addColumn(column, 'text', needed);
    for (const column of numbers) made = made.addColumn(column, 'double precision', needed);
    return made;
  };
  const steps = [
    table(
      'heroes',
      ['id', 'game', 'birth', 'label', 'season'],
      ['wins', 'losses', 'worth', 'mu', 'sigma', 'idle', 'seen'],
    )
      .addColumn('player', 'text', goesWith('players'))
      .addColumn('card', 'text')
      .addColumn('due', 'double precision')
      .addPrimaryKeyConstraint('heroes_key', ['id'])
      .addUniqueConstraint('heroes_of_player', ['player', 'game', 'birth']),
    schema.createIndex('heroes_by_due').on('heroes').columns(['due', 'seen']),
    schema
      .createIndex('heroes_by_skill')
      .on('heroes')
      .columns(['game', 'mu'])
      .where(sql.ref('due'), 'is not', null),
    table('standings', ['game', 'season', 'label'], ['rating', 'wins', 'losses'])
      .addColumn('hero', 'text', goesWith('heroes'))
      .addPrimaryKeyConstraint('standings_key', ['hero', 'season']),
    schema.createIndex('standings_in_order').on('standings').columns(['season', 'game', 'rating', 'hero']),
    table('duels', ['id', 'labels'], ['at'])
      .addColumn('one', 'text', goesWith('players'))
      .addColumn('other', 'text', goesWith('players'))
      .addColumn('play', bytes, needed)
      .addPrimaryKeyConstraint('duels_key', ['id']),
    schema.createIndex('duels_by_one').on('duels').columns(['one', 'at']),
    schema.createIndex('duels_by_other').on('duels').columns(['other', 'at']),
    schema.createIndex('duels_by_age').on('duels').column('at'),
    table('results', ['duel'], ['at', 'side', 'won', 'change'])
      .addColumn('hero', 'text', goesWith('heroes'))
      .addPrimaryKeyConstraint('results_key', ['hero', 'at', 'duel']),
    schema.createIndex('results_by_age').on('results').column('at'),
  ];
  for (const step of steps) await step.execute();
}
