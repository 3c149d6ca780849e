/** A duo between two browsers, on loopback. */
import type { Locator, Page } from '@playwright/test';
import { COLUMNS } from '../../src/games/ancient-relics/protocol-cells.ts';
import { byClicks, cellNames, GAME, results } from './support/ancient-relics.ts';
import { expect, LONG } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { inviteByPasting, paste, seats, test } from './support/party.ts';
import { waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';

const NAMES = ['Ana', '<i>보라</i>'];

/** Each player makes the first swap that the grid names, whenever the turn is theirs, until `end` shows. */
function takeTurns(pages: Page[], end: (page: Page) => Locator) {
  const play = async (page: Page) => {
    const ownTurn = page
      .locator('.stage:has([role=grid][aria-busy=false]:not([inert]))')
      .getByText('Your turn');
    for (;;) {
      await ownTurn.or(end(page)).first().waitFor({ timeout: 200_000 });
      if (await end(page).isVisible()) return;
      const names = await cellNames(page);
      const from = names.findIndex((name) => /Swap (right|down)/.test(name));
      await byClicks(page, {
        type: 'swap',
        from,
        to: from + (names[from].includes('Swap right') ? 1 : COLUMNS),
      });
      await page.waitForTimeout(100);
    }
  };
  return Promise.all(pages.map(play));
}

test('two browsers finish a versus, and agree on who won', async ({ phone }) => {
  const pages = [await phone(), await phone()];
  const [host, guest] = pages;
  await tuneRuns(host, { versus: { turns: 3 } });
  for (const page of pages) await page.goto(`#/join/${GAME}`);
  await press(host, 'Host a match');
  await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
  await expect(seats(guest)).toHaveCount(2);
  for (const [seat, page] of pages.entries()) {
    await page.getByLabel('Your name', { exact: true }).fill(NAMES[seat]);
    await expect(seats(pages[1 - seat]).nth(seat)).toContainText(NAMES[seat]);
  }
  await press(guest, 'I’m ready');
  await press(host, 'Start');
  for (const page of pages) await expect(page.locator('.relic-rival small')).toHaveText(NAMES);

  await takeTurns(pages, results);
  const told = await Promise.all(pages.map((page) => results(page).locator('.relic-scores').innerText()));
  expect(told[1]).toBe(told[0]);
  const scores = (await results(host).locator('.relic-scores').locator('dd').allInnerTexts()).map((score) =>
    Number(score.replaceAll(',', '')),
  );
  expect(Math.min(...scores)).toBeGreaterThan(0);
  const title = scores[0] === scores[1] ? 'A draw' : `${NAMES[scores[0] > scores[1] ? 0 : 1]} wins`;
  for (const page of pages) await expect(results(page)).toHaveAccessibleName(title);
  const ticks = await Promise.all(pages.map(async (page) => (await waitForStatus(page)).tick));
  expect(ticks[1]).toBe(ticks[0]);
});

test(
  'two in a room go down the tomb together, and only one of them chooses',
  LONG,
  async ({ phone, serve }) => {
    const server = await serve();
    const pages = [await phone(), await phone()];
    const [leader, guest] = pages;
    for (const page of pages) await page.goto(`${server}#/join/${GAME}`);
    await press(leader, 'Open a room');
    await paste(guest, 'Room code', await leader.locator('.lobby-code').innerText());
    await leader.getByRole('radio', { name: 'Together' }).click();
    await expect(guest.getByRole('radio', { name: 'Together' })).toBeChecked();
    await press(guest, 'I’m ready');
    await press(leader, 'Start');

    await takeTurns(pages, (page) => dialog(page, 'Take a charm'));
    const choosers = await Promise.all(pages.map((page) => page.locator('.relic-card:enabled').count()));
    expect(choosers.toSorted()).toEqual([0, 3]);
    await pages[choosers.indexOf(3)].locator('[data-ready=true] .relic-card').first().click();
    for (const page of pages) await expect(page.locator('.relic-charms .relic-emblem')).toHaveCount(1);
    const boards = await Promise.all(pages.map(cellNames));
    expect(boards[0]).toHaveLength(56);
    expect(boards[1]).toEqual(boards[0]);
  },
);
