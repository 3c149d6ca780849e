/** Hosts that send the wrong bytes, and copies that they have spoiled. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { everyFile, firstFiles, read } from './support/built-files.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, GAME, play, press } from './support/menus.ts';
import { DIST, type HostFault } from './support/site.ts';
import { waitForStatus } from './support/status.ts';
import { lookForUpdate, makeNextBuild } from './support/updates.ts';

const ready = (page: Page) => page.getByText('Ready offline');
const notSaved = (page: Page) => page.getByText('Not saved for offline play');
const notStarted = (page: Page) => page.getByText('Holdout could not start');
const rules = () => everyFile().find((file) => file.includes(`${GAME}-rules`)) ?? '';
const firstScript = () => firstFiles().find((file) => file.endsWith('.js')) ?? '';

/** A single-page fallback, under the caching that the manual advises for assets. */
const fallbackFor =
  (missing: string): HostFault =>
  (file) =>
    file === missing && {
      body: read('index.html'),
      type: 'text/html',
      caching: 'max-age=31536000, immutable',
    };

const pageAs =
  (body: string | Buffer): HostFault =>
  (file) =>
    file === 'index.html' && { body, type: 'text/html' };

/** The addresses under which the offline copy holds HTML. */
const cachedPages = (page: Page) =>
  page.evaluate(async () => {
    const found: string[] = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const text = await (await cache.match(request))?.text();
        if (text?.startsWith('<!doctype')) found.push(new URL(request.url).pathname.slice(1));
      }
    }
    return found;
  });

/** Puts the page in the place of a script, as version 0.1.0 did behind a single-page fallback. */
const spoil = (page: Page, file: string) =>
  page.evaluate(
    async ([address, html]) => {
      const cache = await caches.open(`holdout ${location.origin}/`);
      await cache.put(address, new Response(html, { headers: { 'Content-Type': 'text/html' } }));
    },
    [file, read('index.html').toString()] as const,
  );

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'a script answered with the page is never kept, and is fetched once the host is whole',
    LONG,
    async ({ page, site }) => {
      site.misbehave(fallbackFor(rules()));
      await page.goto('');
      await expect(notSaved(page)).toBeVisible();
      expect(await cachedPages(page)).toEqual([]);

      site.misbehave(null);
      await expect(ready(page)).toBeVisible({ timeout: 60_000 });
      await site.stop();
      await page.reload();
      await play(page);
    },
  );

  test('another build’s page is never kept, and one with a host’s snippet is', async ({
    page,
    site,
  }, info) => {
    const otherPage = readFileSync(join(makeNextBuild(info.outputPath('next')), 'index.html'));
    let asked = 0;
    site.misbehave((file) => file === 'index.html' && asked++ > 0 && pageAs(otherPage)(file));
    await page.goto('');
    await expect(notSaved(page)).toBeVisible();
    expect(await cachedPages(page)).toEqual([]);

    const snippet = '<script type="module" src="/host/assets/beacon.js"></script></head>';
    site.misbehave(pageAs(read('index.html').toString().replace('</head>', snippet)));
    await page.evaluate('dispatchEvent(new Event("online"))');
    await expect(ready(page)).toBeVisible();
    await site.stop();
    await page.reload();
    await expect(ready(page)).toBeVisible();
    await expect(page.locator('script[src*=beacon]')).toBeAttached();
  });

  test(
    'a copy that was spoiled later is never called ready, and mends even if it cannot start',
    LONG,
    async ({ page, site }) => {
      await page.goto('');
      await expect(ready(page)).toBeVisible();
      await spoil(page, rules());
      site.misbehave(fallbackFor(rules()));
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await page.reload();
      await expect(notSaved(page)).toBeVisible();

      site.misbehave(null);
      await spoil(page, firstScript());
      await page.goto('?again');
      await expect(ready(page)).toBeVisible();
      expect(await cachedPages(page)).toEqual(['index.html']);
    },
  );

  test(
    'a new build takes over from a spoiled copy unasked, and reopens its blank tab',
    LONG,
    async ({ page, site }, info) => {
      await page.goto('');
      await expect(ready(page)).toBeVisible();
      // Version 0.1.0 has no script that mends a page which cannot start.
      await page.evaluate(async () => {
        const cache = await caches.open(`holdout ${location.origin}/`);
        const [key = ''] = await cache.keys('index.html', { ignoreSearch: true });
        const html = (await (await cache.match(key))?.text())?.replace(/<script>.*?<\/script>/s, '');
        await cache.put(key, new Response(html, { headers: { 'Content-Type': 'text/html' } }));
      });
      await spoil(page, firstScript());
      site.deploy(makeNextBuild(info.outputPath('next')));
      await page.goto('?again#/hall');
      await lookForUpdate(page).catch(() => undefined);
      await expect(page.getByText('No scores yet')).toBeVisible({ timeout: 60_000 });
      await expect(page.locator('script[src*="next-"]')).toBeAttached();
      expect(await cachedPages(page)).toEqual(['index.html']);
    },
  );
});

test('scripts sent as plain text leave a line that says so, until the host is mended', async ({
  page,
  site,
}) => {
  const caching = 'max-age=31536000, immutable';
  site.misbehave((file) => file.endsWith('.js') && { body: read(file), type: 'text/plain', caching });
  await page.goto('');
  await expect(notStarted(page)).toBeVisible();

  site.misbehave(null);
  await page.goto('?again');
  await expect(page.getByRole('navigation', { name: 'Games' })).toBeVisible();
  await expect(notStarted(page)).toBeHidden();
});

test('the page says that it cannot start when it is opened from a disk', async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href);
  await expect(notStarted(page)).toBeVisible();
  await expect(page.getByText('Holdout을 시작하지 못했습니다')).toBeVisible();
});

test('a page whose script is only slow does not say that it cannot start', async ({ page }) => {
  await page.route(`**/${firstScript()}`, () => undefined);
  await page.goto('', { waitUntil: 'commit' });
  await expect(notStarted(page)).toBeAttached();
  await expect(notStarted(page)).toBeHidden();
});

test(
  'rules that the worker cannot fetch “did not load”, and a reload brings them',
  LONG,
  async ({ page, context }) => {
    await context.route(`**/${rules()}`, (route) => route.fulfill({ status: 404 }), { times: 1 });
    await page.goto(`#/${GAME}/play`);
    await expect(dialog(page, 'The game did not load')).toBeVisible();
    await press(page, 'Reload');
    await press(page, 'Play');
    await waitForStatus(page);
  },
);

test('a missing address leads back to the app, and a link whose # was escaped opens', async ({
  page,
  site,
}) => {
  site.mountAt('/games/holdout/');
  expect((await page.goto(site.url('no/such/page')))?.status()).toBe(404);
  await expect(page.getByRole('link', { name: 'Holdout' })).toHaveAttribute('href', site.url());

  const code = '1-e4274b38ILzombie-worldLK1K5K387866K900D1q4p6k8lcjf9jrm4pxssxrBLKEmodeAclassicBplayersC1HJQ';
  await page.goto(site.url(`${encodeURIComponent(`#/challenge/${code}`)}?utm_source=x`), {
    waitUntil: 'commit',
  });
  await expect(page.getByText('387,866')).toBeVisible();
});
