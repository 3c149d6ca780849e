import { expect, type Page } from '@playwright/test';
import { waitForStatus } from './status.ts';
import { workersOf } from './workers.ts';

/**
 * Makes the simulation worker's clock run at a multiple of real time, so that a test need not sit through a
 * long wait. At 0 no tick passes, and commands still arrive. The rules and the log are untouched.
 */
export async function setPace(page: Page, pace: number) {
  await expect.poll(() => workersOf(page, 'sim').length).toBe(1);
  await workersOf(page, 'sim')[0].evaluate((rate) => {
    const realNow = () => Performance.prototype.now.call(performance);
    const [shownMs, realMs] = [performance.now(), realNow()];
    performance.now = () => shownMs + (realNow() - realMs) * rate;
  }, pace);
}

/**
 * Lets a stopped clock run for some seconds of the game, and stops it again. A slow machine plays fewer ticks
 * and never more, so a held control cannot overshoot.
 */
export async function playAtMost(page: Page, seconds: number, pace = 4) {
  await workersOf(page, 'sim')[0].evaluate(
    ([mostMs, rate]) => {
      const realNow = () => Performance.prototype.now.call(performance);
      const [shownMs, realMs] = [performance.now(), realNow()];
      performance.now = () => shownMs + Math.min(mostMs, (realNow() - realMs) * rate);
      return new Promise((resolve) => setTimeout(resolve, mostMs / rate));
    },
    [seconds * 1000, pace],
  );
  // One frame asks the worker for the last ticks, and the next shows them.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Less than the longest frame that the ticker plays in full. */
const STRIDE_SECONDS = 0.2;

/** Moves a stopped clock on to the very tick, however slow the machine, so that a run goes as it was rehearsed. */
export async function playToTick(page: Page, last: number, ticksPerSecond: number) {
  for (let { tick } = await waitForStatus(page); tick < last;) {
    const ticks = Math.min(last - tick, Math.floor(STRIDE_SECONDS * ticksPerSecond));
    await workersOf(page, 'sim')[0].evaluate(
      (ms) => {
        const shownMs = performance.now() + ms;
        performance.now = () => shownMs;
      },
      (ticks * 1000) / ticksPerSecond,
    );
    tick += ticks;
    await waitForStatus(page, (now) => now.tick === tick);
  }
}
