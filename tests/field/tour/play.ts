/** The action games in play: a newcomer's first seconds, a busy fight, the cards, and both ways to end. */
import type { Page } from '@playwright/test';
import { playHeadless } from '../../../src/engine/headless.ts';
import { loadGame } from '../../../src/games/rules.ts';
import { setPace } from '../../e2e/support/pace.ts';
import { command, waitForStatus, waitTicks } from '../../e2e/support/status.ts';
import { tuneRuns } from '../../e2e/support/tuning.ts';
import { skipPixelsNow } from '../../e2e/support/webgl.ts';
import { SURE_FINDS } from '../../e2e/support/zombie-world.ts';
import { ACTION_GAMES, open, relaunch, stopAt, type Stop } from './steps.ts';

const results = (page: Page) => page.locator('.results .results-score');

async function watch(page: Page, game: string, seed: number, fromSeconds: number) {
  await relaunch(page, `${game}/play?bot=expert&seed=${seed}&from=${Math.floor(fromSeconds)}`);
}

/** Takes the first of every choice, and nothing more, until the run ends. */
async function lose(page: Page) {
  await skipPixelsNow(page);
  await setPace(page, 50);
  const choice = page.locator('.wave-offer[aria-busy=false]');
  for (let ended = false; !ended; ended = await results(page).isVisible()) {
    await choice.or(results(page)).waitFor({ timeout: 200_000 });
    await page.keyboard.press('Digit1');
  }
}

/** Nobody moves or fires, so the run is lost. */
export async function losses(page: Page, stop: Stop) {
  for (const game of ACTION_GAMES) {
    await relaunch(page, `${game}/play?seed=1`);
    await waitForStatus(page, ({ seconds }) => seconds >= 1);
    await setPace(page, 0);
    await stop(`${game}-first-seconds`);
    await lose(page);
    await stopAt(results(page), `${game}-lost`, stop);
  }
  await open(page, 'zombie-world', '.zw-options');
  await stop('zombie-world-siege-setup');
}

/** The expert's first win is shown. Zombie World has none, and shows how the first seed ends. */
export async function botRuns(page: Page, stop: Stop) {
  for (const game of ACTION_GAMES) {
    const rules = await loadGame(game);
    let run = playHeadless(rules, { bot: 'expert', seed: 1 });
    while (run.outcome !== 'won' && game !== 'zombie-world')
      run = playHeadless(rules, { bot: 'expert', seed: run.seed + 1 });
    for (const percent of [45, 95]) {
      await watch(page, game, run.seed, (run.seconds * percent) / 100);
      await waitForStatus(page, ({ paused }) => !paused, 200_000);
      await waitTicks(page, 30);
      await setPace(page, 0);
      await stop(`${game}-play-${percent}`);
    }
    await watch(page, game, run.seed, run.seconds - 1);
    await stopAt(results(page), `${game}-bot-${run.outcome}`, stop);
  }
}

export async function cards(page: Page, stop: Stop) {
  await open(page, 'zombie-world/play?mode=fortify&seed=1', '.zw-card');
  await stop('zombie-world-cards');
  await tuneRuns(page, { waves: { roar: { seconds: 8 } }, spoils: { waveGold: 100 } });
  await open(page, '');
  await page.reload();
  await page.goto('#/last-wave/play?seed=1');
  await setPace(page, 20);
  await page.locator('[aria-busy=false] .wave-card').first().waitFor();
  await stop('last-wave-cards');
}

/** Zombie World's Siege: a night, a day, a dusk with a survivor and a find, a boss, and a loss. */
export async function siege(page: Page, stop: Stop) {
  await tuneRuns(page, { places: SURE_FINDS, nights: [{ seconds: 3 }, { boss: true }] });
  await open(page, 'zombie-world/play?mode=siege&seed=1', '.zw-clock');
  for (const phase of ['day', 'dusk']) {
    const next = page.locator(`.zw-sheet.${phase} footer button:enabled`);
    await stopAt(next, `zombie-world-${phase}`, stop);
    await next.click();
  }
  await setPace(page, 8);
  await page.locator('.zw-boss').waitFor();
  await setPace(page, 0);
  await stop('zombie-world-boss');
  await page.keyboard.press('Escape');
  await stopAt(page.locator('.zw-panel'), 'zombie-world-siege-pause', stop);
  await page.locator('dialog button.on').click();
  await setPace(page, 50);
  const next = page.locator('.zw-sheet footer button:enabled');
  while (!(await results(page).isVisible())) {
    await next.or(results(page)).waitFor({ timeout: 200_000 });
    if (await next.isVisible()) await command(page, () => next.click());
  }
  await stop('zombie-world-siege-lost');
}

/** The Last Wave's Tour, from its first gates to a loss. Nobody moves. */
export async function gates(page: Page, stop: Stop) {
  await tuneRuns(page, { tour: { blowByWave: [0, 0.2, 9, 9, 9, 9, 9, 9] }, spoils: { waveGold: 90 } });
  await relaunch(page, 'last-wave/play?mode=tour&hero=lady-knight&seed=1');
  await setPace(page, 3);
  await page.locator('.wave-tip').waitFor();
  await setPace(page, 0);
  await stop('last-wave-tour-start');
  await setPace(page, 20);
  const ready = page.locator('.wave-offer[aria-busy=false]');
  await stopAt(ready, 'last-wave-tour-cards', stop);
  while ((await ready.locator('.wave-gate').count()) === 0) {
    await command(page, () => ready.locator('.wave-card').first().click());
    await ready.waitFor();
  }
  await stop('last-wave-gates');
  await ready.locator('.wave-ware:enabled').first().click();
  await ready.locator('.wave-belt [aria-pressed]').first().click();
  await stop('last-wave-gates-selling');
  await setPace(page, 2);
  await ready.locator('.wave-gate').first().click();
  await page.locator('.wave-demand').waitFor();
  await setPace(page, 0);
  await stop('last-wave-demand');
  await page.keyboard.press('Escape');
  await stopAt(page.locator('.wave-relics'), 'last-wave-tour-pause', stop);
  await page.locator('dialog button.on').click();
  await lose(page);
  await stopAt(results(page), 'last-wave-tour-lost', stop);
}
