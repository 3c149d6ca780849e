/** Enters and leaves the games in one page, and counts what stays behind. */
import type { Page } from '@playwright/test';
import { expect } from '../e2e/support/fixtures.ts';
import { waitForStatus } from '../e2e/support/status.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { makeCommand } from './playing.ts';
import { addressOf, hasClock, playsWhileAway, type Run } from './runs.ts';

/** Compiled code and caches go on settling for a while. The allowance is the same for any number of entries. */
const SETTLING_KILOBYTES = 3000;

/** What other pages show depends on what has been played. */
const BARE_PAGE = '#/nowhere';

/** How many of each are alive is asked of the debugger, which sees what no script can. */
const KINDS = [
  'Worker',
  'MessagePort',
  'WebGL2RenderingContext',
  'AudioContext',
  'AudioNode',
  'OffscreenCanvas',
  'HTMLCanvasElement',
];

/** Runs in the page. The last sounds hold their nodes until they have rung out, and the context then rests. */
function watchSpeaker() {
  const { resume } = AudioContext.prototype;
  AudioContext.prototype.resume = function () {
    Object.assign(window, { speakerState: () => this.state });
    return resume.call(this);
  };
}

async function takeStock(page: Page) {
  await page.waitForFunction('document.querySelector("h1")?.textContent === "Nothing here"');
  await expect.poll(() => page.evaluate('speakerState()')).toBe('suspended');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const alive: Record<string, number> = {};
  for (const kind of KINDS) {
    const { result } = await devtools.send('Runtime.evaluate', { expression: `${kind}.prototype` });
    const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
    const counted = await devtools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      // A subclass's prototype is found too, and appears when the class is first used.
      functionDeclaration:
        'function () { return this.filter((one) => !Object.hasOwn(one, "constructor")).length; }',
    });
    alive[kind] = counted.result.value;
  }
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  await devtools.detach();
  const kilobytes = Math.round((usedSize + backingStorageSize) / 1000);
  return { ...alive, nodes, listeners: jsEventListeners, kilobytes };
}

async function visit(page: Page, run: Run) {
  // Locators are left out of this: the handles behind them would keep elements alive.
  await page.evaluate(`location.hash = '${addressOf(run)}'`);
  const { tick, paused } = await waitForStatus(page);
  await page.keyboard.press('KeyA');
  // Escape closes the pause menu that a restored run opens with.
  if (paused) await page.keyboard.press('Escape');
  if (hasClock(run))
    await waitForStatus(page, (now) => !now.paused && (now.tick > tick || playsWhileAway(run)));
  else await makeCommand(page, run);
  await page.keyboard.press('Space');
  await page.evaluate(`location.hash = '${BARE_PAGE}'`);
  await expect.poll(() => page.workers()).toEqual([]);
}

/** A new run and a resumed one of each game fill the caches. Nothing may then grow over this many more entries. */
export async function expectNoLeaks(page: Page, runs: Run[], entries: number) {
  await page.setViewportSize({ width: 260, height: 460 });
  await skipPixels(page);
  await page.addInitScript(watchSpeaker);
  await page.goto(BARE_PAGE);
  for (const run of [...runs, ...runs]) await visit(page, run);
  const before = await takeStock(page);
  for (let entry = 0; entry < entries; entry++) await visit(page, runs[entry % runs.length]);
  const after = await takeStock(page);
  expect(after).toEqual({ ...before, kilobytes: expect.any(Number) });
  expect(after).toMatchObject({ Worker: 0, WebGL2RenderingContext: 0, AudioContext: 1 });
  expect(after.kilobytes - before.kilobytes).toBeLessThan(SETTLING_KILOBYTES);
  return { before, after };
}
