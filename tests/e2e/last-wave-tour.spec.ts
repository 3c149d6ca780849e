/** The Last Wave's Tour, by touch, from one run's gates to what it unlocks for the next. */
import type { Page } from '@playwright/test';
import { tables, TICKS_PER_SECOND } from '../../src/games/last-wave/content/tables.ts';
import { relicWords } from '../../src/games/last-wave/text/perks.ts';
import { demandWords } from '../../src/games/last-wave/text/tour.ts';
import { loadWords } from '../../src/kit/load-words.ts';
import { contentText } from '../../src/locales/generated/last-wave/content.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { smallTargets, spilledWords } from './support/fit.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { chooseFile } from './support/hall.ts';
import { careerNearTheFlood } from './support/last-wave-career.ts';
import { dialog, downloadedText } from './support/menus.ts';
import { playToTick, setPace } from './support/pace.ts';
import { command, waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();
const choices = (page: Page) => page.locator('.wave-offer[aria-busy=false]');
const crossroads = (page: Page) => dialog(page, 'Choose a gate').and(choices(page));

async function resumeStopped(page: Page) {
  await dialog(page, 'Paused').waitFor();
  await setPace(page, 0);
  await button(page, 'Resume').tap();
  await waitForStatus(page, (now) => !now.paused);
}

test(
  'a thumb buys a relic, chooses a gate after a reload, meets a demand, loses, and uses what that unlocks',
  LONG,
  async ({ page, fingers }) => {
    await loadWords();
    const { plan, backup } = await careerNearTheFlood();
    const relic = relicWords(plan.relic, tables).name;
    const wave = contentText().waves[plan.wave];
    const demand = demandWords(plan.demand, tables).name;
    await skipPixels(page);

    await test.step('a locked hero shows her feat', async () => {
      await page.goto('#/backups');
      await page.locator('main .keys > button').nth(1).tap();
      await chooseFile(page, backup);
      await page.locator('dialog .eyebrow').waitFor();
      await page.locator('dialog button.on').tap();
      await page.locator('dialog .eyebrow').waitFor({ state: 'detached' });
      await page.goto('#/last-wave');
      await button(page, 'Tomb Raider, Locked').tap();
      await expect(page.getByText(/^Collect [\d,]+ gold$/)).toBeVisible();
    });

    await test.step('the cards lead to the gates, where a relic is bought', async () => {
      await page.goto('#/last-wave/play');
      await resumeStopped(page);
      await setPace(page, 4);
      for (let pick = 0; pick < plan.picks; pick++) {
        await choices(page).waitFor();
        await command(page, () => choices(page).locator('.wave-card').first().tap());
      }
      await command(page, () => crossroads(page).getByRole('button', { name: relic }).first().tap());
      await expect(
        page.getByRole('group', { name: 'Your relics' }).getByRole('button', { name: relic }),
      ).toBeVisible();
      await expect(page.locator('.wave-purse b')).toHaveText(String(plan.goldLeft));
      expect([...(await spilledWords(page)), ...(await smallTargets(page))]).toEqual([]);
    });

    await test.step('a reload comes back to the same gates', async () => {
      const before = await crossroads(page).innerText();
      await button(page, 'Pause').tap();
      await expect(dialog(page, 'Paused')).toContainText(relic);
      await waitForStatus(page, (now) => now.paused);
      await page.reload();
      await resumeStopped(page);
      expect(await crossroads(page).innerText()).toBe(before);
      await command(page, () => crossroads(page).getByRole('button', { name: wave }).tap());
      await expect(page.locator('.wave-title')).toContainText(wave);
    });

    await test.step('the thumb walks to where the crowd points, and stays', async () => {
      await playToTick(page, plan.demandedAt, TICKS_PER_SECOND);
      await expect(page.getByText(demand)).toBeVisible();
      const thumb = await fingers.press({ x: 130, y: 400 });
      await command(page, () => thumb.moveBy(plan.way.x * 7, plan.way.y * 7, 1));
      await playToTick(page, plan.arrivedAt, TICKS_PER_SECOND);
      await command(page, () => thumb.lift());
      await playToTick(page, plan.metAt, TICKS_PER_SECOND);
      await expect(page.getByText(demand)).toBeHidden();
      expect(await waitForStatus(page), 'as rehearsed, with the demand met').toMatchObject({
        tick: plan.metAt,
        score: plan.score,
      });
      await expect(page.getByRole('meter', { name: 'The crowd’s favour' })).toBeVisible();
    });

    await test.step('standing still loses, and the loss unlocks an arena', async () => {
      const results = dialog(page, 'You fell in the arena');
      await setPace(page, 30);
      for (;;) {
        await choices(page).or(results).waitFor();
        if (await results.isVisible()) break;
        await command(page, () => choices(page).locator('.wave-card, .wave-gate').first().tap());
      }
      await expect(results).toContainText('Next time');
      await expect(results.getByRole('list', { name: 'Route' })).toContainText(wave);
      await expect(results.getByRole('list', { name: 'Your relics' })).toContainText(relic);
      const met = await results.getByText('Demands met').locator('+ dd').innerText();
      expect(Number.parseInt(met)).toBeGreaterThanOrEqual(plan.demandsMet);
      await expect(results.locator('.feat-card.new', { hasText: 'The Flood' })).toBeVisible();
    });

    await test.step('the next run is fought in it', async () => {
      await page.goto('#/last-wave');
      const flood = page
        .getByRole('group', { name: 'Arena', exact: true })
        .getByRole('button', { name: 'The Flood' });
      const opacity = (canvas: HTMLCanvasElement) =>
        canvas.getContext('2d').getImageData(96, 56, 1, 1).data[3];
      await expect.poll(() => flood.locator('canvas').evaluate(opacity)).toBe(255);
      await flood.tap();
      await page.locator('.start-play button').tap();
      await waitForStatus(page, (now) => !now.paused);
      await setPace(page, 0);
      await button(page, 'Pause').tap();
      const { segments } = readReplayFile(await downloadedText(page, 'Save replay'));
      expect(segments[0].start).toMatchObject({ setup: { mode: 'tour', arena: 'flood' } });
    });
  },
);
