/** `npm run pictures`: remakes the README's picture and the install sheet's, from bot runs. */
import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { expect, test } from '../e2e/support/fixtures.ts';
import { waitForStatus } from '../e2e/support/status.ts';

/** The end of each play address, and the seconds that are watched before the picture. */
const MOMENTS = {
  'zombie-world': ['mode=siege&from=330', 2],
  'last-wave': ['mode=tour&from=340', 2],
  northbound: ['mode=expedition&from=505', 2],
  'ascii-never-die': ['from=200000', 4],
  gladiator: ['fighter=retiarius&opponent=murmillo&from=9', 2],
  'ancient-relics': ['from=30', 1],
} as const;

/** Sets pictures side by side, and answers with a WebP file. */
async function webpOf(page: Page, pictures: Buffer[], gap: number) {
  const sources = pictures.map((picture) => `data:image/png;base64,${picture.toString('base64')}`);
  const url = await page.evaluate(
    async ([sources, gap]) => {
      const [width, height] = [390, 844];
      const canvas = document.createElement('canvas');
      Object.assign(canvas, { width: sources.length * (width + gap) - gap, height });
      for (const [place, src] of sources.entries()) {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        canvas.getContext('2d').drawImage(image, place * (width + gap), 0, width, height);
      }
      return canvas.toDataURL('image/webp', 0.8);
    },
    [sources, gap] as const,
  );
  expect(url).toMatch(/^data:image\/webp/);
  return Buffer.from(url.split(',')[1], 'base64');
}

test('the home page and each game', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('.home-cover canvas[width]')).toHaveCount(Object.keys(MOMENTS).length);
  await page.locator('.home-daily a').first().waitFor();
  const pictures = [await page.screenshot()];
  for (const [game, [query, seconds]] of Object.entries(MOMENTS)) {
    await page.goto(`#/${game}/play?bot=expert&seed=1&${query}`);
    const first = await waitForStatus(page, (now) => now.game === game, 60_000);
    await waitForStatus(page, (now) => now.seconds >= first.seconds + seconds, 60_000);
    pictures.push(await page.screenshot({ style: '.play-badges { display: none }' }));
    await page.goto('#/');
    writeFileSync(`public/screenshots/${game}.webp`, await webpOf(page, pictures.slice(-1), 0));
  }
  writeFileSync('docs/holdout.webp', await webpOf(page, pictures, 12));
});
