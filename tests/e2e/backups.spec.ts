import { readFile } from 'node:fs/promises';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { chooseFile, importBackup, importBotRuns } from './support/hall.ts';
import { dialog, press } from './support/menus.ts';

const GAME = '#/zombie-world';

async function playAndQuit(page) {
  await page.goto(`${GAME}/play?seed=5`);
  await page.waitForFunction(() => window.holdout?.status()?.tick > 30);
  await page.keyboard.press('Escape');
  await page
    .getByRole('button', { name: 'Save and quit' })
    .or(page.getByRole('link', { name: 'Save and quit' }))
    .click();
  await page.goto(GAME);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

test('a save is copied, deleted and brought back, and a pasted backup restores it after a wipe', async ({
  page,
  browser,
  baseURL,
}) => {
  const saves = (on) => on.getByRole('link', { name: /Continue/ });
  const manage = () =>
    page
      .getByRole('button', { name: /^Manage/ })
      .first()
      .click();
  await playAndQuit(page);
  await manage();
  await page.getByRole('button', { name: 'Copy' }).click();
  await expect(saves(page)).toHaveCount(2);
  await manage();
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(saves(page)).toHaveCount(1);
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(saves(page)).toHaveCount(2);

  await page.goto('#/settings');
  const backup = await downloaded(page, 'Save a backup');

  const wiped = await (await browser.newContext({ baseURL })).newPage();
  await wiped.goto('#/');
  await wiped.getByRole('link', { name: 'Played before? Import a backup' }).click();
  await wiped.getByRole('button', { name: 'Import' }).click();
  const sheet = wiped.getByRole('dialog');
  const paste = async (text) => {
    await sheet.getByLabel('Or paste its text').fill(text);
    await sheet.getByRole('button', { name: 'Read it' }).click();
  };
  await paste(backup.slice(0, -50));
  await expect(sheet.getByRole('alert')).toContainText('cut short or damaged');
  await paste(backup.replace(/.{1,72}/g, '> $&\n'));
  await expect(sheet).toContainText('1 saved run to add');
  await expect(sheet).toContainText('1 unranked copy to add');
  await sheet.getByRole('button', { name: 'Import' }).click();
  await expect(sheet).toContainText('Imported.');

  await wiped.goto(GAME);
  await saves(wiped).last().click();
  await expect.poll(() => wiped.evaluate(() => window.holdout.status())).toMatchObject({ paused: true });
  expect(await wiped.evaluate(() => window.holdout.status().tick)).toBeGreaterThan(30);
  await wiped.context().close();
});

test(
  'a run played on two devices is kept both ways, and the one not picked shows as a copy',
  LONG,
  async ({ page, browser, baseURL }) => {
    const playOn = async (on) => {
      await on.goto(`${GAME}/play`);
      await press(on, 'Resume');
      await on.waitForFunction(() => !window.holdout.status().paused);
      await on.keyboard.press('Escape');
      await press(on, 'Save and quit');
      await on.getByRole('link', { name: 'Hall of Fame' }).waitFor();
    };
    const backUp = async (on) => {
      await on.goto('#/backups');
      return downloaded(on, 'Save a backup');
    };
    await playAndQuit(page);
    const other = await (await browser.newContext({ baseURL })).newPage();
    await importBackup(other, await backUp(page));
    // Each device plays at a speed of its own, which is a command that the other never gave.
    for (const [on, speedPercent] of [
      [page, 90],
      [other, 80],
    ]) {
      await on.evaluate(
        (speedPercent) => localStorage.setItem('holdout.settings', JSON.stringify({ speedPercent })),
        speedPercent,
      );
      await on.reload();
      await playOn(on);
    }
    const theirs = await backUp(other);
    await other.context().close();

    await page.goto('#/backups');
    await press(page, 'Import');
    await chooseFile(page, theirs);
    const sheet = page.getByRole('dialog');
    await expect(sheet).toContainText('1 run played two ways');
    await expect(sheet).toContainText('1 setting that you changed on this device');
    await sheet.getByRole('radio', { name: 'The file’s' }).check();
    await sheet.getByRole('button', { name: 'Import' }).click();
    await expect(sheet).toContainText('Imported.');

    await page.goto(GAME);
    await expect(page.getByRole('link', { name: /Continue/ })).toHaveCount(2);
    await page.getByRole('link', { name: /Unranked copy/ }).click();
    await expect(page).toHaveURL(/play$/);
    await press(page, 'Save and quit');
    await expect(page.getByRole('link', { name: /Unranked copy.*Continue/ })).toBeVisible();
  },
);

test('a replay is deleted after a question, and its score stays', async ({ page }) => {
  await loadDatabase();
  await storeBotRun('zombie-world', { seconds: 20 });
  await importBotRuns(page);
  await page.goto('#/hall');
  const row = page.getByRole('region', { name: 'Best scores' }).getByRole('button');
  await row.click();
  await press(page, 'Delete replay');
  await dialog(page, 'Delete this replay?').getByRole('button', { name: 'Delete replay' }).click();
  await expect(page.getByText('Watch replay')).toHaveCount(0);
  await page.reload();
  await row.click();
  await page.getByRole('dialog').waitFor();
  await expect(page.getByText('Watch replay')).toHaveCount(0);
});

test('a tuned save is marked and adds to Time played, and a double tap stays in its menu', async ({
  page,
}) => {
  await loadDatabase();
  await storeBotRun('zombie-world', { seconds: 20, ends: false, ranked: false });
  await importBotRuns(page);
  await page.goto('#/');
  await expect(page.getByRole('link', { name: /Zombie World · Unranked/ })).toBeVisible();
  await page.goto(GAME);
  await expect(page.getByRole('link', { name: /Classic · Unranked/ })).toBeVisible();
  await page.getByRole('button', { name: /^Manage/ }).click();
  await press(page, 'Done');
  await page.getByRole('link', { name: /Continue/ }).dispatchEvent('click', { detail: 2 });
  await page.getByRole('button', { name: /^Manage/ }).click();
  await expect(page).toHaveURL(/zombie-world$/);
  await page.goto('#/hall');
  await expect(page.getByText('Time played').locator('..')).toContainText('0:20');
});
