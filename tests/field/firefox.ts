/** Playwright cannot drive a stock Firefox, so Puppeteer does. */
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { expect, test } from '../e2e/support/fixtures.ts';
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

export function shows(page: Page, words: string) {
  return expect.poll(() => page.evaluate('document.body.innerText')).toMatch(new RegExp(words, 'i'));
}

export async function press(page: Page, name: string) {
  await page.locator(`button::-p-text(${name})`).setTimeout(120_000).click();
}
