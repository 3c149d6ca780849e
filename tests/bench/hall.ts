/** How long a seek takes in a stored replay of each action game, and the menus with 10,000 records. */
import { importBotRuns, replayAtRest, storeRecordsLike } from '../e2e/support/hall.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { inBrowser } from './browser.ts';
import { atMost } from './row.ts';

const GAMES = ['zombie-world', 'last-wave', 'northbound'];
const LONGEST_RUN_SECONDS = 900;
const SEEK_SHARES = [0.9, 0.2, 0.6, 0.4, 0.8];
const RECORDS = 10_000;

const row = (name: string, ms: number, target: number) => atMost(name, ms, target, 'ms');

/** From letting go of the bar to the frame after the one that shows the new moment. */
function timeSeek(bar, share) {
  const started = performance.now();
  const page = bar.closest('.replay');
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (page.ariaBusy === 'true') return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    });
    watcher.observe(page, { attributeFilter: ['aria-busy'] });
    bar.value = Math.round(bar.max * share);
    bar.dispatchEvent(new Event('input'));
  });
}

async function slowestSeek(page, { id, game }) {
  await page.goto(`#/replay/${id}`);
  await replayAtRest(page);
  await page.keyboard.press('Space');
  const times = [];
  for (const share of SEEK_SHARES) times.push(await page.getByRole('slider').evaluate(timeSeek, share));
  return row(`Replay: slowest of five seeks, ${game}`, Math.max(...times), 1000);
}

async function loadTime(page, address, sign) {
  await page.goto('about:blank');
  await page.goto(address);
  const shownAt = (selector) => document.querySelector(selector) && performance.now();
  return (await page.waitForFunction(shownAt, sign)).jsonValue();
}

export async function measure() {
  await loadDatabase();
  const records = [];
  for (const game of GAMES) records.push((await storeBotRun(game, { seconds: LONGEST_RUN_SECONDS })).record);
  return inBrowser(async (page) => {
    await skipPixels(page);
    await importBotRuns(page);
    const rows = [];
    for (const record of records) rows.push(await slowestSeek(page, record));
    await page.goto('#/settings');
    await storeRecordsLike(page, records[0], RECORDS);
    rows.push(
      row(
        'Home page, from a cold start with 10,000 records',
        await loadTime(page, '#/', '.home-cover'),
        1000,
      ),
    );
    const hall = await loadTime(page, `#/hall/${GAMES[0]}`, '.records li');
    return [...rows, row('Hall of Fame, from a cold start with 10,000 records', hall, 2000)];
  });
}
