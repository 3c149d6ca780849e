/** The runs that the field checks play, and how to play them in any engine: by keys and by scripts in the page. */
import type { Page } from '@playwright/test';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { GAME as TURN_GAME, tryNextSwap } from '../e2e/support/ancient-relics.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { waitForStatus } from '../e2e/support/status.ts';

export interface Run {
  game: string;
  mode: string;
}

const games = await Promise.all(GAME_IDS.map(loadGame));
export const DEFAULT_RUNS: Run[] = games.map(({ id, parseSetup }) => ({
  game: id,
  mode: parseSetup({}).mode,
}));
/** Siege, the Tour, Expedition, the Draft, the Ladder and the Hunt. */
export const DAILY_RUNS: Run[] = games.map(({ id, career }) => ({
  game: id,
  mode: career.dailyMode ?? career.mode,
}));
export const RUN_SETS = { 'default modes': DEFAULT_RUNS, 'dailies’ modes': DAILY_RUNS };

/** With no seed, it resumes the mode's save if there is one. */
export const addressOf = ({ game, mode }: Run, seed?: number) =>
  `#/${game}/play?mode=${mode}${seed ? `&seed=${seed}` : ''}`;

/** Such a run opens in play, and has caught up with the time away. Any other opens paused. */
export const playsWhileAway = ({ mode }: Run) => mode === 'story';
/** Its ticks follow the clock, and not the player's moves. */
export const hasClock = ({ game, mode }: Run) => game !== TURN_GAME && mode !== 'draft';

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
  if (run.game === TURN_GAME) await tryNextSwap(page);
  else if (run.mode === 'story') await page.evaluate(tendHero);
  else if (run.mode === 'draft')
    await page.evaluate('document.querySelector(".offer button, .actions button")?.click()');
  else await page.keyboard.press(['KeyA', 'Space', 'KeyD'][turn % 3], { delay: 120 });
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
