import { beforeEach, describe, expect, test, vi } from 'vitest';
import { game } from '../../src/games/zombie-world/game.ts';
import { verifyReplay } from '../../src/engine/replay.ts';
import { exportSave } from '../../src/storage/export.ts';
import { importFile, readImport } from '../../src/storage/import.ts';
import { lifetimeProgress, listRecords, listSaves } from '../../src/storage/library.ts';
import { copySave, earlierCopies, readSave } from '../../src/storage/slots.ts';
import { deleteReplay, loadStoredReplay } from '../../src/storage/stored-replay.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { backUp, changesIn, importTwice, preview, SLOTS } from './files.ts';

const GAME = game.id;
const MAIN = { game: GAME, slot: 'main' };

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});

/** Plays the slot's run, or a new one, and pauses it. Another `hand` plays it another way. */
async function play(seconds, { hand = 1, slot = 'main' } = {}) {
  const tab = new Tab(clock);
  let opened = await tab.resume(GAME, { slot });
  if (!opened.ok) opened = await tab.start(GAME, { slot });
  const player = game.bots.expert.start({ ...opened, seed: hand, seat: 0 });
  await tab.play(seconds, () => player.look(tab.snapshot.view, tab.snapshot.tick));
  await tab.solo.pause();
  return Object.assign(tab, { opened });
}

const savedSeconds = async () => (await listSaves()).map(({ seconds }) => seconds).sort((a, b) => a - b);

describe('a backup', () => {
  test('brings back every save, record and replay after a wipe', async () => {
    const { record } = await (await play(25)).solo.finish();
    const { snapshot } = await play(12);
    const [saves, { replay }] = [await listSaves(), await loadStoredReplay(record.id)];
    const file = await backUp();
    await loadDatabase();
    await importTwice(file);
    expect([await listSaves(), await listRecords(GAME)]).toEqual([saves, [record]]);
    expect(await loadStoredReplay(record.id)).toMatchObject({ replay, keyframes: [] });
    expect(verifyReplay(game, replay).kind).toBe('holds');
    expect((await play(0)).snapshot.view).toEqual(snapshot.view);
  });

  test('brings back a deleted replay, whose record had stayed', async () => {
    const { record } = await (await play(3)).solo.finish();
    const file = await backUp();
    await deleteReplay(record.id);
    expect([await loadStoredReplay(record.id), await listRecords(GAME)]).toEqual([null, [record]]);
    expect(changesIn(await importTwice(file))).toEqual({ replays: 1 });
    expect(await loadStoredReplay(record.id)).not.toBeNull();
  });

  test('gives its saves and records to a device that has no room for its replays', async () => {
    const { record } = await (await play(3)).solo.finish();
    await play(2);
    const file = await readImport(await backUp());
    await loadDatabase();
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row, key) {
      if (key[0] === record.id) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, row, key);
    });
    expect(await importFile(file, { slots: new Map(), takeTheirs: [] }, () => undefined)).toBe(1);
    full.mockRestore();
    expect([await savedSeconds(), await listRecords(GAME)]).toEqual([[2], [record]]);
  });

  test('is previewed without a change', async () => {
    await (await play(8)).solo.finish();
    const file = await backUp();
    await loadDatabase();
    expect(changesIn(await preview(file))).toEqual({ records: 1 });
    expect(await listRecords(GAME)).toEqual([]);
  });

  test('from earlier in the same run changes nothing; once that run has ended, it gives a copy', async () => {
    await play(5);
    const file = await backUp();
    const tab = await play(5);
    await importTwice(file);
    expect(await savedSeconds()).toEqual([10]);
    await (await play(0)).solo.finish();
    await importTwice(file);
    expect(await listSaves()).toMatchObject([{ seconds: 5, isCopy: true }]);
    expect(await listRecords(GAME)).toMatchObject([{ summary: { score: tab.snapshot.score } }]);
  });

  test.each([
    ['played on', false, [10], 0],
    ['ended', true, [], 1],
  ])('in which the same run has %s brings the save up to date', async (_, ended, seconds, records) => {
    await play(5);
    const here = await dumpDatabase();
    const elsewhere = await play(5);
    if (ended) await elsewhere.solo.finish();
    const file = await backUp();
    await loadDatabase(here);
    await importTwice(file);
    expect(await savedSeconds()).toEqual(seconds);
    expect(await listRecords(GAME)).toHaveLength(records);
  });

  test('of a run that went another way keeps both, and counts their shared past once', async () => {
    await play(8);
    const fork = await dumpDatabase();
    await play(4, { hand: 2 });
    const [file, there] = [await backUp(), await lifetimeProgress(GAME)];
    await loadDatabase(fork);
    await play(6, { hand: 3 });
    const here = await lifetimeProgress(GAME);
    await importTwice(file);
    expect(await savedSeconds()).toEqual([12, 14]);
    expect((await lifetimeProgress(GAME)).counts.kills).toBe(Math.max(here.counts.kills, there.counts.kills));
  });

  test('whose save finds no free slot gets a spare one', async () => {
    await play(1);
    const file = await backUp();
    await loadDatabase();
    for (const slot of SLOTS) await play(2, { slot });
    await importTwice(file);
    expect((await play(0, { slot: 'spare-1' })).snapshot.tick).toBe(60);
    expect(await savedSeconds()).toEqual([1, 2, 2, 2]);
  });

  test('carries a save that this version cannot read', async () => {
    await play(1);
    const dump = await dumpDatabase();
    dump.heads[0][1].format = 99;
    await loadDatabase(dump);
    const file = await backUp();
    await loadDatabase();
    await importTwice(file);
    expect((await dumpDatabase()).heads).toEqual(dump.heads);
  });
});

describe('a save', () => {
  test('copied, plays on by itself as an unranked copy', async () => {
    await play(3);
    await copySave(MAIN, SLOTS);
    const copy = await play(2, { slot: 'second' });
    expect(await savedSeconds()).toEqual([3, 5]);
    expect(copy.opened.isCopy).toBe(true);
    expect((await copy.solo.finish()).record.ranked).toBe(false);
    expect((await play(0)).opened.isCopy).toBe(false);
  });

  test('restored from an earlier copy stands as it then did, beside the present one', async () => {
    const { snapshot } = await play(6);
    await play(3);
    const [moment] = earlierCopies(await readSave(MAIN));
    await copySave(MAIN, SLOTS, moment);
    expect((await play(0, { slot: 'second' })).snapshot.view).toEqual(snapshot.view);
    expect(await savedSeconds()).toEqual([6, 9]);
  });

  test.each([
    ['the store', () => readSave(MAIN)],
    ['memory', (tab) => tab.solo.exportSave()],
  ])('exported from %s comes back as a marked copy', async (_, read) => {
    const tab = await play(6);
    const file = await exportSave(await read(tab));
    await loadDatabase();
    await importTwice(file);
    const again = await play(0);
    expect(again.opened.isCopy).toBe(true);
    expect(again.snapshot.view).toEqual(tab.snapshot.view);
  });
});
