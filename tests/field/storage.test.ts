/** What a browser does to its storage under a running game, in every game. */
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { keepSpare } from '../../src/storage/slots.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from '../engine/device.ts';

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});
afterEach(() => vi.restoreAllMocks());

/** A tab in which a bot has played for a while, and can play on. */
async function playedTab(id) {
  const tab = new Tab(clock);
  const { setup, tables } = await tab.start(id);
  const player = (await loadGame(id)).bots.expert.start({ seed: 1, seat: 0, setup, tables });
  const playOn = (seconds) => tab.play(seconds, () => player.look(tab.snapshot.view, tab.snapshot.tick));
  await playOn(3);
  return Object.assign(tab, { playOn });
}

async function storedView(id) {
  const tab = new Tab(clock);
  expect(await tab.resume(id)).toMatchObject({ ok: true });
  return tab.snapshot.view;
}

function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  // The small rows still fit, so a write fails half-way.
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (['batches', 'keyframes'].includes(this.name)) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

describe.each(GAME_IDS)('%s', (id) => {
  test('a connection that is closed under the game, twice, is opened again and nothing is lost', async () => {
    const tab = await playedTab(id);
    const used = vi.spyOn(IDBDatabase.prototype, 'transaction');
    for (let time = 0; time < 2; time++) {
      await tab.playOn(1);
      used.mock.contexts.at(-1).close();
      expect(await tab.solo.pause()).toBe('saved');
    }
    expect(new Set(used.mock.contexts).size).toBe(3);
    expect(await storedView(id)).toEqual(tab.snapshot.view);
  });

  test('a write that fills the storage half-way changes nothing, and is made good later', async () => {
    const tab = await playedTab(id);
    await tab.playOn(2);
    const before = await dumpDatabase();
    const full = fillStorage();
    clock.pass(1000);
    expect(await tab.solo.pause()).toBe('full');
    expect(await dumpDatabase()).toEqual(before);

    full.mockRestore();
    expect(await tab.solo.pause()).toBe('saved');
    expect(await storedView(id)).toEqual(tab.snapshot.view);
  });

  test('a run that cannot be stored plays on, and its export goes on where it stood', async () => {
    const tab = await playedTab(id);
    const full = fillStorage();
    await tab.playOn(12);
    expect(tab.snapshot.saving).toBe('full');
    const exported = tab.solo.exportSave();

    full.mockRestore();
    await loadDatabase();
    const elsewhere = new Tab(clock);
    await elsewhere.resume(id, { slot: await keepSpare(exported) });
    expect(elsewhere.snapshot.tick).toBe(tab.snapshot.tick);
    expect(elsewhere.snapshot.view).toEqual(tab.snapshot.view);
  });

  test('a stale tab that wakes stops, and the newer progress stays', async () => {
    const stale = await playedTab(id);
    const fresh = new Tab(clock);
    await fresh.resume(id, { takeOver: true });
    await fresh.play(3);
    await fresh.solo.pause();
    await stale.playOn(1);
    expect(await stale.solo.pause()).toBe('taken');
    expect(await storedView(id)).toEqual(fresh.snapshot.view);
  });
});
