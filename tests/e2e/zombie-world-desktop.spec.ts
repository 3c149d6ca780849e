/** Zombie World with a keyboard, a mouse and a pad. */
import { tables } from '../../src/games/zombie-world/content/tables.ts';
import { DESKTOP } from './support/devices.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { downloadedText, pause } from './support/menus.ts';
import { holdPad, tapPad } from './support/pad.ts';
import { waitForStatus } from './support/status.ts';
import { control, onField, prompt } from './support/zombie-world.ts';

test.use({ ...DESKTOP, viewport: { width: 960, height: 540 } });

test('the mouse aims and fires, and keys work the pistol', async ({ page }) => {
  await page.goto('#/zombie-world/play?mode=range&seed=1');
  await expect(page.locator('.zw-tip')).toBeVisible();
  for (const [index, target] of tables.lessons.pistol.targets.slice(0, 3).entries()) {
    const { x, y } = onField(page, target);
    await page.mouse.click(x, y);
    await page.keyboard.press('Space');
    await expect(page.locator('.zw-tip .lit')).toHaveCount(index + 1);
  }
  for (const [key, need] of Object.entries({ s: 'PULL MAG [S]', w: 'PUSH MAG [W]', r: 'RACK [R]' })) {
    await expect(prompt(page)).toHaveText(need);
    await page.keyboard.press(key);
  }
  await expect(prompt(page)).toBeHidden();
});

test('a key takes a Fortify card, and a pad reloads with the assist', LONG, async ({ page }) => {
  await page.addInitScript(`
    localStorage.setItem('holdout.settings', '{"options":{"zombie-world/assisted-reload":true}}');
  `);
  await page.goto('#/zombie-world/play?mode=fortify&seed=1');
  const cards = page.locator('.zw-card');
  await expect(cards).toHaveCount(3);
  await expect(cards.first()).toBeEnabled();
  await page.keyboard.press('2');
  await expect(cards).toHaveCount(0);
  await waitForStatus(page, ({ tick }) => tick > 0);

  for (const weapon of ['bow', 'sniper']) {
    await tapPad(page, 'RB');
    await expect(control(page, weapon)).toHaveAttribute('aria-pressed', 'true');
  }
  await tapPad(page, 'RT');
  await expect(prompt(page)).toHaveText('BOLT BACK [A]');
  await tapPad(page, 'RT');
  await expect(control(page, 'sniper').getByText('!')).toBeHidden();
});

test('the right stick points the aim, and the left one turns it', LONG, async ({ page }) => {
  await page.goto('#/zombie-world/play?mode=range&seed=1');
  const { commands } = await waitForStatus(page, ({ tick }) => tick > 0);
  await holdPad(page, { right: [0.7, -0.7] });
  await holdPad(page);
  const pointed = await waitForStatus(page, (now) => now.commands > commands);
  await holdPad(page, { left: [-1, 0] });
  await waitForStatus(page, (now) => now.commands > pointed.commands + 2);
  await pause(page);
  const replay = await downloadedText(page, 'Save replay');
  const aims = [...replay.matchAll(/"aim": ?(-?\d+)/g)].map(([, aim]) => Number(aim));
  // 360 is due right.
  expect(aims[0]).toBe(180);
  expect(aims.at(-1)).toBeLessThan(180);
});
