/** Heroes that the release stored get all that has come since. */
import 'fake-indexeddb/auto';
import { beforeAll, expect, test } from 'vitest';
import { withBackPay } from '../../../src/games/ascii-never-die/content/cycles.ts';
import { earningsOf } from '../../../src/games/ascii-never-die/content/career.ts';
import { readLifetime, recordsOf } from '../../../src/shell/state/library-cache.ts';
import { FakeClock, Tab } from '../../engine/device.ts';
import { createReleaseDatabase, released, releaseDump } from '../../support/release.ts';

const GAME = 'ascii-never-die';

beforeAll(() => createReleaseDatabase(releaseDump()));

test('a hero who finished is paid for the ending, its speed and its deaths, once', async () => {
  const lifetime = await readLifetime(GAME);
  const record = recordsOf(GAME).find(({ mode }) => mode === 'story');
  // It took 122 hours.
  const cycles = 30 + 14 + Math.max(0, 12 - 2 * Number(record.summary.marks.deaths));
  expect(earningsOf(lifetime)).toEqual({ cycles, prizes: [] });
  expect(lifetime.counts.endings).toBe(1);
  expect(withBackPay(record)).toBe(record.progress);
  expect(await readLifetime(GAME)).toEqual(lifetime);
});

test('a tuned hero who finished is not paid', async () => {
  await readLifetime(GAME);
  const { summary } = recordsOf(GAME).find(({ mode }) => mode === 'story');
  expect(withBackPay({ summary, progress: { counts: {}, bests: {}, unlocks: [] } }).counts).toEqual({});
});

const heroes = released.saves.filter(({ game, slot }) => game === GAME && slot !== 'deleted');

test.each(heroes)(
  '$name opens as it stood, with the Stack ahead and cycles to earn',
  async ({ slot, marks, savedAt }) => {
    const clock = new FakeClock();
    clock.wall = savedAt;
    const { view } = (await new Tab(clock).resume(GAME, { slot })).snapshot;
    expect(view.hero).toMatchObject({ name: marks.name, level: marks.level, deaths: marks.deaths });
    expect(view).toMatchObject({ boot: null, stack: { record: 0, fromDepth: 1 }, pay: { ending: 30 } });
  },
);
