/** `npm run screenshots`: the tour's screens at four sizes and in every language, into test-results/screens. */
import { expect } from '../e2e/support/fixtures.ts';
import { test } from '../e2e/support/party.ts';
import { tour } from './tour/index.ts';

const DEVICES = {
  phone: { isMobile: true, hasTouch: true, sizes: ['360x640', '390x844', '844x390'] },
  desktop: { isMobile: false, hasTouch: false, sizes: ['1440x900'] },
};

function viewportOf(size: string) {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

for (const [device, { sizes, ...input }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    const viewport = viewportOf(sizes[0]);
    test.use({ ...input, viewport, reducedMotion: 'reduce', permissions: ['camera'] });
    tour(async (page, screen, language) => {
      for (const size of sizes.toReversed()) {
        await page.setViewportSize(viewportOf(size));
        await page.waitForTimeout(200);
        await page.screenshot({ path: `test-results/screens/${language}-${size}/${screen}.png` });
        const width = await page.evaluate('document.documentElement.scrollWidth');
        expect.soft(width, `${screen} in ${language} at ${size}`).toBeLessThanOrEqual(viewportOf(size).width);
      }
    });
  });
}
