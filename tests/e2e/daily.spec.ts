/** The Last Wave's daily run, by touch. The window is small, because WebGL here is drawn in software. */
import type { Page } from '@playwright/test';
import { playLog } from '../../src/engine/drivers.ts';
import { ExpertTry } from '../../src/engine/gold.ts';
import { findGold } from '../support/gold.ts';
import { openRun } from '../../src/engine/opening.ts';
import { EMPTY_TRACK } from '../../src/engine/score-track.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { dailyRun, dayOf } from '../../src/sim/daily.ts';
import { MEDALS, scoreFor } from '../../src/sim/medals.ts';
import { writeChallengeCode } from '../../src/storage/formats/challenge-link.ts';
import { testEnvironment } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { importBotRuns, replayAtRest } from './support/hall.ts';
import { dialog } from './support/menus.ts';
import { playAtMost, setPace } from './support/pace.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';
import { workersOf } from './support/workers.ts';

const NOW = Date.parse('2027-03-14T12:00:00Z');
const DAY = dayOf(NOW);
const RUN = dailyRun(game.id, game.career, DAY);

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(async ({ page }) => {
  await skipPixels(page);
  await page.addInitScript(`Date.now = () => ${NOW}`);
});

function tap(page: Page, name: string, within = page.locator('body')) {
  return within.getByRole('button', { name, exact: true }).last().tap();
}

/** The back gesture opens the pause menu. */
async function giveUp(page: Page) {
  await page.goBack();
  await tap(page, 'Give up', dialog(page, 'Paused'));
  await tap(page, 'Give up', dialog(page, 'Give up this run?'));
  return dialog(page, 'Run over');
}

/** Saves the day's run as the gold try played it, up to the last tick before it had `score`. */
async function saveShortOf(score: number, attempt: number) {
  const expert = new ExpertTry(game, DAY, attempt);
  while (expert.run.summary().score < score) expert.play(1);
  await loadDatabase();
  const request = { kind: 'new', game: game.id, slot: 'daily', ranked: true, ...RUN };
  const { ticker, saver } = await openRun(
    { ...request, daily: { day: DAY, late: false } },
    testEnvironment(),
  );
  const tick = expert.run.tick - 1;
  const commands = expert.run.log.slice(0).filter(([at, , { type }]) => at < tick && type !== 'join');
  playLog(ticker.run, commands, tick);
  await saver.save();
}

test(
  'a player earns a medal, watches the gold run, and answers a challenge',
  LONG,
  async ({ page, fingers }) => {
    const gold = findGold(game, DAY);
    const bronze = scoreFor('bronze', gold.score);
    await saveShortOf(bronze, gold.attempt);
    await importBotRuns(page);
    await page.goto('#/last-wave');
    await expect(page.locator('.daily .twist-words small')).toHaveText([/\w/, /\w/]);
    await page.locator('.daily-play').tap();
    await dialog(page, 'Paused').waitFor();
    await setPace(page, 0);
    await tap(page, 'Resume');
    expect((await waitForStatus(page, (now) => !now.paused)).score).toBeLessThan(bronze);
    const thumb = await fingers.press({ x: 90, y: 480 });
    await thumb.moveBy(0, -10, 1);
    while ((await waitForStatus(page)).score < bronze) await playAtMost(page, 0.2, 1);
    await thumb.lift();

    const results = await giveUp(page);
    await expect(results.getByRole('region', { name: 'Daily run of Mar 14' })).toContainText('Bronze medal');
    // The browser's worker has found the very gold that Node did.
    await expect(results.locator('.medal-ladder li b')).toHaveText(
      MEDALS.toReversed().map((medal) => scoreFor(medal, gold.score).toLocaleString('en')),
    );
    await expect.poll(() => workersOf(page, 'sim').length).toBe(1);
    await tap(page, 'Watch the gold run');
    await replayAtRest(page);
    await expect(page).toHaveTitle(/Gold run of Mar 14/);
    await expect(page.locator('.replay-verdict')).toContainText(`${gold.score.toLocaleString('en')} holds`);

    const claim = { game: game.id, rulesVersion: game.rulesVersion, name: 'Ana', score: 90_000, seconds: 60 };
    await page.goto(`#/challenge/${writeChallengeCode({ ...claim, ...RUN, pace: EMPTY_TRACK })}`);
    await tap(page, 'Take the challenge');
    await waitForStatus(page, (now) => now.tick > 0);
    await expect(await giveUp(page)).toContainText('The 90,000 by Ana still stands');
    await expect(results).toContainText('more for bronze');

    await page.goto('#/last-wave');
    await page.reload();
    await expect(page.locator('.daily')).toContainText(/Bronze.*1 day/);
    await page.locator('.daily-calendar').tap();
    await expect(page.getByRole('button', { name: 'March 14: Bronze medal', exact: true })).toBeVisible();
  },
);

test('a missed day is played late, again too, and its gold outlasts a reload', LONG, async ({ page }) => {
  await page.goto('#/last-wave/daily/2027-03-15');
  await expect(page.getByRole('button', { name: 'March 15' })).toBeDisabled();
  await tap(page, 'March 13: Not played yet');
  await page.getByRole('link', { name: 'Play late' }).tap();
  await waitForStatus(page, (now) => now.tick > 0);
  await giveUp(page);
  await tap(page, 'Play again');
  await waitForStatus(page, (now) => now.tick > 0 && !now.paused);
  await expect(await giveUp(page)).toContainText('Daily run of Mar 13');

  await page.goto('#/last-wave/calendar/2027-03-13');
  await page.reload();
  await expect(page.getByRole('button', { name: 'March 13: Played · Late' })).toBeVisible();
  await expect(page.locator('.medal-ladder li')).toHaveCount(3);
  await expect(page.locator('.daily-streak')).toHaveText('0 days');
  await expect.poll(() => workersOf(page, 'sim').length).toBe(0);
});

test(
  'a day’s run that is left in the slot is asked about before another day’s starts',
  LONG,
  async ({ page }) => {
    await page.goto('#/northbound/daily');
    await waitForStatus(page, (now) => now.tick > 0);
    await page.goto('#/northbound/calendar');
    await expect(page.getByRole('button', { name: 'March 14: Played', exact: true })).toBeVisible();
    await tap(page, 'Previous month');
    await page.getByRole('link', { name: 'Play late' }).tap();
    await expect(dialog(page, 'Which day’s run?')).toContainText('Mar 14 is unfinished');
    await tap(page, 'Play the run of Feb 28');
    await waitForStatus(page, (now) => now.tick > 0);
    await page.goto('#/northbound');
    await expect(page.locator('.daily')).toContainText(/Feb 28 is unfinished.*1 day/);
  },
);
