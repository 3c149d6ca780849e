import type { Page } from '@playwright/test';
import { createReleaseDatabase, released, releaseDump, releaseLocalStorage } from '../support/release.ts';
import { expect, test } from './support/fixtures.ts';
import { replayAtRest } from './support/hall.ts';
import { press } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';

test.use({ serviceWorkers: 'allow' });

const RESUMED = [
  'zombie-world-classic-save',
  'last-wave-classic-save',
  'northbound-march-save',
  'ascii-time-attack',
];

const named = (list, name: string) => list.find((item) => item.name === name);
const go = (page: Page, address: string) => page.evaluate((hash) => (location.hash = hash), address);

test('what the release stored opens in place, and every game plays on from it offline', async ({
  site,
  context,
}) => {
  const first = await context.newPage();
  // Any file of the origin will do that does not start the app.
  await first.goto(site.url('manifest.webmanifest'));
  await first.evaluate(createReleaseDatabase, releaseDump());
  await first.evaluate((stored) => void Object.assign(localStorage, stored), releaseLocalStorage);
  await first.goto(site.url());
  await expect(first.getByText('Ready offline')).toBeVisible();
  await first.close();
  await site.stop();

  const page = await context.newPage();
  await page.goto(site.url('#/settings'));
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('25');

  for (const game of Object.keys(released.totals)) {
    await go(page, `#/${game}`);
    const saves = released.saves.filter((save) => save.game === game && save.slot !== 'deleted');
    await expect(page.locator(`a.start-save[href^="#/${game}/"]`)).toHaveCount(saves.length);
  }
  await expect(page.getByRole('link', { name: /하늘 <b>🙂/ })).toHaveCount(2);

  for (const name of [
    'zombie-world-classic',
    'last-wave-lock-and-chest',
    'northbound-march',
    'ascii-finished',
  ]) {
    const { game, score } = named(released.records, name);
    await go(page, `#/hall/${game}`);
    await expect(page.getByRole('button', { name: score.toLocaleString('en') }).first()).toBeVisible();
  }

  for (const name of RESUMED) {
    const { game, slot, tick, score, commands } = named(released.saves, name);
    await go(page, `#/${game}/play?slot=${slot}`);
    expect(await waitForStatus(page, (now) => now.game === game)).toMatchObject({
      tick,
      score,
      commands,
      paused: true,
    });
    await press(page, 'Resume');
    await waitForStatus(page, (now) => now.tick > tick + 10);
    await go(page, '#/');
  }

  const hero = named(released.saves, 'ascii-living');
  await go(page, `#/${hero.game}/play`);
  await waitForStatus(page, (now) => now.tick > hero.tick && now.commands >= hero.commands);

  const watched = named(released.records, 'zombie-world-range');
  await go(page, `#/replay/${watched.id}`);
  await replayAtRest(page);
  await waitForStatus(page, (now) => now.game === watched.game && now.tick > 10);
});
