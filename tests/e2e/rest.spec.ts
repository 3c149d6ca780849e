/** A paused game and a menu cost no battery: nothing is drawn, played, timed, animated or sounded. */
import type { Page } from '@playwright/test';
import { GAME_IDS } from '../../src/games/rules.ts';
import { activityOf, AT_REST, watchActivity } from './support/activity.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { pause } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 320, height: 480 } });
test.beforeEach(({ page }) => watchActivity(page));

/** What has begun may finish first: a dialog's entrance, a sound's tail, the save. */
const expectRest = (page: Page) => expect.poll(() => activityOf(page), { intervals: [0] }).toEqual(AT_REST);

for (const game of GAME_IDS) {
  test(`${game} does nothing while it is paused`, async ({ page }) => {
    await skipPixels(page);
    await page.goto(`#/${game}/play?bot=expert&seed=1&from=20`);
    await waitForStatus(page, ({ paused }) => !paused);
    await page.keyboard.press('KeyZ');
    await expect.poll(async () => (await activityOf(page, 300)).workerCalls).toBeGreaterThan(0);

    const { tick } = await pause(page);
    await page.evaluate(() => {
      // A HUD has such a warning only now and then.
      const beat = document.querySelector('.stage').appendChild(document.createElement('style'));
      beat.textContent = '@keyframes warn { to { opacity: 0.9 } } .stage > * { animation: warn 1s infinite }';
    });
    await expectRest(page);
    expect((await waitForStatus(page)).tick).toBe(tick);
  });
}

test('the menus do nothing, also after a run', LONG, async ({ page }) => {
  await page.goto('#/zombie-world/play');
  await waitForStatus(page, ({ tick }) => tick > 0);
  for (const address of ['#/', '#/last-wave', '#/hall', '#/settings']) {
    await page.goto(address);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expectRest(page);
  }
});
