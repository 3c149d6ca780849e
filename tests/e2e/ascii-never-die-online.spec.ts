import type { Page } from '@playwright/test';
import { serveBuilt } from '../server/support/server.ts';
import { DAY, growHero, openTab, playStored, returnAfter, watchDuel } from './support/ascii-never-die.ts';
import { PHONE } from './support/devices.ts';
import { expect, test as base } from './support/fixtures.ts';
import { press } from './support/menus.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use, testInfo) => {
    const server = await serveBuilt(testInfo.outputPath('holdout.sqlite'));
    await use(server.url.href);
    await server.stop();
  },
});

const grow = (setup: object) =>
  growHero({ setup, stepSeconds: DAY / 12, until: ({ open }) => open.includes('arena') });

const goOnline = (page: Page) => page.getByRole('radio', { name: 'Online' }).check();

test('two browsers meet in the online Arena, and both watch the duel that the server fought', async ({
  page,
  browser,
  baseURL,
}) => {
  const friend = await (await browser.newContext({ ...PHONE, baseURL, serviceWorkers: 'block' })).newPage();
  const requests: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/'))
      requests.push(`${request.method()} ${request.headers().authorization ? 'with a key' : 'unnamed'}`);
  });
  await playStored(page, (await grow({})).dump);
  await openTab(page, 'World', 'Arena');
  await page.getByLabel('A rival’s link').waitFor();
  expect(requests).toEqual([]);

  await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: 'A static host' }), {
    times: 1,
  });
  await goOnline(page);
  await expect(page.getByText('There is no Holdout server at this address.')).toBeVisible();
  await press(page, 'Try again');
  await expect(page.getByText(`Enlisting sends ${new URL(baseURL).host}`)).toBeVisible();
  expect([...new Set(requests)]).toEqual(['GET unnamed']);
  await press(page, 'Send the card and enlist');
  await expect(page.getByText('No rival near your rating')).toBeVisible();
  await page.goto('#/');

  await playStored(friend, (await grow({ name: '<i>Bo</i>', class: 'rootkit' })).dump);
  await openTab(friend, 'World', 'Arena');
  await goOnline(friend);
  await press(friend, 'Send the card and enlist');
  const duelOf = (player: Page) => player.getByRole('list', { name: 'Duels' }).getByRole('button');
  await duelOf(friend).filter({ hasText: 'Ada' }).click();
  const seenThere = await watchDuel(friend);
  await friend.context().close();

  await returnAfter(page, 0);
  await openTab(page, 'World', 'Arena');
  await expect(page.getByText(/While you were away: (1 won, 0|0 won, 1) lost/)).toBeVisible();
  await expect(duelOf(page)).toContainText('<i>Bo</i>');
  const winner = (await duelOf(page).innerText()).includes('WON') ? 'Ada' : '<i>Bo</i>';
  await duelOf(page).click();
  expect(await watchDuel(page)).toBe(seenThere);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(`${winner} wins.`);
  await press(page, 'Carry on');
  await expect(page.locator('.online-standings li')).toHaveCount(2);

  await page.context().setOffline(true);
  await press(page, 'Withdraw');
  await expect(page.getByText('You are offline.')).toBeVisible();
  await page.context().setOffline(false);
  await press(page, 'Withdraw');
  await expect(page.getByRole('button', { name: 'Send the card and enlist' })).toBeVisible();
});
