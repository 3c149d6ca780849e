/** What the tour's legs share. Controls are found by their place, so that a leg works in any language. */
import type { Locator, Page } from '@playwright/test';
import { GAME_IDS } from '../../../src/games/rules.ts';
import { GAME as TURN_GAME } from '../../e2e/support/ancient-relics.ts';
import { GAME as IDLE_GAME } from '../../e2e/support/ascii-never-die.ts';

/** Called once for each screen, while it shows. */
export type Stop = (screen: string) => Promise<void>;

export const REPLAYED_GAMES = GAME_IDS.filter((game) => game !== IDLE_GAME);
export const ACTION_GAMES = REPLAYED_GAMES.filter((game) => game !== TURN_GAME);
const SETTLING_MS = 400;

export async function open(page: Page, route: string, sign = 'h1') {
  await page.goto(`#/${route}`);
  await page.locator(sign).first().waitFor({ state: 'attached' });
  await page.waitForTimeout(SETTLING_MS);
}

/** Runs in the page. A long list is all of a kind, so only its first button is taken. */
function placesOfEachKind(buttons: HTMLElement[]) {
  const kindOf = (button: HTMLElement) => `${button.parentElement.className}/${button.className}`;
  return buttons.flatMap((button, place) => {
    const alike = buttons.filter((other) => kindOf(other) === kindOf(button));
    return alike.length <= 4 || alike[0] === button ? [place] : [];
  });
}

/** Stops at a page, and at each dialog that a button in it opens. */
export async function withDialogs(area: Locator, screen: string, stop: Stop) {
  await stop(screen);
  const page = area.page();
  const buttons = area.locator('button:visible:enabled:not(.on, .start-play *)');
  for (const place of await buttons.evaluateAll(placesOfEachKind)) {
    await buttons.evaluateAll((all: HTMLElement[], index) => all[index]?.click(), place);
    await page.waitForTimeout(SETTLING_MS);
    if ((await page.locator('dialog').count()) === 0) continue;
    await stop(`${screen}-dialog-${place}`);
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
}

export async function dialogAbove(button: Locator, screen: string, stop: Stop) {
  const above = button.page().locator('dialog').nth(1);
  await button.click();
  await above.locator('.keys').waitFor();
  await stop(screen);
  await button.page().keyboard.press('Escape');
  await above.waitFor({ state: 'detached' });
}

export async function stopAt(sign: Locator, screen: string, stop: Stop) {
  await sign.first().waitFor({ timeout: 200_000 });
  await stop(screen);
}

/** Loads the app afresh at a route, so that no run is left from the last one. */
export async function relaunch(page: Page, route: string) {
  await page.goto('about:blank');
  await page.goto(`#/${route}`);
}
