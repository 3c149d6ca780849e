/** The built app in a phone-sized Chromium. */
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { chromiumLaunchOptions } from '../e2e/support/chromium.ts';
import { PHONE } from '../e2e/support/devices.ts';
import { DIST, Site } from '../e2e/support/site.ts';

/** Only to catch a hang: drawing in software is slow. */
const PATIENCE_MS = 180_000;

let isBuilt = process.env.HOLDOUT_DIST !== undefined;

/** Builds the app once, unless HOLDOUT_DIST names a build. Standard output stays clear for the rows. */
export function buildApp() {
  if (!isBuilt)
    execFileSync('npm', ['run', '--silent', 'build', '--', '--logLevel', 'error'], {
      stdio: ['ignore', 2, 2],
    });
  isBuilt = true;
}

export async function inBrowser<Result>(
  work: (page: Page) => Promise<Result>,
  { dist = DIST, ...device }: BrowserContextOptions & { dist?: string } = {},
) {
  buildApp();
  const site = new Site();
  site.deploy(dist);
  await site.start();
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const page = await browser.newPage({ ...PHONE, ...device, baseURL: site.url(), serviceWorkers: 'block' });
    page.setDefaultTimeout(PATIENCE_MS);
    // tsx wraps named functions in this, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (named) => named');
    return await work(page);
  } finally {
    await browser.close();
    await site.stop();
  }
}
