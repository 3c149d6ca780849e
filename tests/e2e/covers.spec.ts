/** The menus' pictures are painted in a worker, which has no document for a game's art to lean on. */
import type { Page } from '@playwright/test';
import { GAME_IDS } from '../../src/games/rules.ts';
import { expect, test } from './support/fixtures.ts';

/** The width of each cover that holds a picture rather than a flat colour. */
function paintedWidths(page: Page) {
  return page.locator('.home-cover canvas').evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.flatMap((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size > 100 ? [canvas.width] : [];
    }),
  );
}

test('every cover is painted, again for a new size, and the worker then ends', async ({ page }) => {
  await page.goto('#/');
  await expect.poll(() => paintedWidths(page)).toHaveLength(GAME_IDS.length);
  const [narrow] = await paintedWidths(page);

  await page.setViewportSize({ width: 700, height: 900 });
  await expect.poll(async () => (await paintedWidths(page))[0]).toBeGreaterThan(narrow);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a start page shows its cover at once, before its own size has been painted', async ({ page }) => {
  await page.goto('#/');
  await expect.poll(() => paintedWidths(page)).toHaveLength(GAME_IDS.length);
  await expect.poll(() => page.workers()).toEqual([]);
  const [width] = await paintedWidths(page);
  await page.evaluate('Worker.prototype.postMessage = () => {}; undefined');
  await page.locator('.home-cover').first().tap();
  await expect(page.locator('.start-hero canvas')).toHaveAttribute('width', String(width));
});
