/** Survival's own controls: taps, the guide, and the choices between rooms. */
import type { Page } from '@playwright/test';
import {
  announced,
  byClicks,
  cellNames,
  cells,
  GAME,
  makeAnyMove,
  rehearse,
  settled,
} from './support/ancient-relics.ts';
import { accessFaults } from './support/axe.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, pause, press } from './support/menus.ts';
import { tapPad } from './support/pad.ts';
import { command, waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => skipPixels(page));

const cards = (page: Page) => page.locator('[data-ready=true] .relic-card');

async function clearRoom(page: Page) {
  while ((await page.locator('.relic-card').count()) === 0) {
    await makeAnyMove(page);
    await settled(page, (await waitForStatus(page)).tick);
  }
}

test(
  'a stranger is playing after two taps, and swaps by two more, or by a screen reader’s clicks',
  LONG,
  async ({ page, fingers }) => {
    await page.goto('');
    await page.locator(`.home-cover[href="#/${GAME}"]`).tap();
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect(page.getByText('Drag a relic onto its neighbour')).toBeVisible();

    const [first, second] = rehearse({ mode: 'daily' }, 1, 'greedy').moves;
    await page.goto(`#/${GAME}/play?mode=daily&seed=1`);
    await page.locator('.relic-hunt').waitFor();
    await settled(page, 0);
    await byClicks(page, first);
    await settled(page, 1);
    await fingers.tap(cells(page).nth(second.from));
    await expect(cells(page).nth(second.from)).toHaveAttribute('aria-selected', 'true');
    await fingers.tap(cells(page).nth(second.to));
    await settled(page, 2);
  },
);

test(
  'a touch that is taken away, or slides back, swaps nothing, and a plate explains its guardian',
  LONG,
  async ({ page, fingers }) => {
    const [{ from, to }] = rehearse({}, 1).moves;
    await page.goto(`#/${GAME}/play?seed=1`);
    await settled(page, 0);
    const before = await cellNames(page);
    const [x, y] = to - from === 1 ? [18, 0] : [0, 18];
    await (await fingers.press(cells(page).nth(from))).moveBy(x, y);
    await fingers.cancel();
    const finger = await fingers.press(cells(page).nth(from));
    await finger.moveBy(x, y);
    await finger.moveBy(-x, -y);
    await finger.lift();

    await page.locator('.relic-guardian').first().tap();
    await expect(dialog(page, 'Guide')).toContainText(/In \d moves? it/);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await pause(page)).toMatchObject({ tick: 0 });
    expect(await cellNames(page)).toEqual(before);
  },
);

test(
  'between rooms a player buys, trades a charm when full, reloads, and takes a door by pad',
  LONG,
  async ({ page }) => {
    const frail = { hpFactor: 0.01, gold: 60, charm: true };
    const doors = Object.fromEntries(
      ['hall', 'crypt', 'vault', 'spring', 'armoury', 'ruin'].map((id) => [id, frail]),
    );
    await tuneRuns(page, { tomb: { carried: 1 }, doors });
    await page.goto(`#/${GAME}/play?seed=1`);
    await clearRoom(page);
    await cards(page).first().waitFor();
    expect(await accessFaults(page, { withGame: true })).toEqual([]);
    const gold = Number(await page.locator('.relic-gold').innerText());
    const whetstone = page.getByRole('button', { name: /^Whetstone/ });
    const price = Number(/\d+/.exec(await whetstone.getAttribute('aria-label'))[0]);
    await whetstone.tap();
    await expect(page.locator('.relic-gold')).toHaveText(String(gold - price));
    const carried = await cards(page).first().locator('b').innerText();
    await cards(page).first().tap();

    await dialog(page, 'Choose a door to room 2').waitFor();
    await page.reload();
    await press(page, 'Resume');
    await expect(cards(page).first()).toBeFocused();
    await command(page, () => tapPad(page, 'A'));
    await expect(announced(page)).toContainText('Room 2');
    await expect(cells(page).and(page.locator(':focus'))).toHaveCount(1);

    await clearRoom(page);
    await expect(cards(page).first()).toBeFocused();
    await page.keyboard.press('ArrowDown');
    const wanted = await cards(page).nth(1).locator('b').innerText();
    await page.keyboard.press('Enter');
    await dialog(page, `Give up which for the ${wanted}?`).waitFor();
    await cards(page).filter({ hasText: carried }).tap();
    await dialog(page, 'Choose a door to room 3').waitFor();
    await page.getByRole('button', { name: 'Charms', exact: true }).tap();
    await expect(dialog(page, 'Guide').locator('li b')).toHaveText([wanted]);
  },
);
