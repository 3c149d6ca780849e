/** No run starts or ends unasked. */
import type { Page } from '@playwright/test';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, GAME, giveUp, pause, play, press } from './support/menus.ts';
import { chooseMode } from './support/northbound.ts';
import { setPace } from './support/pace.ts';
import { status, waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { skipPixels } from './support/webgl.ts';

const live = (page: Page) => waitForStatus(page, (now) => !now.paused && now.tick > 0);
const chosen = (page: Page, mode: RegExp) => expect(page.getByRole('radio', { name: mode })).toBeChecked();

async function expectMenuAndNoRun(page: Page, game = GAME) {
  await expect(page).toHaveURL(new RegExp(`#/${game}$`));
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await status(page)).toBeNull();
}

async function savedReplay(page: Page) {
  await pause(page);
  return JSON.parse(await downloadedText(page, 'Save replay'));
}

test(
  'Game menu shows the mode just played, Forward starts no run, and one Back leaves',
  LONG,
  async ({ page }) => {
    await page.goto('');
    await page.locator(`.home-cover[href="#/${GAME}"]`).click();
    await press(page, 'Play');
    await live(page);
    await giveUp(page);
    await press(page, 'Game menu');
    await expectMenuAndNoRun(page);
    await page.evaluate(() => {
      history.forward();
      return new Promise((resolve) => addEventListener('hashchange', resolve));
    });
    await expectMenuAndNoRun(page);
    await page.goBack();
    await expect(page.locator('.home-cover').first()).toBeVisible();

    await page.goto(`#/${GAME}/play?mode=fortify`);
    await page.locator('.zw-card').first().waitFor();
    await giveUp(page);
    await press(page, 'Game menu');
    await chosen(page, /Fortify/);
    await expect(page.getByRole('region', { name: 'Best scores' }).getByRole('listitem')).toHaveCount(1);
  },
);

test(
  'a reload on the results leads to the menu, and the same address typed again starts a run',
  LONG,
  async ({ page }) => {
    for (const address of ['play?mode=fortify', 'daily', 'play?slot=challenge', 'play']) {
      await page.goto(`#/${GAME}/${address}`);
      await waitForStatus(page, (now) => !now.paused);
      await giveUp(page);
      await page.reload();
      await expectMenuAndNoRun(page);
      if (address.includes('fortify')) await chosen(page, /Fortify/);
    }
  },
);

test('Back after deleting a hero starts no other', LONG, async ({ page }) => {
  await page.goto('#/ascii-never-die/play');
  await live(page);
  await page.goto('#/ascii-never-die');
  await page.locator('.start-slot > button').click();
  await press(page, 'Delete');
  await expect(page.locator('.start-slot')).toHaveCount(0);
  await page.evaluate(() => {
    history.back();
    return new Promise((resolve) => addEventListener('hashchange', resolve));
  });
  await expectMenuAndNoRun(page, 'ascii-never-die');
});

test('New run asks before it replaces a saved practice run', async ({ page }) => {
  await play(page, '?mode=range');
  const { tick } = await pause(page);
  await page.goto(`#/${GAME}`);
  await chosen(page, /Range/);
  await press(page, 'New run');
  await press(page, 'Keep it');
  await page.getByRole('link', { name: /Continue/ }).click();
  expect((await waitForStatus(page)).tick).toBe(tick);
});

test('a second tap neither gives a run up nor presses a button of the results', async ({ page, fingers }) => {
  await play(page);
  await pause(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press(page, 'Give up');
  const confirm = dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' });
  await fingers.tap(confirm);
  await page.clock.runFor(500);
  await confirm.click();
  await page.clock.runFor(50);
  const results = dialog(page, 'Run over');
  await fingers.tap(results.getByRole('button', { name: 'Game menu' }));
  await page.keyboard.press('Enter');
  await page.clock.resume();
  expect(JSON.parse(await downloadedText(page, 'Save replay')).game).toBe(GAME);
  await expect(results).toBeVisible();
});

test(
  'the daily card says that an earlier day’s run is unfinished, and replacing it keeps the streak',
  LONG,
  async ({ page }) => {
    const card = page.locator('.start .daily');
    for (const day of [12, 13, 14]) {
      await page.clock.setFixedTime(`2027-03-${day}T12:00:00Z`);
      await page.goto(`#/${GAME}`);
      if (day === 12) await page.getByText('More ways to play').click();
      else {
        await expect(card).toContainText(`Mar ${day - 1} is unfinished`);
        await expect(page.locator('.start-save small')).toHaveText(`Daily run of Mar ${day - 1}`);
      }
      await card.click();
      if (day > 12) {
        await expect(dialog(page, 'Which day’s run?')).toContainText(`Mar ${day - 1}`);
        await press(page, 'Play today’s run');
      }
      await waitForStatus(page, (now) => !now.paused);
      expect((await pause(page)).score).toBe(0);
    }
    await page.goto(`#/${GAME}`);
    await expect(card).toContainText('3 days');
    await expect(card).not.toContainText('unfinished');
    await expect(page.locator('.start-save small')).toHaveText('Daily run');
  },
);

test(
  'the tutorial takes none of the start page’s choices, and leads on to an Expedition that does',
  LONG,
  async ({ page }) => {
    await skipPixels(page);
    await chooseMode(page, 'Expedition');
    await page.getByRole('radio', { name: 'Hard' }).check();
    await page.getByRole('radio', { name: '2', exact: true }).check();
    await page.getByRole('radio', { name: /Tutorial/ }).check();
    await press(page, 'Play');
    await live(page);
    await giveUp(page);
    const tutorial = JSON.parse(await downloadedText(page, 'Save replay'));
    expect(tutorial.segments[0].start.setup).toMatchObject({
      mode: 'tutorial',
      players: 1,
      difficulty: 'normal',
    });
    await press(page, 'Play for real');
    await live(page);
    const real = await savedReplay(page);
    expect(real.segments[0].start.setup).toMatchObject({
      mode: 'expedition',
      players: 3,
      difficulty: 'hard',
    });
  },
);

for (const [address, card, type] of [
  ['zombie-world/play?mode=fortify&seed=1', '.zw-card:enabled', 'choose'],
  ['last-wave/play?seed=1', '[aria-busy=false] .wave-card', 'pick'],
]) {
  test(`two taps before the worker answers send one ${type}`, LONG, async ({ page }) => {
    await skipPixels(page);
    if (type === 'pick') await tuneRuns(page, { waves: { roar: { seconds: 8 } } });
    await page.goto(`#/${address}`);
    await waitForStatus(page);
    if (type === 'pick') await setPace(page, 20);
    await page
      .locator(card)
      .first()
      .evaluate((button: HTMLElement) => [button.click(), button.click()]);
    const { entries } = (await savedReplay(page)).segments[0];
    expect(entries.filter(([, , command]) => command.type === type)).toHaveLength(1);
  });
}

test(
  'games with a saved run stand first on the home page, and each leads straight back',
  LONG,
  async ({ page }) => {
    for (const game of ['ascii-never-die', GAME]) {
      await page.goto(`#/${game}/play`);
      await waitForStatus(page, (now) => now.game === game && now.tick > 0);
      await page.goto('#/');
      await expect(page.locator('.home-cover').first()).toHaveAttribute('href', `#/${game}`);
    }
    await expect(page.locator('.home-cover')).toHaveCount(6);
    await expect(page.locator('.home-resume')).toHaveCount(2);
    await page
      .locator('.home-game')
      .nth(1)
      .getByRole('link', { name: /^Back to ASCII Never Die/ })
      .click();
    await expect(page).toHaveURL(/ascii-never-die\/play/);
  },
);
