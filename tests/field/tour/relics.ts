/** Ancient Relics: each mode's start and HUD, the guide, the choices between rooms, and the endings. */
import type { Page } from '@playwright/test';
import {
  byKeys,
  tryNextSwap,
  GAME,
  makeAnyMove,
  playOut,
  quickWin,
  results,
  settled,
} from '../../e2e/support/ancient-relics.ts';
import { tuneRuns } from '../../e2e/support/tuning.ts';
import { open, relaunch, stopAt, type Stop } from './steps.ts';

export async function relicModes(page: Page, stop: Stop) {
  await open(page, GAME, '.relic-setup');
  await page.locator('.start-more > summary').click();
  for (const [place, mode] of ['survival', 'dig', 'daily', 'duo'].entries()) {
    await page.locator('.control-cards input').nth(place).check();
    await stop(`${GAME}-${mode}-setup`);
  }
  for (const query of ['mode=daily&twists=favour,hexed', 'mode=duo&contest=versus']) {
    await relaunch(page, `${GAME}/play?seed=1&${query}`);
    await settled(page, 0);
    await stop(`${GAME}-${/\w+(?=&)/.exec(query)[0]}`);
  }
  const { moves, route } = quickWin(1);
  await relaunch(page, route);
  await settled(page, 0);
  await stop(`${GAME}-dig`);
  await playOut(page, moves, (move) => byKeys(page, move));
  await stopAt(results(page), `${GAME}-dig-won`, stop);
}

/** A first room that falls to one blow, and a second whose guardians need only one. */
export async function relicTomb(page: Page, stop: Stop) {
  await tuneRuns(page, { tomb: { hpPerRoom: 500, mightPerRoom: 500 }, doors: { hall: { hpFactor: 0.01 } } });
  await relaunch(page, `${GAME}/play?seed=1`);
  await settled(page, 0);
  await stop(`${GAME}-first-seconds`);
  for (const [topic, button] of Object.entries({ guardian: '.relic-guardian', guide: '.relic-summary' })) {
    await page.locator(button).first().click();
    await stopAt(page.locator('dialog'), `${GAME}-${topic}`, stop);
    await page.locator('dialog .on').click();
  }
  const [card, ready] = [page.locator('.relic-card'), page.locator('[data-ready=true] .relic-card')];
  for (let moves = 0; (await card.count()) === 0; await settled(page, ++moves)) await makeAnyMove(page);
  await stopAt(ready, `${GAME}-charms`, stop);
  await ready.first().click();
  await stopAt(ready.locator('.relic-arch'), `${GAME}-doors`, stop);
  await ready.first().click();
  while (!(await results(page).isVisible())) await tryNextSwap(page).then(() => page.waitForTimeout(300));
  await stop(`${GAME}-lost`);
}
