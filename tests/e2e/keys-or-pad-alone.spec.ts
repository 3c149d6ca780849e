/** Each game, from the home page into play and through its pause menu, with no touch and no mouse. */
import type { Locator, Page } from '@playwright/test';
import { GAME_IDS } from '../../src/games/rules.ts';
import { GAME as TURN_GAME, makeAnyMove } from './support/ancient-relics.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog } from './support/menus.ts';
import { holdPad, tapPad } from './support/pad.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: false,
  isMobile: false,
});

/** Runs in the page: the way on the pad's cross from the focus to a control, or null once there. */
function wayTo(control: Element) {
  if (control === document.activeElement) return null;
  const [from, to] = [document.activeElement, control].map((one) =>
    (one.closest('label') ?? one).getBoundingClientRect(),
  );
  if (to.top >= from.bottom - 1 || document.activeElement === document.body) return '↓';
  if (to.bottom <= from.top + 1) return '↑';
  return to.x < from.x ? '←' : '→';
}

const DEVICES = {
  keys: {
    step: (page: Page) => page.keyboard.press('Tab'),
    confirm: (page: Page) => page.keyboard.press('Enter'),
    steer: (page: Page) => page.keyboard.down('KeyA'),
    key: (page: Page, key: string) => page.keyboard.press(key),
    pause: (page: Page) => page.keyboard.press('Escape'),
    back: (page: Page) => page.keyboard.press('Escape'),
  },
  'a pad': {
    step: tapPad,
    confirm: (page: Page) => tapPad(page, 'A'),
    steer: (page: Page) => holdPad(page, { left: [-1, 0] }),
    key: (page: Page, key: string) =>
      tapPad(page, { KeyN: 'RB', Space: 'A', ArrowRight: '→', ArrowDown: '↓' }[key]),
    pause: (page: Page) => tapPad(page, 'Start'),
    back: (page: Page) => tapPad(page, 'B'),
  },
};

for (const [name, device] of Object.entries(DEVICES)) {
  for (const game of GAME_IDS) {
    test(
      `${game} is started and played by ${name} alone`,
      game === GAME_IDS[0] ? {} : LONG,
      async ({ page }) => {
        const choose = async (control: Locator) => {
          await expect(async () => {
            const way = await control.evaluate(wayTo);
            if (way) await device.step(page, way);
            expect(way, `the way to ${control}`).toBeNull();
          }).toPass({ intervals: [0], timeout: 60_000 });
          await device.confirm(page);
        };
        const button = (words: string | RegExp) =>
          page.getByRole('button', { name: words, exact: true }).last();
        await skipPixels(page);
        await page.addInitScript('navigator.getGamepads = () => [{ axes: [], buttons: [] }]');
        await page.goto('');
        await choose(page.locator(`.home-cover[href="#/${game}"]`));
        if (name === 'a pad') {
          await button('Play').waitFor();
          await device.confirm(page);
          await expect(button('Play'), 'the first press only shows where the focus is').toBeFocused();
        }
        await choose(button('Play'));
        await waitForStatus(page, (now) => !now.paused && (now.seconds > 0.2 || game === TURN_GAME));

        if (game === TURN_GAME) await makeAnyMove(page, (key) => device.key(page, key));
        else if (game === 'ascii-never-die') {
          for (const words of ['Next', 'Next', 'Begin']) await choose(button(words));
          await choose(page.getByRole('navigation').getByRole('button', { name: 'Gear' }));
          const habit = page.getByRole('switch').first();
          await expect(habit).toBeChecked();
          await choose(habit);
          if (name === 'keys') await page.keyboard.press('Space');
          await expect(habit).not.toBeChecked();
        } else {
          const { commands } = await waitForStatus(page);
          await device.steer(page);
          await waitForStatus(page, (now) => now.commands > commands);
        }

        await device.pause(page);
        await expect(dialog(page, 'Paused')).toBeVisible();
        await (game === GAME_IDS[0] ? device.pause : device.back)(page);
        await waitForStatus(page, (now) => !now.paused);
      },
    );
  }
}
