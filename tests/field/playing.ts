/** Plays any run in any engine: by keys, and by scripts in the page. */
import type { Page } from '@playwright/test';
import { GAME as TURN_GAME, tryNextSwap } from '../e2e/support/ancient-relics.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { waitForStatus } from '../e2e/support/status.ts';
import type { Run } from './runs.ts';

/** Runs in the page: reads on through the opening, and from then on changes the hero's stance. */
function tendHero() {
  const named = (kind: string, words: RegExp) =>
    [...document.querySelectorAll<HTMLElement>(kind)].find(({ textContent }) => words.test(textContent));
  const next = named('dialog button', /Next|Begin/);
  const stance = named('label:not(:has(:checked))', /Cautious|Bold/);
  (next ?? stance ?? named('nav button', /Hero/))?.click();
}

/** One try at what a player would do next. The game may be too busy to take it. */
export async function tryInput(page: Page, run: Run, turn: number) {
  // Puppeteer knows the space bar only by what it types.
  const press = (code: string, delay = 0) => page.keyboard.press(code === 'Space' ? ' ' : code, { delay });
  if (run.game === TURN_GAME) await tryNextSwap(page, press);
  else if (run.mode === 'story') await page.evaluate(tendHero);
  else if (run.mode === 'draft')
    await page.evaluate('document.querySelector(".offer button, .actions button")?.click()');
  else await press(['KeyA', 'Space', 'KeyD'][turn % 3], 120);
}

/** Plays until the run has taken a command. */
export async function makeCommand(page: Page, run: Run) {
  const { commands } = await waitForStatus(page, ({ paused }) => !paused, 180_000);
  let turn = 0;
  await expect(async () => {
    await tryInput(page, run, turn++);
    await waitForStatus(page, (now) => now.commands > commands, 500);
  }).toPass({ intervals: [0], timeout: 60_000 });
}
