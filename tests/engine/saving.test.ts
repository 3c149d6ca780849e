import { beforeEach, describe, expect, test } from 'vitest';
import { verifyReplay } from '../../src/engine/replay.ts';
import { game } from '../../src/games/zombie-world/game.ts';
import { inEnglish } from '../../src/node/faults.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { lifetimeProgress, listRecords, listSaves, readReplay } from '../../src/storage/library.ts';
import { runStore } from '../../src/storage/run-store.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from './device.ts';

const GAME = game.id;
const FRAGILE = { tuning: { defences: { wallHp: 1, towerHp: 1 }, horde: { pacePixels: 900 } } };

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});

async function playedTab(seconds, request = {}, overrides = {}) {
  const tab = new Tab(clock, overrides);
  const { setup, tables } = await tab.start(GAME, request);
  const player = game.bots.expert.start({ seed: 1, seat: 0, setup, tables });
  tab.botPlays = (time) => tab.play(time, () => player.look(tab.snapshot.view, tab.snapshot.tick));
  await tab.botPlays(seconds);
  return tab;
}

async function reopened(overrides = {}) {
  const tab = new Tab(clock, overrides);
  return Object.assign(tab, { result: await tab.resume(GAME) });
}

async function changeDatabase(change) {
  const dump = await dumpDatabase();
  change(dump);
  await loadDatabase(dump);
  return dump;
}

describe('a run that is killed', () => {
  test.each([0.3, 4.4, 10.1, 23.9])(
    'after %d s comes back paused, with at most 1 s lost',
    async (seconds) => {
      const killed = await playedTab(seconds);
      const tab = await reopened();
      const { tick } = tab.snapshot;
      expect(killed.snapshot.tick - tick).toBeLessThanOrEqual(60);
      clock.pass(5000);
      expect(tab.frame().tick).toBe(tick);
      expect(verifyReplay(game, readReplayFile(tab.solo.exportReplay())).kind).toBe('holds');
    },
  );

  test('after a pause comes back exactly', async () => {
    const killed = await playedTab(7.3);
    await killed.solo.pause();
    expect((await reopened()).snapshot.view).toEqual(killed.snapshot.view);
  });

  test('falls back on the keyframe before a damaged one, and loses nothing by it', async () => {
    const killed = await playedTab(12);
    await killed.solo.pause();
    await changeDatabase(({ keyframes }) => keyframes.at(-1)[1].bytes.fill(9, 20, 30));
    expect((await reopened()).snapshot.view).toEqual(killed.snapshot.view);
  });
});

describe('a save that cannot be opened is explained and left alone', () => {
  test.each([
    ['newer', ({ heads }) => (heads[0][1].format = 99), /format 99/],
    ['newer', ({ heads }) => (heads[0][1].segments[0].rulesVersion = 99), /rules version 99/],
    ['newer', ({ keyframes }) => (keyframes.at(-1)[1].format = 3), /keyframe has format 3, from a newer/],
    ['unreadable', ({ keyframes }) => keyframes.forEach(([, row]) => row.bytes.fill(0)), /checksum/],
  ])('%s (%#)', async (failure, damage, cause) => {
    await playedTab(2);
    const before = await changeDatabase(damage);
    const { result } = await reopened();
    expect(result).toMatchObject({ ok: false, failure });
    expect(inEnglish(result.reason)).toMatch(cause);
    await playedTab(1);
    const { heads, keyframes } = await dumpDatabase();
    expect(heads).toContainEqual(before.heads[0]);
    expect(keyframes).toEqual(expect.arrayContaining(before.keyframes));
  });

  test('and so is the save that a bad setup would have replaced', async () => {
    await playedTab(2);
    const before = await dumpDatabase();
    const result = await new Tab(clock).start(GAME, { setup: { mode: 'chess' } });
    expect(result).toMatchObject({
      ok: false,
      failure: 'refused',
      reason: { subject: 'setup', path: 'mode' },
    });
    expect(await dumpDatabase()).toEqual(before);
  });
});

test('a stale tab that wakes cannot overwrite the tab that took over', async () => {
  const stale = await playedTab(3);
  const newer = await reopened();
  await newer.play(5);
  await newer.solo.pause();
  await stale.botPlays(1);
  expect(stale.snapshot.saving).toBe('taken');
  expect((await reopened()).snapshot.tick).toBe(newer.snapshot.tick);
});

test('a full store is reported, leaves the old save whole, and is caught up once there is room', async () => {
  let full = false;
  const write = (rows) =>
    full ? Promise.reject(new DOMException('', 'QuotaExceededError')) : runStore.write(rows);
  const tab = await playedTab(3, {}, { store: { ...runStore, write } });
  const before = await dumpDatabase();
  full = true;
  await tab.botPlays(3);
  expect(tab.snapshot.saving).toBe('full');
  expect(await dumpDatabase()).toEqual(before);
  full = false;
  expect(await tab.solo.pause()).toBe('saved');
  expect((await reopened()).snapshot.view).toEqual(tab.snapshot.view);
});

describe('records', () => {
  test('an ended run leaves one record, an empty slot and a replay that holds', async () => {
    const tab = new Tab(clock);
    await tab.start(GAME, { setup: FRAGILE });
    await tab.play(8);
    const { record } = await tab.solo.finish();
    expect(record).toMatchObject({ outcome: 'lost', ranked: false });
    expect(await listRecords(GAME)).toEqual([record]);
    expect(await listSaves()).toEqual([]);
    expect(verifyReplay(game, readReplayFile(await readReplay(record.id))).run.hash()).toBe(record.hash);
  });

  test('a replaced run that has scored is kept as a record, and counts once toward the lifetime', async () => {
    const { snapshot, solo } = await playedTab(8);
    await solo.pause();
    const before = await lifetimeProgress(GAME);
    await new Tab(clock).start(GAME);
    expect(before.counts.kills).toBeGreaterThan(0);
    expect(await listRecords(GAME)).toMatchObject([
      { outcome: 'running', summary: { score: snapshot.score } },
    ]);
    expect((await lifetimeProgress(GAME)).counts).toEqual(before.counts);
  });

  test('records are never dropped; the best run and the last 20 keep their replays', async () => {
    const { record: best } = await (await playedTab(8)).solo.finish();
    const others = [];
    for (let run = 0; run < 25; run++) others.push((await (await playedTab(0.1)).solo.finish()).record);
    expect(await listRecords(GAME)).toHaveLength(26);
    for (const { id } of [best, ...others.slice(-20)]) expect(await readReplay(id)).not.toBeNull();
    expect(await readReplay(others[4].id)).toBeNull();
  });

  test('a watched run stores nothing', async () => {
    const tab = new Tab(clock);
    await tab.open({ kind: 'watch', game: GAME, bot: 'expert', seed: 1, fromSeconds: 20, setup: {} });
    await tab.play(2);
    await tab.solo.finish();
    expect(tab.snapshot.tick).toBe(22 * 60);
    expect(Object.values(await dumpDatabase()).flat()).toEqual([]);
  });
});

describe('time', () => {
  test('a 2 s stall does not fast-forward', async () => {
    const tab = await playedTab(1);
    clock.pass(2000);
    expect(tab.frame().tick - tab.snapshot.tick).toBeLessThanOrEqual(15);
  });

  test('half speed plays half the ticks, and is noted on the record', async () => {
    const tab = await playedTab(0);
    tab.frame([{ type: 'speed', percent: 50 }]);
    await tab.play(2);
    expect(tab.snapshot.tick).toBe(60);
    expect((await tab.solo.finish()).record.speedPercent).toBe(50);
  });
});
