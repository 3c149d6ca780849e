/** This version as the old tab, once a later one wants to upgrade the database. */
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { FakeClock, Tab } from '../engine/device.ts';

const GAME = 'zombie-world';

test('an old tab lets the upgrade through, stops its run, and says that the saves are newer', async () => {
  const old = new Tab(new FakeClock());
  await old.start(GAME);
  await old.play(2);

  const upgraded = await new Promise((resolve, reject) => {
    openDB('holdout', 99, { blocked: () => reject(new Error('The old tab is in the way')) }).then(resolve);
  });
  const heads = await upgraded.getAll('heads');
  expect(heads).toMatchObject([{ game: GAME, seconds: 2 }]);

  expect(await old.solo.pause()).toBe('taken');
  const another = new Tab(old.clock);
  expect(await another.resume(GAME)).toMatchObject({ ok: false, failure: 'newer' });
  expect(await another.start(GAME)).toMatchObject({ ok: false, failure: 'newer' });
  expect(await upgraded.getAll('heads')).toEqual(heads);
});
