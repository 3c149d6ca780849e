import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.ts';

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
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(saves(page)).toHaveCount(2);

  await page.goto('#/settings');
  const backup = await downloaded(page, 'Save a backup');

  const wiped = await (await browser.newContext({ baseURL })).newPage();
  await wiped.goto('#/');
  await wiped.getByRole('link', { name: 'Played before? Import a backup' }).click();
  await wiped.getByRole('button', { name: 'Import' }).click();
  const dialog = wiped.getByRole('dialog');
  const paste = async (text) => {
    await dialog.getByLabel('Or paste its text').fill(text);
    await dialog.getByRole('button', { name: 'Read it' }).click();
  };
  await paste(backup.slice(0, -50));
  await expect(dialog.getByRole('alert')).toContainText('cut short or damaged');
  await paste(backup.replace(/.{1,72}/g, '> $&\n'));
  await expect(dialog).toContainText('2 saved runs to add');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toContainText('Imported.');

  await wiped.goto(GAME);
  await saves(wiped).last().click();
  await expect.poll(() => wiped.evaluate(() => window.holdout.status())).toMatchObject({ paused: true });
  expect(await wiped.evaluate(() => window.holdout.status().tick)).toBeGreaterThan(30);
  await wiped.context().close();
});
