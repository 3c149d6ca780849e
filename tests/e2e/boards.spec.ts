/** Publishing, against the built `holdout serve` on SQLite. The day is the real one, since it is the server's. */
import type { BrowserContext, Page } from '@playwright/test';
import { playLog } from '../../src/engine/drivers.ts';
import { openRun } from '../../src/engine/opening.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { dailyRun, dateOf, dayOf } from '../../src/sim/daily.ts';
import { testEnvironment } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { personsRun } from '../server/support/runs.ts';
import { serveBuilt } from '../server/support/server.ts';
import { PHONE } from './support/devices.ts';
import { test as base, expect } from './support/fixtures.ts';
import { importBotRuns } from './support/hall.ts';
import { dialog, press } from './support/menus.ts';
import { skipPixels } from './support/webgl.ts';

const NAME = '<b>Ana</b>';

const test = base.extend<{ server: Awaited<ReturnType<typeof serveBuilt>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, testInfo) => {
    const server = await serveBuilt(testInfo.outputPath('holdout.sqlite'));
    await use(server);
    await server.stop();
  },
});

/** Saves a run with the expert's moves and no bot in the seat. */
async function saveRun(request: { slot: string; seed: number; setup: object; daily?: object }) {
  const { ticker, saver } = await openRun(
    { kind: 'new', game: game.id, ranked: true, ...request },
    testEnvironment(),
  );
  const played = await personsRun({ id: game.id, ...request, seconds: 30 });
  playLog(ticker.run, played.log.slice(0), played.tick);
  await saver.save();
  return ticker.run;
}

async function giveUpAt(page: Page, address: string) {
  await page.goto(address);
  await press(page, 'Give up');
  await dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' }).click();
  await dialog(page, 'Run over').waitFor();
}

function requestsToApi(context: BrowserContext) {
  const made: string[] = [];
  context.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.includes('/api/'))
      made.push(`${request.method()} ${request.headers().authorization ? 'with' : 'without'} a key`);
  });
  return made;
}

async function chooseToPublish(page: Page) {
  await page.goto('#/settings');
  await page.getByRole('switch', { name: 'Publish my runs' }).tap();
  await page.getByLabel('Your name there').fill(NAME);
  await press(page, 'Publish');
}

test.describe('with a server', () => {
  test.use({
    viewport: { width: 360, height: 640 },
    serviceWorkers: 'allow',
    baseURL: ({ server }, use) => use(server.url.href),
  });

  test('a daily ended offline reaches the board, where another watches and races it, until it is erased', async ({
    page,
    context,
    browser,
    server,
  }) => {
    const day = dayOf(Date.now());
    const board = `#/hall/${game.id}/boards/${dateOf(day)}`;
    const entries = async (name = dateOf(day)) => (await server.board(`${game.id}/${name}`)).entries;
    await loadDatabase();
    await saveRun({ slot: 'main', seed: 1, setup: {} });
    const run = await saveRun({
      slot: 'daily',
      daily: { day, late: false },
      ...dailyRun(game.id, game.career, day),
    });
    const { score } = run.summary();
    const shown = score.toLocaleString('en');
    const made = requestsToApi(context);
    await skipPixels(page);
    await page.goto('');
    await page.getByText('Ready offline').waitFor();
    await importBotRuns(page);
    await giveUpAt(page, `#/${game.id}/play`);
    await page.goto(`#/hall/${game.id}`);
    await page.getByText('Lifetime').waitFor();
    expect(made).toEqual([]);
    await page.goto(`#/hall/${game.id}/boards/${dateOf(day - 8)}`);
    await page.getByText('The server clears old days after a while.').waitFor();
    await page.goto(board);
    await page.getByText('Nobody is on this board yet.').waitFor();
    expect(new Set(made)).toEqual(new Set(['GET without a key']));

    await chooseToPublish(page);
    await page.getByText(`Your ranked runs go to ${server.url.host}.`).waitFor();
    await expect.poll(() => entries('classic')).toMatchObject([{ name: NAME }]);
    await page.getByText('to be sent').waitFor({ state: 'detached' });

    await context.setOffline(true);
    await giveUpAt(page, `#/${game.id}/daily/${dateOf(day)}`);
    await page.getByText('This run is kept, and will be sent later.').waitFor();
    const tab = await context.newPage();
    await tab.goto(board);
    await tab.getByText('1 run waits to be sent.').waitFor();
    expect(await entries()).toEqual([]);

    made.length = 0;
    await context.setOffline(false);
    await tab.locator('.board [aria-current]').waitFor();
    await tab.close();
    await press(page, 'No. 1 of the day');
    expect(made.filter((request) => request.startsWith('POST'))).toEqual(['POST with a key']);
    await expect(page.locator('.board [aria-current]')).toContainText(`1 ${NAME} ${shown} You`);
    const fromWorker = await Promise.all(
      ['healthz', `api/boards/${game.id}/classic`].map(async (path) => {
        const [response] = await Promise.all([
          page.waitForResponse((answer) => answer.url().endsWith(path)),
          page.evaluate((address) => fetch(address).then(({ ok }) => ok), path),
        ]);
        return response.fromServiceWorker();
      }),
    );
    expect(fromWorker).toEqual([false, false]);

    const second = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    const [other, madeByOther] = [await second.newPage(), requestsToApi(second)];
    await skipPixels(other);
    await other.goto(server.url + board);
    await other.getByRole('link', { name: `Watch: ${NAME}` }).tap();
    await other.getByText(`The score of ${shown} holds.`).waitFor();
    await other.goBack();
    await press(other, `Race: ${NAME}`);
    await other.getByText(`To beat: ${shown} by ${NAME}`).waitFor();
    expect(new Set(madeByOther)).toEqual(new Set(['GET without a key']));
    await second.close();
    const served = await server.ask('GET', `api/runs/${(await entries())[0].run}`);
    expect(served.body.pace).toEqual({ seconds: run.seconds, track: run.track });

    await page.goto('#/settings');
    await press(page, 'Rename');
    await page.getByLabel('Your name there').fill('Bo');
    await page.keyboard.press('Enter');
    await dialog(page, 'Rename').waitFor({ state: 'detached' });
    expect(await entries()).toMatchObject([{ name: 'Bo', score }]);
    await press(page, 'Erase');
    await dialog(page, 'Erase all that you sent?').getByRole('button', { name: 'Erase' }).click();
    await page.getByText('All erased').waitFor();
    await expect(page.getByRole('switch', { name: 'Publish my runs' })).not.toBeChecked();
    expect(await entries()).toEqual([]);
  });
});

test('a static host is said to have no server, and is sent no key', async ({ page, context }) => {
  const made = requestsToApi(context);
  await page.goto(`#/hall/${game.id}/boards`);
  await page.getByText('There is no Holdout server at this address.').waitFor();
  await chooseToPublish(page);
  await expect(page.getByRole('alert')).toHaveText('There is no Holdout server at this address.');
  expect(new Set(made)).toEqual(new Set(['GET without a key']));
});
