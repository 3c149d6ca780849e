/** Playwright cannot drive a stock Firefox, so Puppeteer does. */
import puppeteer, { type Browser } from 'puppeteer-core';
import { test } from '../e2e/support/fixtures.ts';
import { firefoxPath } from './programs.ts';

/** With no DNS, Firefox reaches only the test’s own server. WebGL is wanted even in software. */
const SETTINGS = { 'network.dns.disabled': true, 'webgl.force-enabled': true };

export async function withFirefox<Answer>(
  work: (firefox: Browser) => Promise<Answer>,
  { profile = 'profile', settings = {} } = {},
) {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    userDataDir: test.info().outputPath(profile),
    extraPrefsFirefox: { ...SETTINGS, ...settings },
    defaultViewport: { width: 360, height: 640 },
    // Firefox on a machine with no GPU has WebGL only in a window.
    headless: !process.env.DISPLAY,
    timeout: 300_000,
    protocolTimeout: 600_000,
  });
  try {
    return await work(firefox);
  } finally {
    await firefox.close();
  }
}
