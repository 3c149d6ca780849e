/** Ranks and pages come from tallies. Here they are held against a plain sorted list. */
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { PAGE_LENGTH } from '../../src/net/api.ts';
import { boardKey } from '../../src/node/boards/names.ts';
import { pageOf, placeOf } from '../../src/node/boards/reading.ts';
import { HIGHEST_SCORE } from '../../src/node/boards/tally.ts';
import { erasePlayer, placeRun, removeRun } from '../../src/node/boards/writing.ts';
import { openDatabase } from '../../src/node/database/open.ts';
import { freshDatabase } from './support/database.ts';

const BOARD = await boardKey('last-wave', 'tour');
/** Short, so that pages begin in the middle of a score's batches. */
const BATCH_LENGTH = 3;
const score = fc.oneof(fc.nat(3), fc.nat(2000), fc.constantFrom(31, 32, 1023, 1024, 2 ** 35, HIGHEST_SCORE));
const deed = fc.constantFrom(...Array(12).fill('send'), 'erase', 'remove');
const proven = (name, score, run) => ({
  ...{ name, score, game: 'last-wave', boards: ['tour'] },
  ...{ fingerprints: [run, `${run}+`], replay: new Uint8Array(1) },
});

async function open() {
  const db = await openDatabase(await freshDatabase());
  onTestFinished(() => db.destroy());
  return db;
}

test('after any sending, erasing and removing, every page and place is that of the sorted list', async () => {
  const db = await open();
  const bests = new Map();
  const deeds = fc.sample(fc.tuple(deed, fc.nat(170), score), { seed: 3, numRuns: 400, unbiased: true });
  for (const [sent, [what, number, score]] of deeds.entries()) {
    const [name, run] = [`p${number}`, `run${sent}`];
    if (what === 'send') await placeRun(db, name, proven(name, score, run), sent + 1, BATCH_LENGTH);
    else if (what === 'erase') await erasePlayer(db, name);
    else await removeRun(db, bests.get(name)?.run ?? '');
    if (what !== 'send') bests.delete(name);
    else if (score > (bests.get(name)?.score ?? -1)) bests.set(name, { name, score, run, sent });
  }
  const sorted = [...bests.values()].sort((a, b) => b.score - a.score || a.sent - b.sent);
  const expected = sorted.map(({ name, score, run }) => ({
    ...{ name, score, run },
    rank: 1 + sorted.findIndex((other) => other.score === score),
  }));
  expect(expected.length).toBeGreaterThan(2 * PAGE_LENGTH);
  for (const page of [1, 2, 3, 4]) {
    const entries = expected.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH);
    expect(await pageOf(db, BOARD, page)).toEqual({ entries, page, pages: 3, total: expected.length });
  }
  for (const [place, { name, run }] of expected.entries())
    expect(await placeOf(db, BOARD, name)).toEqual({
      run,
      around: expected.slice(Math.max(0, place - 3), place + 4),
    });
  const kept = await db.selectFrom('runs').select('id').execute();
  expect(kept.map(({ id }) => id).sort()).toEqual(expected.map(({ run }) => run).sort());
});

test('runs that come at once are each counted once, and of two senders of one run only one gets it', async () => {
  const db = await open();
  const sending = Array.from({ length: 40 }, (_, n) =>
    placeRun(db, `p${n % 8}`, proven('P', 37 * n, `run${n}`), 1),
  );
  const twins = ['a', 'b'].map((name) => placeRun(db, name, proven(name, 1, 'shared'), 1));
  await Promise.all([...sending, Promise.any(twins)]);
  expect((await Promise.allSettled(twins)).map(({ reason }) => reason?.fault).sort()).toEqual([
    'already-sent',
    undefined,
  ]);
  const { entries, total } = await pageOf(db, BOARD, 1);
  expect(entries.map(({ score }) => score)).toEqual([
    ...[39, 38, 37, 36, 35, 34, 33, 32].map((n) => 37 * n),
    1,
  ]);
  expect(total).toBe(9);
});
