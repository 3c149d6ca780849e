/** An Expedition on two phones, with two heroes: boons are taken as play goes on, and one raises the other. */
import type { Page } from '@playwright/test';
import { career } from '../../src/games/northbound/content/career.ts';
import { reachedOf } from '../../src/sim/career.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { expect, LONG } from './support/fixtures.ts';
import { importBotRuns } from './support/hall.ts';
import { downloadedText, giveUp, press } from './support/menus.ts';
import { chooseMode, loadTuning, NO_GUARDS, weapon } from './support/northbound.ts';
import { inviteByPasting, keepPressing, paste, seats, start, test } from './support/party.ts';
import { waitTicks } from './support/status.ts';
import { workersOf } from './support/workers.ts';

/**
 * Each hero is offered a boon at once. The wave is one quick imp, whose blow fells the swordsman and only
 * scratches the warden, who must walk over to him, and walks too slowly to overshoot.
 */
const TUNING = {
  offers: { atStart: 1 },
  waves: { firstAtSeconds: 1, everySeconds: 9000, budgets: [0.4], mix: { ...NO_GUARDS, normal: 1 } },
  enemies: { normal: { hp: 1, metresPerSecond: 30, damage: 1000, reachMetres: 6, arcDegrees: 360 } },
  hero: { metresPerSecond: 0.35, returnSeconds: 9000 },
  heroes: { warden: { perks: { hp: 1000 } } },
  raising: { reachMetres: 1.2 },
  shield: { reachMetres: 12, seekMetres: 12, arcDegrees: 360 },
  buildings: { core: { hp: 1e6 }, portal: { hp: 1 } },
};

const offer = (page: Page) => page.getByRole('region', { name: 'Take a boon' });
const held = (page: Page) => page.getByRole('group', { name: 'Your boons' }).getByRole('img');

async function unlockTheWarden(page: Page) {
  await loadDatabase();
  const feat = career.feats['hero:warden'];
  for (let seed = 1, owed = feat.goal; owed > 0; seed++) {
    const until = (run) => reachedOf(feat, run.progress()) >= Math.min(owed, 2);
    const { run } = await storeBotRun('northbound', { seed, until });
    owed -= reachedOf(feat, run.progress());
  }
  await importBotRuns(page);
}

test(
  'two phones play an Expedition as different heroes, take boons, and one raises the other',
  LONG,
  async ({ phone }) => {
    const pages = [await phone(), await phone()];
    const [host, guest] = pages;
    await unlockTheWarden(guest);

    await test.step('each picks a hero, from their own unlocks', async () => {
      await chooseMode(host, 'Expedition');
      await press(host, 'Warden, Locked');
      await expect(host.locator('.option-row .feat-meter')).toContainText('0 /');
      await loadTuning(host, JSON.stringify(TUNING));
      await host.getByText('Tuning loaded').waitFor();
      await host.getByRole('link', { name: 'Play together' }).click();
      await press(host, 'Host a match');
      await guest.goto('#/join/northbound');
      await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
      await guest.getByRole('radio', { name: 'Warden' }).click();
      await expect(seats(host).nth(1)).toContainText('Warden');
      await host.getByLabel('Your name', { exact: true }).fill('Bo');
      await expect(seats(guest).first()).toContainText('Bo');
      // The seed deals the boons, and some would save the swordsman or kill the imp.
      for (const worker of workersOf(host, 'sim'))
        await worker.evaluate(() => void (crypto.getRandomValues = (words) => words.fill(1)));
      await start(pages);
      await expect(weapon(host, 'Shockwave')).toBeAttached();
      await expect(weapon(guest, 'Bulwark')).toBeVisible();
    });

    const taken: string[] = [];
    await test.step('the match goes on under an offer, which one tap answers', async () => {
      await waitTicks(host, 5);
      for (const page of pages) {
        const boon = offer(page).locator('.toy-plaque').first();
        const name = await boon.locator('b').innerText();
        await boon.tap();
        await expect(held(page)).toHaveAccessibleName(name);
        await expect(offer(page)).toBeHidden();
        taken.push(name);
      }
    });

    await test.step('the swordsman falls, and the warden raises him', async () => {
      await expect(host.getByText('An ally can raise you sooner')).toBeVisible();
      await expect(guest.locator('.north-name').first()).toHaveText('Raise Bo');
      await keepPressing(guest, ['Space'], () => guest.getByText('Wave 1 cleared').isVisible());
      await keepPressing(guest, ['KeyA'], () => host.getByText('You have fallen').isHidden());
      await giveUp(host);
      const { stats } = JSON.parse(await downloadedText(host, 'Export the report'));
      expect(stats.heroes).toEqual(['swordsman', 'warden']);
      expect(stats.seats[1].raises).toBe(1);
      for (const page of pages)
        await expect(page.getByRole('list', { name: 'Heroes and boons' }).getByRole('listitem')).toHaveText([
          `Swordsman${taken[0]}`,
          `Warden${taken[1]}`,
        ]);
    });
  },
);
