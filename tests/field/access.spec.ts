/** `npm run access`: axe-core on each screen of the tour, in both languages. */
import { accessFaults } from '../e2e/support/axe.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { LEGS } from './tour.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

for (const locale of ['en-US', 'ko-KR']) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [name, leg] of Object.entries(LEGS)) {
      test(name, async ({ page }) => {
        let screens = 0;
        await skipPixels(page);
        await leg(page, async (screen) => {
          screens++;
          // Further up, a bar that sticks to the foot may lie over part of a control.
          await page.evaluate('scrollTo(0, document.body.scrollHeight)');
          expect.soft(await accessFaults(page, { withGame: true }), screen).toEqual([]);
        });
        console.log(`${locale} ${name}: ${screens} screens`);
      });
    }
  });
}
