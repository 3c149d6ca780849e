/** What a browser does to its storage under a running game, in every game's default mode and its daily's. */
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/games/rules.ts';
import { reading } from '../../src/storage/database.ts';
import { keepSpare } from '../../src/storage/slots.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { DAILY_RUNS, DEFAULT_RUNS, hasClock } from './runs.ts';

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});
afterEach(() => vi.restoreAllMocks());

/** A tab in which a bot has played for a while, and can play on. */
async function playedTab(id, mode) {
  const tab = new Tab(clock);
  const { setup, tables } = await tab.start(id, { setup: { mode } });
  const player = (await loadGame(id)).bots.expert.start({ seed: 1, seat: 0, setup, tables });
  let nextMoveMs = 0;
  const look = () => {
    if (clock.steady < nextMoveMs) return [];
    // A game of turns plays as fast as it is told to, and would soon be over.
    if (!hasClock({ game: id, mode })) nextMoveMs = clock.steady + 700;
    return player.look(tab.snapshot.view, tab.snapshot.tick);
  };
  const playOn = (seconds) => tab.play(seconds, look);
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

test('a page that is kept for Back leaves no transaction open', async () => {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  const interrupted = [];
  await reading(async (transaction) => {
    transaction.done.catch((error) => interrupted.push(error.name));
    if (interrupted.length === 0)
      page.dispatchEvent(Object.assign(new Event('pagehide'), { persisted: true }));
  });
  vi.unstubAllGlobals();
  expect(interrupted, 'it is given up, and tried again when the page runs on').toEqual(['AbortError']);
});

describe.each([...DEFAULT_RUNS, ...DAILY_RUNS])('$game, $mode', ({ game: id, mode }) => {
  test('a connection that is closed under the game, twice, is opened again and nothing is lost', async () => {
    const tab = await playedTab(id, mode);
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
    const tab = await playedTab(id, mode);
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
    const tab = await playedTab(id, mode);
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
    const stale = await playedTab(id, mode);
    const fresh = new Tab(clock);
    await fresh.resume(id, { takeOver: true });
    await fresh.play(3);
    await fresh.solo.pause();
    await stale.playOn(1);
    expect(await stale.solo.pause()).toBe('taken');
    expect(await storedView(id)).toEqual(fresh.snapshot.view);
  });
});
