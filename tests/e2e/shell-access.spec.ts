import type { Page } from '@playwright/test';
import { accessFaults } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';
import { spilledWords } from './support/fit.ts';
import { GAME } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

/** Shows each menu in turn. It finds controls by their look, so that it works in any language. */
async function visitMenus(page: Page, check: (menu: string) => Promise<void>) {
  await page.goto(`#/${GAME}/play`);
  await waitForStatus(page, (now) => now.tick > 0);
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor();
  await check('pause');
  await page.locator('dialog .risky').click();
  await page.locator('dialog + dialog .risky').click();
  await page.locator('.results:not([data-waiting])').waitFor();
  await check('results');
  await page.keyboard.press('Enter');
  await waitForStatus(page, (now) => !now.paused);
  const pages = {
    '': '.banner-card',
    [GAME]: '.start-save',
    'last-wave/calendar': '.calendar-day',
    hall: '.records',
    settings: '.settings-credits',
  };
  for (const [route, sign] of Object.entries(pages)) {
    await page.goto(`#/${route}`);
    await page.locator(sign).first().waitFor();
    await check(`#/${route}`);
  }
}

test('the main menus pass axe’s checks for WCAG 2.2 AA', async ({ page }) => {
  await visitMenus(page, async (menu) => expect(await accessFaults(page), menu).toEqual([]));
});

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the language follows the browser, and at 200% text no words leave a small phone', async ({
      page,
    }) => {
      await page.goto('');
      await page.addStyleTag({ content: ':root { font-size: 200% }' });
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await visitMenus(page, async (menu) => {
        expect(await spilledWords(page), menu).toEqual([]);
      });
    });
  });
}
