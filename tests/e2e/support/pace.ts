import { expect, type Page } from '@playwright/test';

/**
 * Makes the simulation worker's clock run at a multiple of real time, so that a test need not sit through a
 * long wait. At 0 no tick passes, and commands still arrive. The rules and the log are untouched.
 */
export async function setPace(page: Page, pace: number) {
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate((rate) => {
    const realNow = () => Performance.prototype.now.call(performance);
    const [shownMs, realMs] = [performance.now(), realNow()];
    performance.now = () => shownMs + (realNow() - realMs) * rate;
  }, pace);
}
