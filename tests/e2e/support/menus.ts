import type { Page } from '@playwright/test';
import { waitForStatus } from './status.ts';

/** The game that the shell's own tests play. They use nothing of its screen. */
export const GAME = 'zombie-world';

export function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true }).last().click();
}

export function dialog(page: Page, name: string) {
  return page.getByRole('dialog', { name });
}

/** Opens a play address, and waits until the run is a little under way. */
export async function play(page: Page, query = '', seconds = 0.3) {
  await page.goto(`#/${GAME}/play${query}`);
  return waitForStatus(page, (now) => !now.paused && now.seconds >= seconds);
}

export async function pause(page: Page) {
  await page.keyboard.press('Escape');
  await dialog(page, 'Paused').waitFor();
  return waitForStatus(page, (now) => now.paused);
}

export async function resume(page: Page) {
  const { tick } = await waitForStatus(page);
  await press(page, 'Resume');
  return waitForStatus(page, (now) => now.tick > tick);
}

export async function giveUp(page: Page) {
  await pause(page);
  await press(page, 'Give up');
  await dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' }).click();
  await dialog(page, 'Run over').waitFor();
}

export async function downloadedText(page: Page, button: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
