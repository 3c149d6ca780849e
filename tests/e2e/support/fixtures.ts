/** Browser tests take `test` and `expect` from here. */
import { test as base, chromium, expect, type BrowserContext } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PHONE } from './devices.ts';
import { Fingers } from './fingers.ts';
import { Site } from './site.ts';

interface Fixtures {
  /** This test's own server, already started. `page.goto('#/hall')` goes to it. */
  site: Site;
  fingers: Fingers;
  /** Uncaught errors from every page. Any that a test does not take out of the list fail it. */
  pageErrors: Error[];
  /** Starts a phone browser on a profile on disk. Each call within a test opens the same profile. */
  launchProfile(): Promise<BrowserContext>;
}

/** Leaves a test to `npm run test:long`, which keeps `npm test` well under a quarter of an hour. */
export const LONG = { tag: '@long' };

function collectErrors(context: BrowserContext, errors: Error[]) {
  context.on('weberror', (thrown) => errors.push(thrown.error()));
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url()),

  // eslint-disable-next-line no-empty-pattern -- As above.
  pageErrors: async ({}, use) => {
    const errors: Error[] = [];
    await use(errors);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },

  context: async ({ context, pageErrors }, use) => {
    collectErrors(context, pageErrors);
    await use(context);
  },

  fingers: async ({ page }, use) => use(await Fingers.on(page)),

  launchProfile: async ({ launchOptions, baseURL, pageErrors }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'holdout-profile-'));
    const launched: BrowserContext[] = [];
    await use(async () => {
      const context = await chromium.launchPersistentContext(folder, { ...launchOptions, ...PHONE, baseURL });
      collectErrors(context, pageErrors);
      launched.push(context);
      return context;
    });
    for (const context of launched) await context.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  },
});

export { expect };
