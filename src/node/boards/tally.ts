/**
 * Counts of each board's entries by score, in a tree, so that a rank never counts rows. A bucket holds the scores
 * from its `least` to the next bucket's, and 32 buckets make a family, which is one bucket of the level above.
 */
import { sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';

const BRANCHES = 32;
const LEVELS = 8;
export const HIGHEST_SCORE = BRANCHES ** LEVELS - 1;
const ROOT = familyOf(0, LEVELS - 1);

export interface Change {
  board: string;
  score: number;
  by: number;
}

function leastOf(score: number, level: number): number {
  return score - (score % BRANCHES ** level);
}

function familyOf(score: number, level: number): number {
  return leastOf(score, level + 1) + level;
}

function levelsOf<Row>(make: (level: number) => Row): Row[] {
  return Array.from({ length: LEVELS }, (_, level) => make(level));
}

/** Give it all of a transaction's changes at once: they are made in one order, so two writers cannot deadlock. */
export async function changeTallies(db: Database, changes: readonly Change[]): Promise<void> {
  const rows = new Map<string, Tables['tallies']>();
  for (const { board, score, by } of changes) {
    for (const [family = 0, least = 0] of levelsOf((level) => [
      familyOf(score, level),
      leastOf(score, level),
    ])) {
      const key = [board, family, least].join();
      rows.set(key, { board, family, least, entries: by + (rows.get(key)?.entries ?? 0) });
    }
  }
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  // A statement takes only so many values.
  while (sorted.length > 0) {
    await db
      .insertInto('tallies')
      .values(sorted.splice(0, 1000))
      .onConflict((clash) =>
        clash
          .columns(['board', 'family', 'least'])
          .doUpdateSet({ entries: sql`tallies.entries + excluded.entries` }),
      )
      .execute();
  }
}

async function sumOf(db: Database, board: string, families: number[], above: number): Promise<number> {
  const row = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum('entries').as('sum'))
    .where('board', '=', board)
    .where('family', 'in', families)
    .where('least', '>', above)
    .executeTakeFirst();
  return Number(row?.sum ?? 0);
}

export function totalOn(db: Database, board: string): Promise<number> {
  return sumOf(db, board, [ROOT], -1);
}

export function countAbove(db: Database, board: string, score: number): Promise<number> {
  return sumOf(
    db,
    board,
    levelsOf((level) => familyOf(score, level)),
    score,
  );
}

/** The score of the entry that has `before` entries before it, and how many of those have that score too. */
export async function scoreAfter(
  db: Database,
  board: string,
  before: number,
): Promise<{ score: number; ties: number }> {
  let [score, ties] = [0, before];
  for (let level = LEVELS - 1; level >= 0; level--) {
    const buckets = await db
      .selectFrom('tallies')
      .select(['least', 'entries'])
      .where('board', '=', board)
      .where('family', '=', familyOf(score, level))
      .orderBy('least', 'desc')
      .execute();
    for (const { least, entries } of buckets) {
      score = least;
      if (ties < entries) break;
      ties -= entries;
    }
  }
  return { score, ties };
}
