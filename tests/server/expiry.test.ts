import { expect, onTestFinished, test } from 'vitest';
import { expireDailies } from '../../src/node/boards/expiry.ts';
import { placeRun } from '../../src/node/boards/writing.ts';
import { openDatabase } from '../../src/node/database/open.ts';
import { dateOf, dayOf } from '../../src/sim/daily.ts';
import { freshDatabase } from './support/database.ts';
import { useServers } from './support/serving.ts';

const { serve } = useServers();
const TODAY = dayOf(Date.now());

/** Each run is `[player, days ago, score]`, on its day's board and its mode's. */
async function databaseWith(...runs: [string, number, number][]) {
  const place = await freshDatabase();
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  for (const [name, daysAgo, score] of runs) {
    const run = `${name}-${daysAgo}`;
    const proven = { name, score, game: 'last-wave', boards: ['tour', dateOf(TODAY - daysAgo)] };
    await placeRun(db, name, { ...proven, fingerprints: [run, `${run}+`], replay: new Uint8Array(1) }, 1);
  }
  const valuesOf = async (table, column) =>
    (await db.selectFrom(table).select(column).distinct().execute()).map((row) => row[column]).sort();
  return { place, db, valuesOf };
}

test('an old day’s board goes with the replays that only it held, even while two processes clear it', async () => {
  const { db, valuesOf } = await databaseWith(['Ada', 400, 9], ['Ada', 11, 5], ['Ada', 10, 1], ['Bo', 11, 5]);
  await Promise.all([1, 2].map(() => expireDailies(db, TODAY - 10)));
  expect(await valuesOf('runs', 'id')).toEqual(['Ada-10', 'Ada-400', 'Bo-11']);
  for (const table of ['entries', 'tallies', 'batches'])
    expect(await valuesOf(table, 'board')).toEqual([
      `last-wave/${dateOf(TODAY - 10)}`,
      expect.stringContaining('last-wave/tour/'),
    ]);
});

test.each([
  [90, []],
  [8, ['--keep-dailies', '8']],
])('a server keeps a day’s board for %d days, and a mode’s for good', async (days, flags) => {
  // A day short of the limit, so that midnight may pass during the test.
  const { place } = await databaseWith(['Ada', days + 1, 2], ['Bo', days - 1, 1]);
  const server = await serve('--database', place, '--rooms', '0', ...flags);
  const totalOn = async (board) => (await server.board(`last-wave/${board}`)).total;
  await expect.poll(() => totalOn(dateOf(TODAY - days - 1)), { timeout: 20_000 }).toBe(0);
  expect([await totalOn(dateOf(TODAY - days + 1)), await totalOn('tour')]).toEqual([1, 2]);
});
