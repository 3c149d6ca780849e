/** Clocks that jump and timers that sleep, under whole games. */
import { beforeEach, describe, expect, test } from 'vitest';
import { dumpDatabase, FakeClock, loadDatabase, storageSettles, Tab } from '../engine/device.ts';
import { DAILY_RUNS, DEFAULT_RUNS, hasClock, playsWhileAway } from './runs.ts';

const IDLE_GAME = 'ascii-never-die';
const HOUR = 3600;
const DAY = 24 * HOUR;

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});

/** Plays what is owed, or only this many frames of it. */
async function catchUp(tab, mostFrames = Infinity) {
  tab.solo.resume();
  for (let frame = 0; frame < mostFrames && (frame === 0 || tab.snapshot.catchUp); frame++) {
    tab.snapshot = tab.frame();
    await storageSettles();
  }
  return tab.snapshot;
}

async function reopened() {
  const tab = new Tab(clock);
  expect(await tab.resume(IDLE_GAME)).toMatchObject({ ok: true });
  return tab;
}

async function newHero() {
  const tab = new Tab(clock);
  await tab.start(IDLE_GAME);
  tab.frame([{ type: 'read-prologue' }]);
  await tab.solo.pause();
  return tab;
}

test.each([...DEFAULT_RUNS, ...DAILY_RUNS].filter((run) => !playsWhileAway(run)))(
  '$game, $mode takes no notice of the date, and does not play through an hour’s sleep',
  async (run) => {
    const tab = new Tab(clock);
    const { ticksPerSecond } = await tab.start(run.game, { setup: { mode: run.mode } });
    for (const seconds of [365 * DAY, -400 * DAY]) {
      clock.wall += seconds * 1000;
      await tab.play(1);
    }
    // A game of turns waits for its player.
    const ticks = hasClock(run) ? 2 * ticksPerSecond : 0;
    expect(tab.snapshot.tick).toBe(ticks);
    clock.pass(HOUR * 1000);
    expect((await catchUp(tab)).tick).toBeLessThan(ticks + 0.5 * ticksPerSecond);
  },
);

describe.each(['open', 'closed'])('an idle hero whose app is %s', (app) => {
  /** The hero's age in hours after each jump of the wall clock. The steady clock sleeps through them. */
  async function hoursAfter(...jumpsInHours) {
    let tab = await newHero();
    const ages = [];
    for (const hours of jumpsInHours) {
      clock.wall += hours * HOUR * 1000;
      if (app === 'closed') tab = await reopened();
      ages.push((await catchUp(tab)).tick / HOUR);
      if (app === 'closed') await tab.solo.pause();
    }
    return ages;
  }

  test('is given an hour’s sleep once', async () => expect(await hoursAfter(1, 0, 0)).toEqual([1, 1, 1]));

  test('loses nothing to a clock set back, and gains nothing when it is put right', async () =>
    expect(await hoursAfter(2, -24, 24, 1)).toEqual([2, 2, 2, 3]));

  test('goes on living under a clock that stays back', async () =>
    expect(await hoursAfter(1, -24, 2)).toEqual([1, 1, 3]));
});

test('a jump of a year is worth 30 days', async () => {
  await newHero();
  clock.wall += 365 * DAY * 1000;
  expect((await catchUp(await reopened(), 1)).catchUp).toEqual({ doneSeconds: 0, totalSeconds: 30 * DAY });
});

test.each([
  ['hidden', (tab) => tab.solo.pause().then(() => tab)],
  ['reloaded', (tab) => tab.solo.pause().then(reopened)],
  ['killed', () => reopened()],
])('a catch-up that is %s again and again ends as an unbroken one does', async (_, interrupt) => {
  await newHero();
  const left = await dumpDatabase();
  clock.wall += 12 * HOUR * 1000;
  // Work takes time, so that the catch-up falls into many chunks.
  clock.steadyMs = () => (clock.steady += 120);
  const unbroken = await reopened();
  await catchUp(unbroken);

  await loadDatabase(left);
  let tab = await reopened();
  let interruptions = 0;
  for (; (await catchUp(tab, 5)).catchUp && interruptions < 100; interruptions++) tab = await interrupt(tab);
  expect(interruptions).toBeGreaterThan(2);
  expect(tab.snapshot.tick).toBe(12 * HOUR);
  expect((await tab.solo.finish()).record.hash).toBe((await unbroken.solo.finish()).record.hash);
});
