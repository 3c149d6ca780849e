import type { Page } from '@playwright/test';
import { cpSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '../../src/games/rules.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, GAME, pause, play, press } from './support/menus.ts';
import { DIST } from './support/site.ts';
import { waitForStatus, waitTicks } from './support/status.ts';
import { lookForUpdate, makeNextBuild } from './support/updates.ts';

test.use({ serviceWorkers: 'allow' });

/**
 * A request that wakes the old worker as it is being stopped makes Chromium wait until it has been idle for
 * 30 s, or longer under a debugger. The function that this returns ends that wait, by stopping it again.
 */
async function stopperOfActiveWorker(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let versionId = '';
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    versionId ||= versions.find(({ status }) => status === 'activated')?.versionId ?? '';
  });
  await devtools.send('ServiceWorker.enable');
  await expect.poll(() => versionId).not.toBe('');
  return () => devtools.send('ServiceWorker.stopWorker', { versionId }).catch(() => undefined);
}

async function runsNextBuild(page: Page) {
  return (await page.locator('script[type=module]').last().getAttribute('src'))?.includes('next-');
}

test('Chromium finds nothing against installing the app from a sub-path', async ({ site, launchProfile }) => {
  site.mountAt('/games/holdout/');
  const context = await launchProfile();
  const page = await context.newPage();
  await page.goto(site.url());
  await expect(page.getByText('Ready offline')).toBeVisible();
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  const { url, data, errors } = await devtools.send('Page.getAppManifest');
  const manifest = JSON.parse(data ?? '');
  expect(errors).toEqual([]);
  expect(new URL(manifest.start_url, url).href).toBe(site.url());
  const maskable = manifest.icons.find((icon: { purpose?: string }) => icon.purpose === 'maskable');
  expect((await page.request.get(new URL(maskable.src, url).href)).ok()).toBe(true);
});

test('after one visit to a sub-path, every game, page and language works offline', async ({
  site,
  context,
}) => {
  site.mountAt('/games/holdout/');
  const first = await context.newPage();
  await first.goto(site.url());
  await expect(first.getByText('Ready offline')).toBeVisible();
  await first.close();
  await site.stop();

  const page = await context.newPage();
  const failed: string[] = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await page.goto(site.url('?from=a-bookmark'));
  for (const game of GAME_IDS) {
    await page.locator(`.home-cover[href="#/${game}"]`).click();
    await press(page, 'Play');
    await waitForStatus(page, (now) => now.tick > 0 || !now.paused);
    await page.evaluate('location.hash = "#/"');
  }
  await page.getByRole('link', { name: 'Hall of Fame' }).click();
  await page.getByText('No scores yet').waitFor();
  await page.evaluate('location.hash = "#/settings"');
  await page.getByRole('radio', { name: '한국어' }).check();
  await expect(page.getByRole('heading', { name: '설정' })).toBeVisible();
  expect(
    await page.evaluate('document.fonts.load("800 9px Holdout-ko", "가").then((faces) => faces.length)'),
  ).toBe(1);
  for (const [name, heading] of Object.entries({ 日本語: '設定', 简体中文: '设置' })) {
    await page.getByRole('radio', { name }).check();
    await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
  }
  expect(failed).toEqual([]);
});

test('"Ready offline" waits for the last file, and a lost file is fetched again', async ({
  page,
  site,
}, info) => {
  const broken = info.outputPath('broken');
  cpSync(DIST, broken, { recursive: true });
  const worker = readdirSync(join(broken, 'assets')).find((name) => name.startsWith('sim.worker')) ?? '';
  renameSync(join(broken, 'assets', worker), join(broken, 'gone'));
  site.deploy(broken);
  await page.goto('');
  await expect(page.getByText('Not saved for offline play')).toBeVisible();

  site.deploy(DIST);
  await page.evaluate('dispatchEvent(new Event("online"))');
  await expect(page.getByText('Ready offline')).toBeVisible();

  await page.evaluate(async (file) => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete(`assets/${file}`);
  }, worker);
  // Or else the file would come back from there, with no host at all.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await site.stop();
  await page.reload();
  await expect(page.getByText('Not saved for offline play')).toBeVisible();
  await site.start();
  await page.evaluate('dispatchEvent(new Event("online"))');
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test(
  'an update waits for the player, and leaves another tab’s run and files alone',
  LONG,
  async ({ page, context, site }, info) => {
    const other = await context.newPage();
    await other.goto('');
    await expect(other.getByText('Ready offline')).toBeVisible();
    // A newly started Chromium puts off update checks until a page has gone idle, which a game never does.
    await lookForUpdate(other);
    const stopOldWorker = await stopperOfActiveWorker(other);
    await page.bringToFront();
    await play(page);

    site.deploy(makeNextBuild(info.outputPath('next')));
    await lookForUpdate(page);
    await expect(other.getByText('A new version is ready')).toBeVisible();
    await waitTicks(page, 5);
    await expect(page.getByText('A new version is ready')).toBeHidden();
    expect(await runsNextBuild(other)).toBe(false);

    const nudges = setInterval(stopOldWorker, 4000);
    await Promise.all([other.waitForEvent('load', { timeout: 120_000 }), press(other, 'Update')]).finally(
      () => clearInterval(nudges),
    );
    expect(await runsNextBuild(other)).toBe(true);
    await expect(other.getByText('Ready offline')).toBeVisible();
    await waitTicks(page, 5);
    expect(await runsNextBuild(page)).toBe(false);

    // The host no longer has the old build, and this tab has never loaded its Hall of Fame.
    const left = await pause(page);
    await press(page, 'Save and quit');
    await page.getByRole('link', { name: 'Hall of Fame' }).click();
    await expect(page.getByText('No scores yet')).toBeVisible();
    await page.getByRole('link', { name: 'Home' }).click();
    await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
    expect(await runsNextBuild(page)).toBe(true);
    await page.getByRole('link', { name: 'Continue' }).click();
    expect(await waitForStatus(page)).toMatchObject({ game: GAME, tick: left.tick, paused: true });
  },
);

test('Install shows the browser’s prompt where there is one, and otherwise the steps', async ({ page }) => {
  await page.goto('');
  await press(page, 'Install');
  await expect(dialog(page, 'Install Holdout')).toContainText('Add to Home Screen');
  await press(page, 'Done');

  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await press(page, 'Install');
  await expect(page.getByRole('button', { name: 'Install' })).toBeHidden();
});
