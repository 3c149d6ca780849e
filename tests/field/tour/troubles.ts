/** What the player is shown when something is refused, lost or broken. */
import type { Page } from '@playwright/test';
import { GAME } from '../../e2e/support/menus.ts';
import { chooseFile } from '../../e2e/support/hall.ts';
import { changeSave, FULL_STORAGE, NO_STORAGE, NO_WEBGL, WORKER_SCRIPT } from '../../e2e/support/faults.ts';
import { waitTicks } from '../../e2e/support/status.ts';
import { open, relaunch, stopAt, type Stop } from './steps.ts';
import { workersOf } from '../../e2e/support/workers.ts';

const PLAY = `${GAME}/play`;
const trouble = (page: Page) => page.locator('dialog.sheet:not(.play-wide)');

export async function badInput(page: Page, stop: Stop) {
  const alert = page.getByRole('alert');
  await page.goto(`#/${PLAY}?mode=nothing`);
  await stopAt(trouble(page), 'bad-address', stop);
  await relaunch(page, 'challenge/nonsense');
  await stopAt(alert, 'bad-challenge', stop);
  for (const route of ['replay', 'northbound']) {
    await relaunch(page, route);
    if (route === 'northbound') {
      // A newcomer is offered the tutorial, which takes no tuning.
      await page.locator('.start-more > summary').click();
      await page.locator('.start-more input:not(:checked)').first().check();
    }
    await chooseFile(page, '{"waves":{"everySeconds":-1}}');
    await stopAt(alert, `bad-file-${route}`, stop);
  }
  await open(page, 'backups');
  await page.locator('main .keys > button').nth(1).click();
  await chooseFile(page, '{"format":');
  await stopAt(alert, 'bad-backup', stop);
}

export async function contestedSaves(page: Page, stop: Stop) {
  const other = await page.context().newPage();
  await other.goto(`#/${PLAY}?seed=1`);
  await waitTicks(other, 40);
  await page.goto(`#/${PLAY}`);
  await stopAt(trouble(page), 'open-elsewhere', stop);
  await page.locator('dialog .key.on').click();
  await trouble(other).locator('.key.on').click();
  await page.locator('dialog.play-wide .key.on').click();
  await stopAt(trouble(page), 'taken-over', stop);
  await other.close();

  await relaunch(page, `${PLAY}?seed=2`);
  await stopAt(trouble(page), 'other-run', stop);
  for (const [name, change] of Object.entries({ newer: { format: 99 }, unreadable: { format: 'x' } })) {
    await relaunch(page, '');
    await changeSave(page, change);
    await relaunch(page, GAME);
    await stopAt(page.locator('.start-save'), `${name}-start`, stop);
    await relaunch(page, PLAY);
    await stopAt(trouble(page), `${name}-save`, stop);
  }
}

export async function failingStorage(page: Page, stop: Stop) {
  await page.goto(`#/${PLAY}`);
  await waitTicks(page, 10);
  await workersOf(page, 'sim')[0].evaluate(FULL_STORAGE);
  await stopAt(page.locator('.play-alarm'), 'not-saving', stop);
  await page.keyboard.press('Escape');
  await stop('not-saving-pause');
  await page.locator('dialog.sheet > .keys > .key').last().click();
  await page.locator('dialog + dialog .risky').click();
  await stopAt(page.locator('.results'), 'not-saving-results', stop);
  await page.addInitScript(NO_STORAGE);
  for (const route of ['', 'hall', 'backups']) {
    await relaunch(page, route);
    await stopAt(page.locator('h1'), `no-storage-${route || 'home'}`, stop);
  }
}

export async function failingDevice(page: Page, stop: Stop) {
  await page.route(WORKER_SCRIPT, (route) => route.abort(), { times: 1 });
  await page.goto(`#/${PLAY}`);
  await stopAt(trouble(page), 'worker-failed', stop);
  await page.route('**/last-wave-screen*', (route) => route.abort());
  await relaunch(page, 'last-wave/play');
  await stopAt(trouble(page), 'game-not-loaded', stop);
  await page.route('**/lobby-page-*', (route) => route.abort());
  await relaunch(page, 'join');
  await stopAt(page.locator('main .key.on'), 'page-not-loaded', stop);
  await page.unrouteAll();

  await relaunch(page, 'northbound/play');
  await waitTicks(page, 10);
  await page
    .locator('canvas.diorama')
    .evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
    );
  await stopAt(page.locator('dialog'), 'webgl-lost', stop);
  await page.addInitScript(NO_WEBGL);
  await relaunch(page, 'northbound/play');
  await stopAt(trouble(page), 'no-webgl', stop);
}
