/** Sliders under a finger, and files that leave an installed iPhone app. */
import { spotOf } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { replayAtRest } from './support/hall.ts';
import { installOnIphone } from './support/iphone-app.ts';
import { dialog, giveUp, play, press } from './support/menus.ts';
import { setPace } from './support/pace.ts';
import { waitForStatus } from './support/status.ts';

test('a swipe that starts on a slider scrolls, and only a tap or a slide sets it', async ({
  page,
  fingers,
}) => {
  await page.goto('#/settings');
  const speed = page.getByRole('slider', { name: 'Game speed' });
  await speed.evaluate((slider) => slider.scrollIntoView({ block: 'end' }));
  const stored = () => page.evaluate('JSON.stringify(localStorage)');
  const [before, from] = [await stored(), await spotOf(speed)];
  const finger = await fingers.press(from);
  await finger.moveBy(6, -150, 10);
  await expect.poll(async () => (await spotOf(speed)).y).toBeLessThan(from.y - 50);
  await finger.lift();
  await expect(speed).toHaveValue('100');
  expect(await stored()).toBe(before);

  await page.reload();
  await speed.scrollIntoViewIfNeeded();
  await fingers.tap(speed);
  await expect(speed).toHaveAttribute('aria-valuetext', '75%');
  const sliding = await fingers.press(speed);
  await sliding.moveTo({ ...(await spotOf(speed)), x: 5 });
  await expect(speed).toHaveAttribute('aria-valuetext', '50%');
  await sliding.lift();
  await speed.press('ArrowRight');
  await expect(speed).toHaveAttribute('aria-valuetext', '55%');
});

test(
  'a replay’s clock goes on after its bar is dragged back to where it began',
  LONG,
  async ({ page, fingers }) => {
    await play(page, '?seed=5');
    await setPace(page, 20);
    await waitForStatus(page, ({ seconds }) => seconds > 12);
    await setPace(page, 1);
    await giveUp(page);
    await press(page, 'Watch replay');
    await replayAtRest(page);
    await press(page, 'Pause');
    const bar = page.getByRole('slider', { name: 'Time in the run' });
    const middle = await spotOf(bar);
    const start = { ...middle, x: ((await bar.boundingBox())?.x ?? 0) + 4 };
    const byMouse = async () => {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of [middle, start]) await page.mouse.move(x, y, { steps: 3 });
      await page.mouse.up();
    };
    const byTouch = async () => {
      const finger = await fingers.press(start);
      await finger.moveTo(middle);
      await expect(bar).not.toHaveValue('0');
      await finger.moveTo(start);
      await finger.lift();
    };
    for (const dragAndReturn of [byTouch, byMouse]) {
      await bar.fill('0');
      await dragAndReturn();
      await expect(bar).toHaveValue('0');
      await press(page, 'Play');
      await expect(bar).not.toHaveAttribute('aria-valuetext', /^0:00/);
      await press(page, 'Pause');
    }
  },
);

test(
  'an installed iPhone app hands every file to the share sheet, with a second tap if need be',
  LONG,
  async ({ page }) => {
    const sheet = await installOnIphone(page);
    const names = async () => (await sheet.files()).map(({ name }) => name);
    await play(page, '?seed=5');
    await giveUp(page);
    await press(page, 'Challenge');
    await press(page, 'Save picture');
    await expect.poll(sheet.files).toMatchObject([{ type: 'image/png' }]);
    await press(page, 'Done');

    await press(page, 'Watch replay');
    await replayAtRest(page);
    await sheet.set({ files: [], refusals: ['NotAllowedError', 'NotAllowedError'] });
    await press(page, 'Save replay');
    const secondTap = dialog(page, 'Your file is ready');
    await press(page, 'Save');
    await expect(secondTap).toContainText('has not been saved');
    await press(page, 'Save');
    await expect(secondTap).toBeHidden();
    expect(await names()).toEqual(['holdout-zombie-world-5.replay.json']);

    await sheet.set({ types: '^(text|image)/' });
    await press(page, 'Save replay');
    await expect.poll(async () => (await names()).at(-1)).toBe('holdout-zombie-world-5.replay.json.txt');
    const [asJson, asText] = await sheet.files();
    expect(asText).toMatchObject({ type: 'text/plain', text: asJson?.text });
    expect(asJson?.text).toContain('holdout-replay');
  },
);

test('in an installed iPhone app, Last backup changes only once the share sheet has taken the file', async ({
  page,
}) => {
  const sheet = await installOnIphone(page);
  const lastBackup = page.locator('.backups-facts div', { hasText: 'Last backup' });
  const bar = page.getByRole('progressbar', { name: 'Making the backup…' });
  await page.goto('#/backups');
  await sheet.set({ refusals: ['NotAllowedError', 'AbortError'] });
  await press(page, 'Save a backup');
  await dialog(page, 'Your file is ready').waitFor();
  await expect(bar).toBeAttached();
  await press(page, 'Save');
  await expect(bar).not.toBeAttached();
  await expect(lastBackup).toContainText('Never');
  expect(await sheet.files()).toEqual([]);

  await press(page, 'Save a backup');
  await expect(lastBackup).not.toContainText('Never');
  expect(await sheet.files()).toMatchObject([{ text: expect.stringContaining('holdout-backup') }]);
});
