/** Zombie World with a keyboard, a mouse and a pad. */
import { tables } from '../../src/games/zombie-world/content/tables.ts';
import { DESKTOP } from './support/devices.ts';
import { expect, test } from './support/fixtures.ts';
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

test('a key takes a Fortify card, and a pad reloads with the assist', async ({ page }) => {
  await page.addInitScript(`
    localStorage.setItem('holdout.settings', '{"options":{"zombie-world/assisted-reload":true}}');
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [window.pad];
  `);
  const pressPad = async (index: number) => {
    for (const pressed of [true, false]) {
      await page.evaluate(`pad.buttons[${index}].pressed = ${pressed}`);
      // A pad is read once a frame.
      await page.evaluate(
        () => new Promise((read) => requestAnimationFrame(() => requestAnimationFrame(read))),
      );
    }
  };
  await page.goto('#/zombie-world/play?mode=fortify&seed=1');
  const cards = page.locator('.zw-card');
  await expect(cards).toHaveCount(3);
  await expect(cards.first()).toBeEnabled();
  await page.keyboard.press('2');
  await expect(cards).toHaveCount(0);
  await waitForStatus(page, ({ tick }) => tick > 0);

  const [RB, RT] = [5, 7];
  for (const weapon of ['bow', 'sniper']) {
    await pressPad(RB);
    await expect(control(page, weapon)).toHaveAttribute('aria-pressed', 'true');
  }
  await pressPad(RT);
  await expect(prompt(page)).toHaveText('BOLT BACK [A]');
  await pressPad(RT);
  await expect(control(page, 'sniper').getByText('!')).toBeHidden();
});
