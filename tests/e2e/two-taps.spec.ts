import { GAME_IDS } from '../../src/games/rules.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 640 } });

for (const game of GAME_IDS) {
  test(`a stranger is playing ${game} after two taps, with no scrolling`, LONG, async ({ page }) => {
    await skipPixels(page);
    await page.goto('');
    const cover = page.locator(`.home-cover[href="#/${game}"]`);
    for (const control of [cover, page.getByRole('button', { name: 'Play', exact: true })]) {
      await expect(control).toBeInViewport({ ratio: 1 });
      await control.tap();
    }
    await waitForStatus(page, (now) => now.game === game && !now.paused);
  });
}
