/** A game's sounds are made in a worker, which goes with the game. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { waitForStatus } from './support/status.ts';
import { workersOf } from './support/workers.ts';

test.use({ serviceWorkers: 'block' });

/** Runs in the page. */
function listen() {
  const heard = { played: 0, fromWorker: 0 };
  const made = new WeakSet();
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01)) heard.played++;
    start.call(this, when);
  };
  const { copyToChannel } = AudioBuffer.prototype;
  AudioBuffer.prototype.copyToChannel = function (samples, channel) {
    if (made.has(samples)) heard.fromWorker++;
    copyToChannel.call(this, samples, channel);
  };
  globalThis.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      this.addEventListener(
        'message',
        ({ data }) => data.value instanceof Float32Array && made.add(data.value),
      );
    }
  };
  Object.assign(globalThis, { heard });
}

async function hearMusic(page: Page) {
  await page.addInitScript(listen);
  await page.goto('#/ascii-never-die/play?bot=expert&seed=1');
  await waitForStatus(page, ({ paused }) => !paused);
  await page.keyboard.press('KeyZ');
  await page.waitForFunction('heard.played > 3', null, { polling: 100 });
  return page.evaluate('heard.fromWorker');
}

test('the worker makes the samples, and ends when the game is left', async ({ page }) => {
  expect(await hearMusic(page)).toBeGreaterThan(0);
  expect(workersOf(page, 'sound')).toHaveLength(1);
  await page.evaluate(`location.hash = '#/settings'`);
  await expect.poll(() => workersOf(page, 'sound')).toEqual([]);
});

test('the game is still heard if the worker does not load', async ({ page }) => {
  await page.route('**/sound.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '{' }),
  );
  expect(await hearMusic(page)).toBe(0);
});
