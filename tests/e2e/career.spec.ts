/** The menus' part in a career. The Last Wave stands for any game that has one. */
import type { Page } from '@playwright/test';
import { playHeadless } from '../../src/engine/headless.ts';
import { newIdentity, recordOf } from '../../src/engine/record.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { openTo } from '../../src/sim/career.ts';
import { accessFaults } from './support/axe.ts';
import { smallTargets, spilledWords } from './support/fit.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { storeRecordsLike } from './support/hall.ts';
import { dialog, downloadedText, giveUp, pause, press } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

const { career } = game;
const START = `#/${game.id}`;
const SMALL_PHONES = [
  { width: 360, height: 640 },
  { width: 568, height: 320 },
];

const earnedWith = (...unlocks: string[]) =>
  career.earned(career.mode, openTo(career, { counts: {}, bests: {}, unlocks }));

test.beforeEach(({ page }) => skipPixels(page));

/** Gives the player one earlier run with these counts. */
async function havePlayed(page: Page, counts: Record<string, number>) {
  const run = playHeadless(game, { bot: 'idle', seed: 1, seconds: 0 });
  const record = {
    ...recordOf(run, newIdentity('earlier', true), 0),
    progress: { counts, bests: {}, unlocks: [] },
  };
  await page.goto('#/hall');
  await page.getByRole('region', { name: 'Profile' }).waitFor();
  await storeRecordsLike(page, record, 1);
  await page.goto(START);
  await page.getByRole('region', { name: 'Best scores' }).waitFor();
}

/** Pauses the run that is starting, and reads its setup from its replay. */
async function setupInPlay(page: Page) {
  await dialog(page, 'Run over').waitFor({ state: 'detached' });
  await waitForStatus(page, (now) => !now.paused);
  await pause(page);
  return JSON.parse(await downloadedText(page, 'Save replay')).segments[0].start.setup;
}

async function faultsOn(page: Page) {
  return [...(await spilledWords(page)), ...(await smallTargets(page)), ...(await accessFaults(page))];
}

test('a newcomer has one Play button, for the career’s mode, and the rest is a tap away', async ({
  page,
}) => {
  await page.goto(START);
  await page.getByText('More ways to play').waitFor();
  await expect(page.getByRole('radiogroup', { name: 'Mode' })).toBeHidden();
  await expect(page.getByText('Best scores')).toHaveCount(0);
  await page.getByText('More ways to play').tap();
  await expect(page.getByRole('radiogroup', { name: 'Mode' }).getByRole('radio')).toHaveCount(3);
  await expect(page.getByRole('link', { name: /Daily run/ })).toBeVisible();
  await press(page, 'Play');
  expect(await setupInPlay(page)).toMatchObject({ mode: career.mode, ...earnedWith() });
});

test('a run shows its unlock and the next feat, and the very next run has it', LONG, async ({ page }) => {
  const unlock = 'relic:powder-keg';
  await havePlayed(page, { kills: career.feats[unlock].goal - 1 });
  await press(page, 'Play');
  await waitForStatus(page, (now) => now.score > 0);
  await giveUp(page);
  const results = dialog(page, 'Run over');
  const unlocked = results.getByRole('list', { name: 'Unlocked' });
  await expect(unlocked).toContainText(/New relic Powder Keg/i);
  await expect(results.getByRole('list', { name: 'Next unlock' })).toContainText(/\+\d+ [\d,]+ \/ [\d,]+/);
  for (const size of SMALL_PHONES) {
    await page.setViewportSize(size);
    await expect(unlocked).toBeInViewport({ ratio: 1 });
    await expect(results.getByRole('button', { name: 'Play again' })).toBeInViewport({ ratio: 1 });
    expect(await faultsOn(page)).toEqual([]);
  }
  await press(page, 'Play again');
  expect(await setupInPlay(page)).toMatchObject(earnedWith(unlock));

  await page.goto(`#/hall/${game.id}/feats`);
  await expect(page.locator('.feat-card')).toHaveCount(Object.keys(career.feats).length);
  await expect(page.getByRole('region', { name: /^Unlocked/ })).toContainText(/Powder Keg/i);
  expect(await faultsOn(page)).toEqual([]);
});

test(
  'picked twists go with a run to its pause menu, its result, its row and its challenge',
  LONG,
  async ({ page, launchProfile }) => {
    const twists = Object.keys(career.twists).filter((id) => id === 'stampede' || id === 'giants');
    const named = /Stampede.*Giants|Giants.*Stampede/;
    const factor = +(career.twists.stampede.scoreFactor * career.twists.giants.scoreFactor).toFixed(2);
    await page.setViewportSize(SMALL_PHONES[0]);
    await havePlayed(
      page,
      Object.fromEntries(
        twists.map((id) => career.feats[`twist:${id}`]).map(({ counter, goal }) => [counter, goal]),
      ),
    );
    await page.getByRole('button', { name: /^Twists/ }).tap();
    const sheet = dialog(page, 'Twists');
    await expect(sheet.getByRole('listitem')).toHaveCount(Object.keys(career.twists).length);
    await expect(
      sheet
        .getByRole('listitem')
        .filter({ has: page.getByLabel('Locked') })
        .first(),
    ).toContainText(/\d/);
    for (const name of [/^Giants/, /^Stampede/]) await sheet.getByRole('switch', { name }).tap();
    await expect(sheet.getByRole('status')).toContainText(`×${factor}`);
    expect(await faultsOn(page)).toEqual([]);
    await press(page, 'Done');

    await press(page, 'Play');
    const setup = await setupInPlay(page);
    expect(setup.twists).toEqual(twists);
    await expect(dialog(page, 'Paused')).toContainText(named);
    await press(page, 'Give up');
    await dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' }).click();
    await expect(dialog(page, 'Run over')).toContainText(named);
    await press(page, 'Challenge');
    const link = await page.getByLabel('Challenge link').inputValue();
    await press(page, 'Done');
    await press(page, 'Game menu');
    await expect(page.getByRole('region', { name: 'Best scores' })).toContainText(named);

    // A friend who has unlocked nothing gets the sender's setup all the same.
    const friend = await (await launchProfile()).newPage();
    await skipPixels(friend);
    await friend.goto(link);
    await expect(friend.getByRole('list', { name: 'Twists' })).toContainText(named);
    await press(friend, 'Take the challenge');
    expect(await setupInPlay(friend)).toEqual(setup);
  },
);

test('an address names twists in any order, and a wrong one is refused', LONG, async ({ page }) => {
  const [first, second] = Object.keys(career.twists);
  const address = `${START}/play?mode=${career.mode}&twists=`;
  await page.goto(`${address}${second},${first}`);
  const earned = earnedWith();
  expect(await setupInPlay(page)).toMatchObject({ twists: [first, second], ...earned });
  await press(page, 'Save and quit');
  await page.getByRole('link', { name: 'Continue' }).waitFor();
  await page.goto(`${address}${second},${first}`);
  await dialog(page, 'Paused').waitFor();
  await page.goto(`${address}no-such-twist`);
  await press(page, 'Start a new run');
  await expect(dialog(page, 'This run cannot start')).toContainText('no-such-twist');
});
