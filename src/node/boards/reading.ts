/** A board's pages, and a player's place on it. No query's work grows with the board. */
import { sql } from 'kysely';
import { PAGE_LENGTH, type BoardEntry, type BoardPage } from '../../net/api.ts';
import type { Database, Tables } from '../database/tables.ts';
import { countAbove, scoreAfter, totalOn } from './tally.ts';
import { batchAfter } from './ties.ts';

/** Shown on each side of a player's own. */
const NEIGHBOURS = 3;

/** What orders a board. */
const PLACE = ['behind', 'batch', 'sent', 'run'] as const;

type Place = Pick<Tables['entries'], (typeof PLACE)[number]>;
type Row = Place & { name: string };

/** The rows on one side of a place in the board's order, the nearest first. */
function rowsFrom(
  db: Database,
  board: string,
  side: '>=' | '<',
  place: Place,
  limit: number,
  offset = 0,
): Promise<Row[]> {
  const order = sql.join(PLACE.map((column) => sql.raw(`${column} ${side === '<' ? 'desc' : 'asc'}`)));
  const stretch = db
    .selectFrom('entries')
    .select([...PLACE, 'player'])
    .where('board', '=', board)
    .where(sql.raw(`(${PLACE.join()})`), side, sql`(${sql.join(PLACE.map((column) => place[column]))})`)
    .orderBy(order)
    .limit(limit)
    .offset(offset);
  // The names are looked up apart, so that the rows that are skipped cost only their place in the index.
  return db
    .selectFrom(stretch.as('stretch'))
    .select(PLACE)
    .select((row) =>
      row.selectFrom('players').select('name').whereRef('id', '=', 'stretch.player').as('name'),
    )
    .orderBy(order)
    .$narrowType<{ name: string }>()
    .execute();
}

/** Rows that follow each other. The first score's ties may lie before them, so it and the next are looked up. */
async function ranked(db: Database, board: string, rows: readonly Row[]): Promise<BoardEntry[]> {
  const entries: BoardEntry[] = [];
  let rankOfFirstRow: number | null = null;
  for (const [place, { name, run, behind }] of rows.entries()) {
    const [score, last] = [0 - behind, entries.at(-1)];
    let rank = last?.rank ?? 1 + (await countAbove(db, board, score));
    if (last && last.score !== score) {
      rankOfFirstRow ??= 1 + (await countAbove(db, board, score)) - place;
      rank = rankOfFirstRow + place;
    }
    entries.push({ rank, name, score, run });
  }
  return entries;
}

/** `page` counts from 1. */
export async function pageOf(db: Database, board: string, page: number): Promise<BoardPage> {
  const total = await totalOn(db, board);
  const before = (page - 1) * PAGE_LENGTH;
  const pages = Math.ceil(total / PAGE_LENGTH);
  if (before >= total) return { entries: [], total, page, pages };
  const { score, ties } =
    before === 0 ? { score: Number.MAX_SAFE_INTEGER, ties: 0 } : await scoreAfter(db, board, before);
  const behind = 0 - score;
  const { batch, skipped } =
    ties === 0 ? { batch: 0, skipped: 0 } : await batchAfter(db, board, behind, ties);
  const rows = await rowsFrom(db, board, '>=', { behind, batch, sent: 0, run: '' }, PAGE_LENGTH, skipped);
  return { entries: await ranked(db, board, rows), total, page, pages };
}

/** Undefined for one who is not on the board. */
export async function placeOf(db: Database, board: string, player: string): Promise<BoardPage['own']> {
  const own = await db
    .selectFrom('entries')
    .select(PLACE)
    .where('player', '=', player)
    .where('board', '=', board)
    .executeTakeFirst();
  if (!own) return undefined;
  const above = await rowsFrom(db, board, '<', own, NEIGHBOURS);
  const rest = await rowsFrom(db, board, '>=', own, 1 + NEIGHBOURS);
  return { run: own.run, around: await ranked(db, board, [...above.reverse(), ...rest]) };
}

/** Gzipped. */
export async function replayOfRun(db: Database, run: string): Promise<Uint8Array | undefined> {
  const row = await db.selectFrom('runs').select('replay').where('id', '=', run).executeTakeFirst();
  return row && new Uint8Array(row.replay);
}
