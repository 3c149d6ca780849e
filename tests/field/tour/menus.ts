/** The shell's pages and dialogs, when all goes well. */
import type { Page } from '@playwright/test';
import { GAME_IDS } from '../../../src/games/rules.ts';
import { exportBackup } from '../../../src/storage/export.ts';
import { chooseFile, replayAtRest } from '../../e2e/support/hall.ts';
import { waitTicks } from '../../e2e/support/status.ts';
import { storeBotRun } from '../../engine/bot-runs.ts';
import { loadDatabase } from '../../engine/device.ts';
import { dialogAbove, open, relaunch, REPLAYED_GAMES, stopAt, withDialogs, type Stop } from './steps.ts';

/** Their runs are over long before the others have much to show. */
const SHORT_GAMES = ['gladiator', 'ancient-relics'];

export async function firstLaunch(page: Page, stop: Stop) {
  for (const route of ['', 'backups', 'hall', 'replay', 'challenge', 'nowhere', ...GAME_IDS]) {
    await open(page, route);
    if (['', 'backups'].includes(route)) await withDialogs(page.locator('main'), route || 'home', stop);
    else await stop(route);
  }
  await open(page, 'settings', '.settings-credits');
  await page
    .locator('details')
    .evaluateAll((all: HTMLDetailsElement[]) => all.map((one) => (one.open = true)));
  await stop('settings');
}

/** Each game with replays from a bot's save, through its menus, to the replay and the Hall. */
export async function runs(page: Page, stop: Stop) {
  await loadDatabase();
  for (const game of REPLAYED_GAMES)
    await storeBotRun(game, { seconds: SHORT_GAMES.includes(game) ? 40 : 220, ends: false });
  await open(page, 'backups');
  await page.locator('main .keys > button').nth(1).click();
  await chooseFile(page, (await exportBackup({}, () => undefined)).text);
  await page.locator('dialog .eyebrow').waitFor();
  await stop('backups-preview');
  await page.locator('dialog button.on').click();
  await page.locator('dialog .eyebrow').waitFor({ state: 'detached' });
  await open(page, '', '.banner-card');
  await stop('home-with-saves');
  for (const game of REPLAYED_GAMES) {
    await open(page, game, '.start-save');
    await withDialogs(page.locator('.start-choices > section').first(), `${game}-saved`, stop);
    await page.locator('.start-play button').click();
    await page.locator('dialog').waitFor();
    await stop(`${game}-replace`);
    await open(page, `${game}/play`, 'dialog.sheet .keys > :nth-child(4)');
    await stop(`${game}-pause`);
    const keys = page.locator('dialog.sheet > .keys > .key');
    await dialogAbove(keys.nth(1), `${game}-pause-settings`, stop);
    await keys.last().click();
    await stop(`${game}-give-up`);
    await page.locator('dialog + dialog .risky').click();
    await keys.nth(4).and(page.locator('.results *')).waitFor();
    await stop(`${game}-results`);
    await dialogAbove(keys.nth(2), `${game}-challenge`, stop);
    await keys.nth(1).click();
    await replayAtRest(page);
    await page.keyboard.press('Space');
    await stop(`${game}-replay`);
    await hall(page, game, stop);
  }
}

async function hall(page: Page, game: string, stop: Stop) {
  for (const tab of ['runs', 'achievements', 'codex']) {
    await open(page, `hall/${game}/${tab}`, '.hall');
    const list = page.locator(tab === 'runs' ? '.records' : `.hall-${tab}`).first();
    await withDialogs(list, `${game}-hall-${tab}`, stop);
  }
}

export async function profiler(page: Page, stop: Stop) {
  await open(page, 'zombie-world/play?seed=1&profile', 'button:has-text("fps")');
  await page.getByRole('button', { name: /fps/ }).click();
  await stop('profiler');
  await page.keyboard.press('Escape');
  await stop('profiler-paused');
}

/** A run is given up and sent, and its link is taken. */
export async function challenge(page: Page, stop: Stop) {
  const keys = page.locator('dialog.sheet > .keys > .key');
  const giveUp = async () => {
    await waitTicks(page, 20);
    await page.keyboard.press('Escape');
    await keys.last().click();
    await page.locator('dialog + dialog .risky').click();
    await keys.nth(4).and(page.locator('.results *')).waitFor();
  };
  await page.goto('#/zombie-world/play?seed=1');
  await giveUp();
  await keys.nth(2).click();
  const link = await page.locator('dialog input[readonly]').inputValue();
  await relaunch(page, link.split('#/')[1]);
  await stopAt(page.locator('main .key.on'), 'challenge-offer', stop);
  await page.locator('main .key.on').click();
  await stopAt(page.locator('.play-badges p'), 'challenge-play', stop);
  await giveUp();
  await stop('challenge-results');
}
