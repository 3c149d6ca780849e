/** What goes on while a game is paused, and in the menus. */
import type { Page } from '@playwright/test';
import { activityOf, watchActivity } from '../e2e/support/activity.ts';
import { pause } from '../e2e/support/menus.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { inBrowser } from './browser.ts';
import { atMost, note } from './row.ts';
import { TITLES } from './titles.ts';

const SETTLING_MS = 3000;
const WATCHED_MS = 3000;

async function restRow(page: Page, place: string) {
  await page.waitForTimeout(SETTLING_MS);
  const activity = await activityOf(page, WATCHED_MS);
  const total = Object.values(activity).reduce((sum, count) => sum + count);
  if (total > 0) note(`${place}: ${JSON.stringify(activity)}`);
  return atMost(`${place}: frames, ticks, timers and animations`, total, 0, 'in 3 s');
}

export function measure() {
  return inBrowser(async (page) => {
    await watchActivity(page);
    await skipPixels(page);
    const rows = [];
    for (const [game, title] of Object.entries(TITLES)) {
      await page.goto(`#/${game}/play?bot=expert&seed=1&from=20`);
      await page.waitForFunction(`holdout.status()?.game === '${game}' && holdout.status().seconds > 21`);
      await pause(page);
      rows.push(await restRow(page, `${title}, paused`));
    }
    await page.goto('#/');
    return [...rows, await restRow(page, 'Home page')];
  });
}
