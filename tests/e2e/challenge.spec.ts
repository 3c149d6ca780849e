/** A rival and a verdict belong to a run and its record. */
import type { Page } from '@playwright/test';
import { EMPTY_TRACK } from '../../src/engine/score-track.ts';
import { writeChallengeCode } from '../../src/storage/formats/challenge-link.ts';
import { createReleaseDatabase, releaseDump, releaseLocalStorage } from '../support/release.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, GAME, giveUp, pause, press } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

function addressOf(claim: object) {
  const usual = { game: GAME, rulesVersion: 1, seed: 1, seconds: 60, pace: EMPTY_TRACK, setup: {} };
  return `#/challenge/${writeChallengeCode({ ...usual, ...claim })}`;
}

async function take(page: Page, claim: object) {
  await page.goto(addressOf(claim));
  await press(page, 'Take the challenge');
}

async function storeRelease(page: Page) {
  await page.goto('manifest.webmanifest');
  await page.evaluate(createReleaseDatabase, releaseDump());
  await page.evaluate((items) => void Object.assign(localStorage, items), releaseLocalStorage);
}

async function firstSegment(page: Page) {
  return JSON.parse(await downloadedText(page, 'Save replay')).segments[0];
}

async function giveUpPaused(page: Page) {
  await press(page, 'Give up');
  await dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' }).click();
}

test(
  'a kept run keeps its rival, for Play again and the Hall too, and a tie is a tie',
  LONG,
  async ({ page }) => {
    await take(page, { name: 'Ana', score: 0 });
    await waitForStatus(page, (now) => !now.paused);
    await pause(page);
    await press(page, 'Save and quit');
    await page.getByRole('link', { name: 'Continue' }).waitFor();
    // Even on the same seed, another friend's is another challenge.
    await take(page, { name: 'Bo', score: 900 });
    await press(page, 'Continue the saved run');
    await giveUpPaused(page);
    await expect(dialog(page, 'Run over')).toContainText('A tie: you matched Ana’s 0');
    await press(page, 'Play again');
    await waitForStatus(page, (now) => !now.paused);
    await expect(page.locator('.play-badges')).toContainText('Ana');

    await page.goto('#/hall');
    await page
      .getByRole('button', { name: /Tied with Ana/ })
      .first()
      .click();
    await expect(dialog(page, 'Run over')).toContainText(/Ana’s \d|by Ana still stands/);
  },
);

test(
  'the release’s challenge run keeps its rival, and its take-over is marked as a copy',
  LONG,
  async ({ page }) => {
    await storeRelease(page);
    await page.goto(`./#/${GAME}/play?slot=challenge`);
    await expect(page.locator('.play-badges')).toHaveText('To beat: 21,650 by 하늘');
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await giveUpPaused(page);
    await expect(dialog(page, 'Run over')).toContainText('The 21,650 by 하늘 still stands');

    await page.goto(`#/${GAME}/play?slot=spare-1`);
    await giveUpPaused(page);
    await expect(dialog(page, 'Run over')).toContainText('Unranked copy');
    await page.goto('#/hall');
    const rows = page.getByRole('region', { name: 'History' }).getByRole('listitem');
    await expect(rows.filter({ hasText: '1,967' })).toContainText('Unranked copy');
    await expect(rows.filter({ hasText: '2,019' })).toContainText('Lost to 하늘');
  },
);

test(
  'an old link is played under its own rules, again too, and a newer one says so',
  LONG,
  async ({ page }) => {
    await skipPixels(page);
    await take(page, { game: 'last-wave', name: 'Ana', score: 900 });
    for (let tries = 0; tries < 2; tries++) {
      if (tries > 0) await press(page, 'Play again');
      await waitForStatus(page, (now) => !now.paused);
      await giveUp(page);
      expect((await firstSegment(page)).begunUnder).toBe(1);
    }
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Ana claims' })).toBeVisible();
    await expect(page.getByText('newer version')).toHaveCount(0);
    await page.goto(addressOf({ rulesVersion: 99, name: 'Bo', score: 900 }));
    await expect(page.getByText('It was played in a newer version')).toBeVisible();
  },
);

test('after any other run of older rules, Play again is under today’s', LONG, async ({ page }) => {
  await skipPixels(page);
  await storeRelease(page);
  await page.goto('./#/last-wave/play');
  await giveUpPaused(page);
  await dialog(page, 'Run over').waitFor();
  expect(await firstSegment(page)).toMatchObject({ rulesVersion: 1 });
  await press(page, 'Play again');
  await waitForStatus(page, (now) => !now.paused);
  await pause(page);
  const { rulesVersion, begunUnder = rulesVersion } = await firstSegment(page);
  expect(begunUnder).toBeGreaterThan(1);
});
