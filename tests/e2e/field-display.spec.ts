/** Browsers that change the page behind the app's back: a translator, and forced colours. */
import type { Locator } from '@playwright/test';
import { DAILY_RUNS } from '../field/runs.ts';
import { DESKTOP } from './support/devices.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { pause, play } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

/** Runs in the page, as a translator does: each text that it may translate gives way to a copy. */
function translate() {
  for (const element of document.body.querySelectorAll<HTMLElement>(':not(font)')) {
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      const copy = Object.assign(document.createElement('font'), { textContent: text.data });
      if (element.translate) text.replaceWith(copy);
    }
  }
}

test('under a page translator, a HUD and a menu stay current', async ({ page }) => {
  await play(page, '?bot=expert&seed=1&from=20');
  await page.evaluate(translate);
  const hud = page.locator('.stage');
  const before = await hud.textContent();
  await expect.poll(() => hud.textContent()).not.toBe(before);
  await pause(page);

  await page.goto('#/settings');
  const speed = page.getByRole('slider', { name: 'Game speed' });
  await speed.waitFor();
  await page.evaluate(translate);
  await speed.fill('55');
  await expect(page.getByText('55%')).toBeVisible();
  await expect(page.locator('#app font')).toHaveCount(0);
});

test('Settings says why an iPhone may make no sound', async ({ page }) => {
  await page.goto('#/settings');
  await expect(page.getByText(/silent mode/)).toBeVisible();
});

test.describe('at a desk', () => {
  test.use(DESKTOP);

  test('Settings leaves out what only a phone has', async ({ page }) => {
    await page.goto('#/settings');
    await expect(page.getByRole('switch', { name: 'Assisted reload' })).toBeVisible();
    await expect(page.getByText(/silent mode|Gyro aim/)).toHaveCount(0);
  });
});

test.describe('under forced colours', () => {
  test.use({ forcedColors: 'active', viewport: { width: 320, height: 568 } });
  const styleOf = (part: Locator, property: string) =>
    part.first().evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

  test('a bar shows its level, and the chosen thing looks chosen', async ({ page }) => {
    await page.goto('#/hall/last-wave/achievements');
    expect(await styleOf(page.locator('.meter'), 'background-image')).toContain('gradient');

    await expect(page.locator('.key').first(), 'nothing shows through').toHaveCSS(
      'background-color',
      /^rgb\(/,
    );

    for (const [address, chosen, other] of [
      ['#/settings', '.control-tabs label:has(:checked)', '.control-tabs label:not(:has(:checked))'],
      ['#/last-wave/calendar', 'main [aria-pressed=true]', 'main [aria-pressed=false]'],
    ]) {
      await page.goto(address);
      await expect(page.locator(chosen).first()).toHaveCSS('border-top-width', '3px');
      expect(await styleOf(page.locator(other), 'border-top-width')).not.toBe('3px');
    }
  });

  test('each drawn game’s HUD keeps its own colours', LONG, async ({ page }) => {
    await skipPixels(page);
    const coloursOfHud = () =>
      page
        .locator('.stage *')
        .evaluateAll((parts) =>
          parts.map((part) => getComputedStyle(part).getPropertyValue('forced-color-adjust')),
        );
    for (const { game, mode } of DAILY_RUNS.filter(({ mode }) => mode !== 'draft')) {
      await page.goto(`#/${game}/play?mode=${mode}&seed=1`);
      await waitForStatus(page, (now) => now.game === game && !now.paused);
      const colours = await coloursOfHud();
      expect(colours, game).toContain('none');
      expect(colours, game).not.toContain('auto');
    }
  });
});
