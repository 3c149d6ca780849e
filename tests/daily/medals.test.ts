/** From a try, through the search for its gold, to the day's medal on the calendar and in a backup. */
import { beforeEach, describe, expect, test } from 'vitest';
import { goldIdOf, startDaily } from '../../src/engine/daily-try.ts';
import { createGoldApi } from '../../src/engine/gold-api.ts';
import { ExpertTry } from '../../src/engine/gold.ts';
import { findGold } from '../support/gold.ts';
import { verifyReplay } from '../../src/engine/replay.ts';
import { streakOf } from '../../src/shell/state/daily.ts';
import { resultOfDay, runsIn } from '../../src/shell/state/day-results.ts';
import { refreshLibrary } from '../../src/shell/state/library-cache.ts';
import { dailyRun, readDate } from '../../src/sim/daily.ts';
import { medalFor, MEDALS, scoreFor } from '../../src/sim/medals.ts';
import { exportBackup } from '../../src/storage/export.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { goldStore } from '../../src/storage/golds.ts';
import { listGolds } from '../../src/storage/library.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { importTwice } from '../storage/files.ts';
import { diceGame, expertWith, RUN_TICKS } from './dice-game.ts';

const DAY = readDate('2027-03-14');
const GOLD = findGold(diceGame, DAY);

beforeEach(() => loadDatabase());

/** Each look at its clock takes 10 ms, so a try is many slices. */
function newWorker(game = diceGame, store = goldStore) {
  const clock = { ms: 0, steadyMs: () => (clock.ms += 10) };
  return createGoldApi({ loadGame: async () => game, clock }, store, writeReplayFile);
}

async function untilDone(slice) {
  for (let slices = 1; ; slices++) {
    const answer = await slice();
    if (!('share' in answer)) return { ...answer, slices };
  }
}

function search({ game = diceGame, day = DAY, store = goldStore } = {}) {
  const worker = newWorker(game, store);
  return untilDone(() => worker.find({ id: goldIdOf(startDaily(diceGame, day)), game: 'dice', day }));
}

function replayOf(gold, game = diceGame) {
  const worker = newWorker(game);
  return untilDone(() => worker.replay(gold));
}

async function playTry(points, { late = false, setup = {}, game = diceGame, ...request } = {}) {
  const tab = new Tab(new FakeClock(), { loadGame: async () => game });
  const run = dailyRun('dice', diceGame.career, DAY);
  const daily = { day: DAY, late };
  await tab.start('dice', { seed: run.seed, setup: { ...run.setup, ...setup }, daily, ...request });
  tab.frame([{ type: 'add', points }]);
  await tab.solo.finish();
}

const dayResult = async () => resultOfDay(await refreshLibrary(), 'dice', DAY);
const streak = async () => streakOf(runsIn(await refreshLibrary()), ['dice'], DAY);

test('silver is 50% of gold and bronze 15%, and no points earn nothing', () => {
  expect(MEDALS.map((medal) => scoreFor(medal, 1001))).toEqual([1001, 501, 151]);
  const medals = [150, 151, 500, 501, 1000, 1001, 5000].map((score) => medalFor(score, 1001));
  expect(medals).toEqual([null, 'bronze', 'bronze', 'silver', 'silver', 'gold', 'gold']);
  expect(medalFor(0, 0)).toBeNull();
});

