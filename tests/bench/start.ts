/** The longest task of the page's thread on opening the home page, and on entering each game. */
import type { Page } from '@playwright/test';
import { DIST } from '../e2e/support/site.ts';
import { beside, inTurns, typical } from './against.ts';
import { inBrowser } from './browser.ts';
import { options } from './options.ts';
import { atMost } from './row.ts';
import { SEED } from './scenes.ts';
import { watchDrawing } from './staging.ts';
import { NEW_GAMES, TITLES } from './titles.ts';

/** What the app does unasked once a page is up is counted too. */
const SETTLING_MS = 2500;
const UNNOTICED_MS = 50;

/** In time on the clock, since a task that waits for the GPU holds the page up as well as one that works. */
async function longestTask(page: Page, work: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['-*', 'toplevel', 'blink.user_timing'] });
  await work();
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(() => void performance.mark('page'));
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'page');
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.dur > 0);
  return { longest: tasks.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000 };
}

async function openHome(page: Page) {
  await page.goto('#/');
  await page
    .getByRole('link', { name: /Zombie World/ })
    .last()
    .waitFor();
}

/** From the home page, as a player comes, until the run has played for two seconds. */
async function enter(page: Page, game: string, query = '') {
  await watchDrawing(page);
  await openHome(page);
  await page.waitForTimeout(SETTLING_MS);
  await page.keyboard.press('KeyZ');
  return longestTask(page, async () => {
    await page.evaluate(`location.hash = '#/${game}/play?bot=expert&seed=${SEED}${query}'`);
    await page.waitForFunction('window.holdout?.status()?.seconds >= 2', null, { polling: 250 });
  });
}

/** The reference, which may lack the mode that `query` asks for, enters the game's usual one; or The Last Wave, for a game that it lacks. */
async function entering(title: string, game: string, query = '') {
  const usual = NEW_GAMES.includes(game) ? 'last-wave' : game;
  const rounds = await inTurns((dist) =>
    inBrowser((page) => (dist === DIST ? enter(page, game, query) : enter(page, usual)), { dist }),
  );
  return beside(`Entering ${title}: longest task`, rounds, 'longest', { most: 0.35, unit: 'ms' });
}

export async function measure() {
  const name = 'Opening the home page: longest task';
  const home = await inTurns((dist) =>
    inBrowser((page) => longestTask(page, () => openHome(page)), { dist }),
  );
  const absolute = atMost(name, typical(home.today, 'longest'), UNNOTICED_MS, 'ms');
  const [relative] = beside(name, home, 'longest', { most: 0.15, unit: 'ms' });
  const rows = [absolute.met ? absolute : (relative ?? absolute)];
  for (const game of options.games) {
    rows.push(...(await entering(TITLES[game], game)));
    if (game === 'last-wave') rows.push(...(await entering('the Tour', game, '&mode=tour')));
  }
  return rows;
}
