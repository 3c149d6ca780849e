/** Playwright cannot drive a stock WebKitGTK, so WebDriver does, in the MiniBrowser that comes with it. */
import { writeFile } from 'node:fs/promises';
import { Builder, By, Key, type WebDriver } from 'selenium-webdriver';
import remote from 'selenium-webdriver/remote/index.js';
import { webKitDriverPath } from './programs.ts';
import type { Tab } from './tab.ts';

/** As narrow as its toolbar allows, and 640 px high below that. */
const WINDOW = { width: 447, height: 640 + 38 };

/** WebDriver names a key by what it types. */
const KEYS = { Escape: Key.ESCAPE, ArrowRight: Key.ARROW_RIGHT, ArrowDown: Key.ARROW_DOWN };

function tabOf(driver: WebDriver): Tab {
  return {
    goto: (address) => driver.get(address),
    evaluate: (script) =>
      typeof script === 'string'
        ? driver.executeScript('return (0, eval)(arguments[0])', script)
        : driver.executeScript(script),
    screenshot: async ({ path }) => writeFile(path, await driver.takeScreenshot(), 'base64'),
    keyboard: {
      press(code, { delay } = { delay: 0 }) {
        const key = KEYS[code] ?? code.replace('Key', '').toLowerCase();
        return driver.actions().keyDown(key).pause(delay).keyUp(key).perform();
      },
    },
    click: (selector) => driver.findElement(By.css(selector)).click(),
  };
}

/** Under WebDriver, MiniBrowser keeps what a site stores only until it ends, as a private window does. */
export async function withWebKit<Answer>(work: (tab: Tab, version: string) => Promise<Answer>) {
  if (!process.env.DISPLAY) throw new Error('WebKitGTK needs a display. Use: xvfb-run npm run engines');
  const service = new remote.DriverService.Builder(webKitDriverPath()).setLoopback(true).build();
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser', timeouts: { script: 300_000 } })
      .build();
    try {
      await driver.manage().window().setRect(WINDOW);
      return await work(tabOf(driver), `WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`);
    } finally {
      await driver.quit();
    }
  } finally {
    await service.kill();
  }
}
