/**
 * Entries with one score are counted in batches, in the order of their coming, so that a page deep among them skips
 * whole batches and not rows. Call these after `changeTallies`, whose lock on the board keeps writers in turn.
 */
import { sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';

export const BATCH_LENGTH = 2000;

export type Batch = Omit<Tables['batches'], 'entries'>;

/** Counts one more entry in the last batch of its score, or in a new one, and answers which. */
export async function joinBatch(
  db: Database,
  board: string,
  behind: number,
  length: number,
): Promise<number> {
  const last = await db
    .selectFrom('batches')
    .select(['batch', 'entries'])
    .where((row) => row.and({ board, behind }))
    .orderBy('batch', 'desc')
    .limit(1)
    .executeTakeFirst();
  const batch = !last ? 0 : last.entries < length ? last.batch : last.batch + 1;
  await db
    .insertInto('batches')
    .values({ board, behind, batch, entries: 1 })
    .onConflict((clash) =>
      clash.columns(['board', 'behind', 'batch']).doUpdateSet({ entries: sql`batches.entries + 1` }),
    )
    .execute();
  return batch;
}

export async function leaveBatch(db: Database, { board, behind, batch }: Batch): Promise<void> {
  await db
    .updateTable('batches')
    .set({ entries: sql`entries - 1` })
    .where((row) => row.and({ board, behind, batch }))
    .execute();
}

/** The batch of the entry that has `ties` entries of its score before it, and how many of those are in that batch. */
export async function batchAfter(
  db: Database,
  board: string,
  behind: number,
  ties: number,
): Promise<{ batch: number; skipped: number }> {
  const running = db
    .selectFrom('batches')
    .select(['batch', 'entries'])
    .select(sql<number>`sum(entries) over (order by batch rows unbounded preceding)`.as('through'))
    .where((row) => row.and({ board, behind }));
  const found = await db
    .selectFrom(running.as('running'))
    .selectAll()
    .where('through', '>', ties)
    .orderBy('batch')
    .limit(1)
    .executeTakeFirst();
  return { batch: found?.batch ?? 0, skipped: found ? ties - Number(found.through) + found.entries : 0 };
}
