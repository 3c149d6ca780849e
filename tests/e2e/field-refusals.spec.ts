/** What the player is told, and can still do, when the device says no. */
import { makeCommand } from '../field/playing.ts';
import { addressOf, DAILY_RUNS } from '../field/runs.ts';
import { FULL_STORAGE, NO_WEBGL } from './support/faults.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, GAME, pause, play, press } from './support/menus.ts';
import { likeOldSafari } from './support/old-safari.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';
import { workersOf } from './support/workers.ts';

const GAMES_IN_3D = ['last-wave', 'northbound', 'gladiator', 'ancient-relics'];

test(
  'a run exported from full storage is imported elsewhere, and goes on where it stood',
  LONG,
  async ({ page, browser, baseURL }) => {
    await play(page);
    await workersOf(page, 'sim')[0].evaluate(FULL_STORAGE);
    await expect(page.getByText('Not saving')).toBeVisible();
    const { tick } = await pause(page);
    const file = await downloadedText(page, /^Export/);

    const elsewhere = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await elsewhere.goto('#/settings');
    await press(elsewhere, 'Import');
    await elsewhere.getByLabel('Or paste its text').fill(file);
    await press(elsewhere, 'Read it');
    await expect(elsewhere.getByRole('dialog')).toContainText('1 unranked copy to add');
    await press(elsewhere, 'Import');
    await expect(elsewhere.getByRole('dialog')).toContainText('Imported.');
    await elsewhere.goto(`#/${GAME}/play`);
    expect(await waitForStatus(elsewhere)).toMatchObject({ tick, paused: true });
    await elsewhere.close();
  },
);

test('a tab in play lets a newer version upgrade the database, stops, and asks for the update', async ({
  page,
}) => {
  await play(page);
  await page.evaluate(
    `new Promise((resolve) => (indexedDB.open('holdout', 99).onsuccess = () => resolve()))`,
  );
  await expect(dialog(page, 'Moved to another tab')).toBeVisible();
  await press(page, 'Play here instead');
  await expect(dialog(page, 'Saved by a newer version')).toBeVisible();
  await press(page, 'Game menu');
  await expect(page.getByRole('alert')).toContainText('a newer Holdout now keeps them');
});

test('with the camera refused, a guest is told to paste the invitation', async ({ page }) => {
  await page.addInitScript(
    'navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"))',
  );
  await page.goto('#/join/northbound');
  await press(page, 'Join a match');
  await expect(page.getByText('The camera cannot be used')).toBeVisible();
  await expect(page.getByLabel('Or paste the invitation')).toBeEditable();
});

for (const run of DAILY_RUNS.filter(({ game }) => GAMES_IN_3D.includes(game))) {
  test(
    `${run.game} pauses when its WebGL context is lost, and plays on once it is back`,
    LONG,
    async ({ page }) => {
      await Promise.all([
        likeOldSafari(page),
        skipPixels(page),
        page.setViewportSize({ width: 260, height: 460 }),
      ]);
      await page.goto(addressOf(run, 1));
      await waitForStatus(page, (now) => !now.paused);
      const canvas = page.locator('canvas.diorama');
      const loss = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
        element.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
      );
      await loss.evaluate((extension) => extension?.loseContext());
      await expect(dialog(page, 'Paused')).toBeVisible();
      await expect(page.getByText('The device took the 3D picture away')).toBeVisible();
      await loss.evaluate((extension) => extension?.restoreContext());
      await expect(canvas).toBeVisible();
      await press(page, 'Resume');
      await makeCommand(page, run);
      await expect(page.getByText('The device took the 3D picture away')).toBeHidden();
    },
  );
}

test('with no WebGL, each 3D game says so', LONG, async ({ page }) => {
  await page.addInitScript(NO_WEBGL);
  const refusal = page.getByText('This game needs 3D graphics (WebGL 2)');
  for (const game of GAMES_IN_3D) {
    await page.goto(`#/${game}/play`);
    await expect(refusal).toBeVisible();
    await press(page, 'Game menu');
    await expect(refusal).toBeHidden();
  }
});
