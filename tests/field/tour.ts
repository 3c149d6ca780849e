/** Walks through the app's menus. Controls are found by their place, so it works in any language. */
import type { Locator, Page } from '@playwright/test';
import { GAME_IDS } from '../../src/games/rules.ts';
import { readEverything } from '../../src/storage/export.ts';
import { BACKUP_FILE, writeBackupFile } from '../../src/storage/formats/backup-file.ts';
import { DAY, GAME as IDLE_GAME, growVeteran, playStored } from '../e2e/support/ascii-never-die.ts';
import { chooseFile, replayAtRest } from '../e2e/support/hall.ts';
import { setPace } from '../e2e/support/pace.ts';
import { waitForStatus } from '../e2e/support/status.ts';
import { tuneRuns } from '../e2e/support/tuning.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';

/** Called once for each screen, while it shows. */
export type Stop = (screen: string) => Promise<void>;

const ACTION_GAMES = GAME_IDS.filter((game) => game !== IDLE_GAME);
const SETTLING_MS = 400;

async function open(page: Page, route: string, sign = 'h1') {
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
async function withDialogs(area: Locator, screen: string, stop: Stop) {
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

async function dialogAbove(button: Locator, screen: string, stop: Stop) {
  const above = button.page().locator('dialog').nth(1);
  await button.click();
  await above.locator('.keys').waitFor();
  await stop(screen);
  await button.page().keyboard.press('Escape');
  await above.waitFor({ state: 'detached' });
}

async function firstLaunch(page: Page, stop: Stop) {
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

async function lobby(page: Page, stop: Stop) {
  await open(page, 'join', '.lobby-way');
  await stop('together');
  await page.locator('.lobby-way button').nth(1).click();
  await stop('together-join');
  await page.keyboard.press('Escape');
  await page.locator('.lobby-way button').first().click();
  await page.locator('.lobby-seat').first().waitFor();
  await stop('together-lobby');
}

/** Each action game from a bot's save, through its menus, to the replay and the Hall. */
async function runs(page: Page, stop: Stop) {
  await loadDatabase();
  for (const game of ACTION_GAMES) await storeBotRun(game, { seconds: 220, ends: false });
  await open(page, 'backups');
  await page.locator('main .keys > button').nth(1).click();
  await chooseFile(
    page,
    await writeBackupFile(BACKUP_FILE, { madeAt: 0, preferences: {}, ...(await readEverything()) }),
  );
  await page.locator('dialog .eyebrow').waitFor();
  await stop('backups-preview');
  await page.locator('dialog button.on').click();
  await page.locator('dialog .eyebrow').waitFor({ state: 'detached' });
  await open(page, '', '.banner-card');
  await stop('home-with-saves');
  for (const game of ACTION_GAMES) {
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

async function cards(page: Page, stop: Stop) {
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

async function profiler(page: Page, stop: Stop) {
  await open(page, 'zombie-world/play?seed=1&profile', 'button:has-text("fps")');
  await page.getByRole('button', { name: /fps/ }).click();
  await stop('profiler');
  await page.keyboard.press('Escape');
  await stop('profiler-paused');
}

async function terminal(page: Page, stop: Stop) {
  await open(page, IDLE_GAME, '.start-play');
  await page.locator('.start-play button').click();
  await page.locator('.cutscene').waitFor();
  await stop('ascii-prologue');
  const { dump } = await growVeteran();
  await playStored(page, dump, DAY / 24);
  await page.locator('dialog').waitFor();
  await stop('ascii-away');
  await playStored(page, dump);
  await setPace(page, 0);
  await waitForStatus(page);
  await withDialogs(page.locator('.fight'), 'ascii-fight', stop);
  const pageShown = page.locator('.leaf.main');
  for (const [place, tab] of (await page.locator('.tabs button').all()).entries()) {
    await tab.click();
    const parts = await pageShown.locator('> .choice').first().getByRole('radio').all();
    if (parts.length === 0) await withDialogs(pageShown, `ascii-tab-${place}`, stop);
    for (const [index, part] of parts.entries()) {
      await part.check();
      await withDialogs(pageShown, `ascii-tab-${place}-${index}`, stop);
    }
  }
  await page.locator('.prompt button').first().click();
  await stop('ascii-notices');
  await page.keyboard.press('Escape');
  await page.locator('.prompt button').last().click();
  await stop('ascii-pause');
  for (const tab of ['achievements', 'codex']) {
    await open(page, '');
    await open(page, `hall/${IDLE_GAME}/${tab}`, `.hall-${tab}`);
    await stop(`ascii-hall-${tab}`);
  }
}

/** Each leg starts from an empty profile. */
export const LEGS = { firstLaunch, lobby, runs, cards, profiler, terminal };
