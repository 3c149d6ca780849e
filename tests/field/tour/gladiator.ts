/** Gladiator's own screens: its choices, the Drill, two on one phone, the Ladder and its lobby. */
import type { Page } from '@playwright/test';
import { FRAIL_RECRUIT } from '../../e2e/support/gladiator.ts';
import { setPace } from '../../e2e/support/pace.ts';
import { waitForStatus } from '../../e2e/support/status.ts';
import { tuneRuns } from '../../e2e/support/tuning.ts';
import { skipPixelsNow } from '../../e2e/support/webgl.ts';
import { open, relaunch, stopAt, type Stop } from './steps.ts';

export async function gladiatorModes(page: Page, stop: Stop) {
  await open(page, 'gladiator', '.glad-setup');
  await page.locator('.start-more summary').click();
  await page.locator('.start-more').getByRole('radio').nth(1).check();
  await stopAt(page.locator('.glad-fighters.rivals'), 'gladiator-bout-setup', stop);
  await open(page, 'join/gladiator', '.lobby-way');
  await page.locator('.lobby-way button').first().click();
  await stopAt(page.locator('.lobby-picks'), 'gladiator-lobby', stop);
  for (const [screen, query] of [
    ['drill', 'mode=drill&view=duel'],
    ['two', 'players=2'],
  ]) {
    await relaunch(page, `gladiator/play?seed=1&${query}`);
    await waitForStatus(page, ({ seconds }) => seconds >= 0.5);
    await setPace(page, 0);
    await stop(`gladiator-${screen}`);
  }
}

/** The first opponent falls to any blow, and nobody moves against the second. */
export async function gladiatorLadder(page: Page, stop: Stop) {
  await tuneRuns(page, FRAIL_RECRUIT);
  await relaunch(page, 'gladiator/play?mode=ladder&seed=1');
  await waitForStatus(page, ({ paused }) => !paused);
  const offer = page.locator('.glad-offer[aria-busy=false]');
  await page.keyboard.down('KeyD');
  while (!(await offer.isVisible())) await page.keyboard.press('KeyJ', { delay: 100 });
  await page.keyboard.up('KeyD');
  await stop('gladiator-perks');
  await offer.getByRole('button').first().click();
  await offer.waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  await stopAt(page.locator('.glad-moves'), 'gladiator-ladder-pause', stop);
  await page.locator('dialog button.on').click();
  await skipPixelsNow(page);
  await setPace(page, 50);
  await stopAt(page.locator('.glad-report'), 'gladiator-ladder-lost', stop);
}
