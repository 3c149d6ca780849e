/** ASCII Never Die, from the prologue to each ending. */
import { expect, type Page } from '@playwright/test';
import { LEANING_IDS } from '../../../src/games/ascii-never-die/content/story.ts';
import {
  DAY,
  GAME as IDLE_GAME,
  growHero,
  growVeteran,
  playStored,
  returnAfter,
} from '../../e2e/support/ascii-never-die.ts';
import { setPace } from '../../e2e/support/pace.ts';
import { waitForStatus } from '../../e2e/support/status.ts';
import { tuneRuns } from '../../e2e/support/tuning.ts';
import { open, relaunch, stopAt, withDialogs, type Stop } from './steps.ts';

export async function terminal(page: Page, stop: Stop) {
  await open(page, IDLE_GAME, '.start-play');
  await page.locator('.terminal.inset [aria-expanded]').click();
  await stopAt(page.locator('.dice'), 'ascii-creation', stop);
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

const topWindow = (page: Page) => page.locator('dialog[open]').last();

async function eachShot(page: Page, scene: string, stop: Stop) {
  const next = page.locator('.cutscene > .actions button').last();
  for (let shot = 1; ; shot++) {
    await stopAt(page.locator('.cutscene'), `${scene}-${shot}`, stop);
    if ((await next.count()) === 0) return;
    await next.click();
  }
}

export async function firstFights(page: Page, stop: Stop) {
  await playStored(page, (await growHero({ until: () => true })).dump);
  await waitForStatus(page, ({ seconds }) => seconds >= 8);
  await stop('ascii-first-fight');
  const doomed = await growHero({ setup: { tuning: { combat: { damage: 5 } } }, until: () => true });
  await playStored(page, doomed.dump);
  await setPace(page, 3);
  await page.locator('dialog.grim').waitFor({ timeout: 200_000 });
  await setPace(page, 0);
  await stop('ascii-crash-report');
  await page.keyboard.press('Escape');
  await stop('ascii-dead');
}

export async function arena(page: Page, stop: Stop) {
  const { dump } = await growVeteran();
  await playStored(page, dump);
  await page.locator('.tabs button').last().click();
  await page.locator('.leaf.main > .choice').first().getByRole('radio').last().check();
  await page.locator('.leaf.main .panel').nth(-2).getByRole('button').first().click();
  const field = page.locator('.leaf.main input[readonly]');
  await expect(field).toHaveValue(/arena/);
  const link = await field.inputValue();
  await stop('ascii-enlisted');
  await relaunch(page, 'arena/nonsense');
  await stopAt(page.getByRole('alert'), 'ascii-bad-link', stop);
  await relaunch(page, link.split('#/')[1]);
  await stopAt(page.locator('.terminal.inset:has(.theatre)'), 'ascii-challenger', stop);
  await page.locator('a[href*="/play"]').first().click();
  await stopAt(page.locator('dialog').getByRole('log'), 'ascii-duel', stop);
}

export async function timeAttack(page: Page, stop: Stop) {
  await page.goto(`#/${IDLE_GAME}/play?mode=time-attack&bot=expert&seed=1&from=1200`);
  await stopAt(page.locator('.fight'), 'ascii-time-attack', stop);
  await tuneRuns(page, { timeAttack: { speed: 1000 }, growth: { killsPerLevel: 0.1 } });
  await relaunch(page, `${IDLE_GAME}/play?mode=time-attack&seed=1`);
  await stopAt(page.locator('dialog .splits'), 'ascii-time-attack-results', stop);
}

/** The leanings of the first four acts, and the place of the last act's. */
const STORIES = {
  patch: [[0, 0, 0, 0], 0],
  reboot: [[1, 1, 1, 1], 1],
  release: [[2, 2, 2, 2], 2],
  tie: [[0, 0, 1, 1], 2],
} as const;

/** The Kernel can win, and then waits to be challenged again. */
async function fellTheKernel(page: Page) {
  for (;;) {
    const { commands } = await waitForStatus(page);
    await page.locator('.fight button.main').first().click();
    await waitForStatus(page, (now) => now.commands > commands);
    await returnAfter(page, DAY / 8);
    await page.locator('dialog').first().waitFor();
    if (await page.locator('dialog.results').count()) return;
    await page.keyboard.press('Escape');
  }
}

export async function endings(page: Page, stop: Stop) {
  for (const [story, [leanings, last]] of Object.entries(STORIES)) {
    const stopOnce: Stop = async (screen) => void (story === 'patch' && (await stop(screen)));
    const { dump } = await growHero({
      until: ({ hero, story }) => hero.level === 100 && story.waiting === 'act-5',
      stepSeconds: DAY / 4,
      tend: ({ story: { waiting } }) =>
        waiting && waiting !== 'act-5'
          ? [{ type: 'choose', act: waiting, leaning: LEANING_IDS[leanings[Number(waiting.at(-1)) - 1]] }]
          : [],
    });
    await playStored(page, dump);
    await page.locator('.fight button', { hasText: '»' }).click();
    await eachShot(page, 'ascii-act', stopOnce);
    await topWindow(page).getByRole('radio').nth(last).check();
    await page.locator('.cutscene > button').click();
    await stopAt(page.locator('.cutscene [role=status] p'), 'ascii-act-chosen', stopOnce);
    await page.keyboard.press('Escape');
    await fellTheKernel(page);
    await eachShot(page, `ascii-ending-${story}`, stop);
    await page.keyboard.press('Escape');
    await stopOnce('ascii-won');
  }
}