describe('the gold', () => {
  test('is the best of three tries at one run, which differ', () => {
    const tries = [0, 1, 2].map((attempt) => new ExpertTry(diceGame, DAY, attempt));
    for (const each of tries) each.play();
    const scores = tries.map((each) => each.result().score);
    expect(new Set(scores).size).toBe(3);
    expect(new Set(tries.map(({ run }) => `${goldIdOf(run)} ${run.tick}`))).toEqual(
      new Set([`${GOLD.id} ${RUN_TICKS}`]),
    );
    expect([GOLD.score, scores[GOLD.attempt]]).toEqual([Math.max(...scores), Math.max(...scores)]);
  });

  test('is the same when found in slices, and is stored', async () => {
    const { gold, slices } = await search();
    expect(slices).toBeGreaterThan(12);
    expect([gold, ...(await listGolds())]).toEqual([GOLD, GOLD]);
    expect(await search()).toEqual({ gold: GOLD, slices: 1 });
  });

  test('goes on from the last whole try after a reload', async () => {
    const whole = await search();
    await loadDatabase();
    const worker = newWorker();
    while ((await worker.find(GOLD)).share < 0.5);
    expect(await listGolds()).toEqual([]);
    const rest = await search();
    expect(rest.gold).toEqual(GOLD);
    expect(rest.slices).toBeLessThan(whole.slices / 2);
  });

  test('is found where nothing can be stored', async () => {
    const refuse = () => Promise.reject(new Error('no storage'));
    expect((await search({ store: { readSearch: refuse, writeSearch: refuse } })).gold).toEqual(GOLD);
  });

  test('is not found for a try at a run that has changed since', async () => {
    expect((await search({ game: { ...diceGame, rulesVersion: 2 } })).gold).toBeNull();
  });

  test('has a replay that holds, also once another day’s has taken its place', async () => {
    await search();
    const kept = await replayOf(GOLD);
    expect(kept.slices).toBe(1);
    expect(verifyReplay(diceGame, readReplayFile(kept.replay)).run.summary().score).toBe(GOLD.score);
    await search({ day: DAY + 1 });
    expect((await replayOf(GOLD)).replay).toBe(kept.replay);
    expect((await replayOf(GOLD, { ...diceGame, bots: { expert: expertWith(6) } })).replay).toBeNull();
  });
});

describe('a day', () => {
  test('shows as played until its gold is found, and then has its best try’s medal', async () => {
    expect(await dayResult()).toBeNull();
    await playTry(scoreFor('silver', GOLD.score));
    await playTry(1);
    expect(await dayResult()).toMatchObject({ medal: null, goldKey: { id: GOLD.id }, late: false });
    await search();
    expect(await dayResult()).toMatchObject({ medal: 'silver', best: scoreFor('silver', GOLD.score) });
  });

  test.each([
    ['another hero', { setup: { hero: 7 } }],
    ['one twist less', { setup: { twists: ['a'] } }],
    ['a tuning', { setup: { tuning: {} } }],
    ['no ranking', { ranked: false }],
    ['no career', { game: { ...diceGame, career: undefined } }],
    ['no day noted, as in the first release', { daily: undefined }],
  ])('is played, and has no medal, after a run with %s', async (_, difference) => {
    await search();
    await playTry(GOLD.score * 2, difference);
    expect(await dayResult()).toMatchObject({ medal: null, goldKey: null, late: false });
    expect(await streak()).toBe(1);
    await playTry(1);
    expect(await dayResult()).toMatchObject({ medal: null, best: 1 });
  });

  test('is late until a try in time has the same medal, and only that keeps a streak', async () => {
    await search();
    await playTry(GOLD.score + 1, { late: true });
    expect([await dayResult(), await streak()]).toMatchObject([{ medal: 'gold', late: true }, 0]);
    await playTry(1);
    expect([await dayResult(), await streak()]).toMatchObject([{ medal: 'gold', late: true }, 1]);
    await playTry(GOLD.score);
    expect(await dayResult()).toMatchObject({ medal: 'gold', late: false });
  });

  test('keeps its medal through a backup, even on a device whose expert has scored more', async () => {
    await playTry(GOLD.score, { late: true });
    await search();
    const { text } = await exportBackup({}, () => undefined);
    for (const sides of [null, 1000]) {
      await loadDatabase();
      if (sides) await search({ game: { ...diceGame, bots: { expert: expertWith(sides) } } });
      await importTwice(text);
      expect(await listGolds()).toEqual([GOLD]);
      expect(await dayResult()).toMatchObject({ medal: 'gold', late: true });
    }
  });
});
