/** A board of 1,000,000 entries beside one of 10,000, on both databases. In each, half of the entries have one score. */
import { sql } from 'kysely';
import assert from 'node:assert';
import { randomBytes, randomInt } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import pg from 'pg';
import { PAGE_LENGTH } from '../../src/net/api.ts';
import { boardKey } from '../../src/node/boards/names.ts';
import { pageOf, placeOf } from '../../src/node/boards/reading.ts';
import { changeTallies } from '../../src/node/boards/tally.ts';
import { BATCH_LENGTH } from '../../src/node/boards/ties.ts';
import { placeRun } from '../../src/node/boards/writing.ts';
import { openDatabase } from '../../src/node/database/open.ts';
import { percentile } from '../../src/sim/maths.ts';
import { freshDatabase } from '../server/support/database.ts';
import { startPostgres } from '../server/support/postgres.ts';
import { atMost, note } from './row.ts';

const SIZES = [10_000, 1_000_000];
const SCORES = 50_000;
const SAMPLES = 100;
const BOARD = await boardKey('last-wave', 'tour');
/** With 8 digits, as long as a real id. */
const PREFIX = '0'.repeat(24);
const FIRST_ID = 10_000_000;

/** The first half are spread over many scores, and the second all have 0. */
function fillings(size: number) {
  const numbers = `with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${size - 1})`;
  const id = `'${PREFIX}' || (${FIRST_ID} + n)`;
  const half = size / 2;
  return [
    `${numbers} insert into players (id, name) select ${id}, 'Player ' || n from numbers`,
    `${numbers} insert into entries (board, player, run, behind, batch, sent)
      select '${BOARD}', ${id}, ${id}, case when n < ${half} then -1 - (n % ${SCORES}) * 7919 % ${SCORES} else 0 end,
        case when n < ${half} then 0 else (n - ${half}) / ${BATCH_LENGTH} end, 1 + n from numbers`,
    `insert into batches (board, behind, batch, entries)
      select board, behind, batch, count(*) from entries group by board, behind, batch`,
  ];
}

async function fill(place: string, size: number) {
  const db = await openDatabase(place);
  if (place.includes('://')) {
    // The server's own connections allow no statement this long. The vacuum is what autovacuum would do.
    const client = new pg.Client(place);
    await client.connect();
    for (const text of ['set session_replication_role = replica', ...fillings(size), 'vacuum analyze'])
      await client.query(text);
    await client.end();
  } else for (const text of fillings(size)) await sql.raw(text).execute(db);
  const batches = await db.selectFrom('batches').selectAll().execute();
  const changes = batches.map(({ board, behind, entries }) => ({ board, score: 0 - behind, by: entries }));
  await db.transaction().execute((filling) => changeTallies(filling, changes));
  // A server has its database in the system's cache. A filling this long may have pushed it out.
  if (!place.includes('://')) await finished(createReadStream(place).resume());
  return { db, size };
}

/** `place` counts from 0. Each gives the number of entries that it read. */
const READS = {
  'a page': async (db, place) =>
    (await pageOf(db, BOARD, 1 + Math.floor(place / PAGE_LENGTH))).entries.length,
  'a rank': async (db, place) => (await placeOf(db, BOARD, PREFIX + (FIRST_ID + place))).around.length,
};

async function timeOf(work: () => Promise<unknown>) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function measureOn(kind: string, postgres: string) {
  const boards = [];
  for (const size of SIZES) boards.push(await fill(await freshDatabase(postgres), size));
  const rows = [];
  for (const [what, read] of Object.entries(READS)) {
    for (const [half, where] of ['', ' among ties'].entries()) {
      const times = boards.map(() => []);
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [which, { db, size }] of boards.entries()) {
          const place = randomInt(size / 2) + (half * size) / 2;
          times[which].push(await timeOf(async () => assert((await read(db, place)) >= 4)));
        }
      }
      const [small, large] = times.map((each) => percentile(each));
      note(
        `${kind}, ${what}${where}: ${small.toFixed(2)} ms with 10,000, ${large.toFixed(2)} ms with 1,000,000`,
      );
      rows.push(atMost(`Server: ${what}${where}, 1,000,000 against 10,000, ${kind}`, large / small, 3, '×'));
    }
  }
  const writes = [];
  while (writes.length < SAMPLES) {
    const [player, ...fingerprints] = [1, 2, 3].map(() => randomBytes(16).toString('hex'));
    const run = { name: 'Ada', game: 'last-wave', boards: ['tour', '2027-01-01'], score: randomInt(SCORES) };
    const proven = { ...run, fingerprints, replay: randomBytes(20_000) };
    writes.push(await timeOf(() => placeRun(boards.at(-1).db, player, proven, Date.now())));
  }
  note(`${kind}, storing a run on two boards: ${percentile(writes).toFixed(2)} ms with 1,000,000`);
  for (const { db } of boards) await db.destroy();
  return rows;
}

export async function measureBoards() {
  const rows = await measureOn('SQLite', '');
  const postgres = await startPostgres();
  return [...rows, ...(await measureOn('PostgreSQL', postgres.url).finally(postgres.remove))];
}
