import { setHidden } from './support/faults.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, GAME, giveUp, pause, play, press, resume } from './support/menus.ts';
import { status, waitForStatus } from './support/status.ts';

test('two taps lead from launch to play, and one from the result to the next run', async ({ page }) => {
  await page.addInitScript('navigator.storage.persist = async () => (window.askedToPersist = true)');
  await page.goto('');
  expect(await status(page)).toBeNull();
  await page.getByRole('link', { name: /Zombie World/ }).tap();
  await page.getByRole('button', { name: 'Play' }).tap();
  await waitForStatus(page, (now) => now.tick > 0);
  expect(await page.evaluate('window.askedToPersist')).toBe(true);

  await giveUp(page);
  const first = JSON.parse(await downloadedText(page, 'Save replay'));
  await press(page, 'Play again');
  await waitForStatus(page, (now) => !now.paused && now.tick > 0);
  await pause(page);
  expect(JSON.parse(await downloadedText(page, 'Save replay')).seed).not.toBe(first.seed);

  await page.goto('#/hall');
  await expect(page.getByRole('region', { name: /Best scores/ }).getByRole('listitem')).toHaveCount(1);
  await page.locator('.records-run').last().click();
  expect(JSON.parse(await downloadedText(page, 'Save replay'))).toEqual(first);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('leaving the page pauses; nothing then runs, and the return counts down', async ({ page }) => {
  await page.addInitScript(() => {
    const counts = { frames: 0, calls: 0, wakeLocks: 0 };
    const request = requestAnimationFrame;
    const { postMessage } = Worker.prototype;
    const holdAwake = async () => (counts.wakeLocks++, { release: () => counts.wakeLocks-- });
    Object.assign(window, {
      counts,
      requestAnimationFrame: (beat: () => void) => (counts.frames++, request(beat)),
    });
    Object.assign(navigator.wakeLock, { request: holdAwake });
    Worker.prototype.postMessage = function (...parts: [unknown, never]) {
      counts.calls++;
      postMessage.apply(this, parts);
    };
  });
  await play(page);
  expect(await page.evaluate('counts.wakeLocks')).toBe(1);
  await setHidden(page, true);
  const { tick } = await waitForStatus(page, (now) => now.paused);
  await setHidden(page, false);
  await expect(dialog(page, 'Paused')).toBeVisible();

  const isQuiet = `(async () => {
    const before = JSON.stringify(counts);
    await new Promise((resolve) => setTimeout(resolve, 400));
    return before === JSON.stringify(counts);
  })()`;
  await expect.poll(() => page.evaluate(isQuiet)).toBe(true);
  expect(await page.evaluate('counts.wakeLocks')).toBe(0);

  const counting = page.waitForFunction('document.querySelector("[role=timer]") && holdout.status()');
  await press(page, 'Resume');
  expect(await (await counting).jsonValue()).toMatchObject({ tick, paused: true });
  await waitForStatus(page, (now) => now.tick > tick);
});

test('the back gesture opens the pause menu, and going back after quitting starts no run', async ({
  page,
}) => {
  await page.goto(`#/${GAME}`);
  await press(page, 'Play');
  await waitForStatus(page, (now) => now.tick > 0);
  await page.goBack();
  await expect(dialog(page, 'Paused')).toBeVisible();
  await resume(page);
  await pause(page);
  await press(page, 'Save and quit');
  await expect(page.getByRole('link', { name: 'Continue' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('button', { name: 'New run' })).toBeVisible();
  expect(await status(page)).toBeNull();
});

test('a save is replaced only when the player agrees', LONG, async ({ page }) => {
  await play(page, '?seed=1');
  const { tick } = await pause(page);
  await page.goto(`#/${GAME}/play?seed=2`);
  await press(page, 'Continue the saved run');
  expect((await waitForStatus(page)).tick).toBe(tick);

  await page.goto(`#/${GAME}`);
  await press(page, 'New run');
  await press(page, 'Keep it');
  await page.goto(`#/${GAME}/play?seed=1`);
  expect((await waitForStatus(page)).tick).toBe(tick);

  await page.goto(`#/${GAME}/play?seed=2`);
  await press(page, 'Start a new run');
  await waitForStatus(page, (now) => !now.paused);
  await pause(page);
  expect(JSON.parse(await downloadedText(page, 'Save replay')).seed).toBe(2);
});

test('a bot is watched from a given second to its end, and nothing is stored', LONG, async ({ page }) => {
  await page.goto(`#/${GAME}/play?bot=expert&seed=3&from=40`);
  const watched = await waitForStatus(page);
  expect(watched.seconds).toBeGreaterThanOrEqual(40);
  expect(watched.score).toBeGreaterThan(0);
  await page.goto(`#/${GAME}/play?bot=idle&seed=3&from=3000`);
  await expect(dialog(page, 'The tower fell')).toContainText('brought it down');
  await press(page, 'Game menu');
  await expect(page.getByText('More ways to play'), 'the page of one who has no run').toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toBeHidden();
});

test('a wrong address is explained', async ({ page }) => {
  const causes = {
    '#/nowhere': 'no page at “#/nowhere”',
    [`#/${GAME}/play?seed=4294967296`]: 'from 0 to 4294967295',
    [`#/${GAME}/play?bot=expert&from=soon`]: 'not “soon”',
    [`#/${GAME}/play?bot=nobody`]: 'nobody',
    [`#/${GAME}/play?mode=<b>`]: 'no mode “<b>”',
  };
  for (const [address, cause] of Object.entries(causes)) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText(cause);
  }
});

test('settings last, and a slowed run says so on its record', LONG, async ({ page }) => {
  await page.goto('#/settings');
  await page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await page.getByRole('switch', { name: 'High contrast' }).check();
  const game = page.getByRole('region', { name: 'Zombie World' });
  await game.getByText('Keyboard').click();
  await game.getByRole('button', { name: 'Aim left' }).click();
  await page.keyboard.press('Space');
  await page.reload();
  await expect(page.locator('html')).toHaveClass(/high-contrast/);
  await game.getByText('Keyboard').click();
  await expect(game.getByRole('button', { name: 'Aim left' })).toHaveText('Space');
  await expect(game.getByRole('button', { name: 'Fire' })).toHaveText('A / ←');

  await play(page);
  await giveUp(page);
  await expect(dialog(page, 'Run over')).toContainText('50% speed');
});
