import { expect, test } from './support/fixtures.ts';
import { holdPad, tapPad } from './support/pad.ts';

test('a pad changes its own buttons, and goes on working the menu', async ({ page }) => {
  await page.goto('#/settings');
  const game = page.getByRole('region', { name: 'Zombie World' });
  const [fire, take] = [/^Fire/, /^Take a drop/].map((name) => game.getByRole('button', { name }));
  await game.getByText('Gamepad').click();
  await fire.focus();
  await holdPad(page);

  await tapPad(page, 'A');
  await expect(fire).toHaveText('Press a button');
  await tapPad(page, 'Start');
  await expect(fire).toHaveText('RT');

  await tapPad(page, 'A');
  await tapPad(page, 'B');
  await expect(fire, 'B is taken, and does not go back').toHaveText('B');
  await expect(take).toHaveText('RT');
  await tapPad(page, '↓');
  await expect(game.getByRole('button', { name: /^Pull/ })).toBeFocused();

  await page.reload();
  await game.getByText('Gamepad').click();
  await expect(fire).toHaveText('B');
  await game.getByRole('button', { name: 'Reset buttons' }).click();
  await expect(fire).toHaveText('RT');
});

test('something that is no pad takes no focus until a person moves it', async ({ page }) => {
  const hold = (pressed: boolean) =>
    page.evaluate(async (isPressed) => {
      const device = { id: 'pedals', mapping: '', axes: [-1, -1, -1, -1], buttons: [{ pressed: isPressed }] };
      navigator.getGamepads = () => [device] as never;
      dispatchEvent(new Event('gamepadconnected'));
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return document.activeElement.matches('a, button');
    }, pressed);
  await page.goto('');
  await page.locator('.home-cover').first().waitFor();
  expect(await hold(false)).toBe(false);
  await expect.poll(async () => (await hold(false)) || hold(true)).toBe(true);
});
