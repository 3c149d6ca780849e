/** Playing together, as the host and as the guest see it. The other player's phone speaks English. */
import type { Page } from '@playwright/test';
import { setHidden } from '../../e2e/support/faults.ts';
import { press } from '../../e2e/support/menus.ts';
import {
  leadMarch,
  marchToTheEnd,
  pairOnLoopback,
  paste,
  seats,
  type Fixtures,
} from '../../e2e/support/party.ts';
import { waitTicks } from '../../e2e/support/status.ts';
import { skipPixelsNow } from '../../e2e/support/webgl.ts';
import { open, stopAt, type Stop } from './steps.ts';

const TOGETHER = 'join/northbound';
const ways = (page: Page) => page.locator('.lobby-way button');
const shownCode = (page: Page) => page.locator('dialog input[readonly]');
const mainKey = (page: Page) => page.locator('.lobby-go button:first-of-type');

async function enterCode(page: Page, code: string) {
  await page.locator('dialog input:not([readonly])').fill(code);
  await page.keyboard.press('Enter');
}

async function openWays(page: Page) {
  await page.addInitScript(pairOnLoopback);
  await open(page, TOGETHER, '.lobby-way');
}

export async function hosting(page: Page, stop: Stop, { phone }: Fixtures) {
  await openWays(page);
  await stop('together');
  await ways(page).nth(2).click();
  await stopAt(page.getByRole('alert'), 'together-no-server', stop);
  await ways(page).first().click();
  await stopAt(page.locator('.lobby-seat'), 'host-lobby', stop);
  await page.locator('.lobby-invite').click();
  await stopAt(shownCode(page), 'host-invitation', stop);

  const guest = await phone();
  await guest.goto(`#/${TOGETHER}`);
  await press(guest, 'Join a match');
  await paste(guest, 'Or paste the invitation', await shownCode(page).inputValue());
  await page.locator('dialog .keys .on').click();
  await enterCode(page, 'nonsense');
  await stopAt(page.getByRole('alert'), 'host-wrong-reply', stop);
  await enterCode(page, await guest.getByLabel('Reply code').inputValue());
  await seats(page).nth(1).waitFor();
  await page.locator('.lobby-seat.free button').click();
  await stopAt(seats(page).nth(2), 'host-lobby-filled', stop);
  await press(guest, 'I’m ready');
  await mainKey(page).click();
  await waitTicks(page, 10);
  await guest.close();
  await stopAt(page.locator('.play-badges p'), 'host-guest-lost', stop);
  await page.keyboard.press('Escape');
  await stopAt(page.locator('dialog'), 'host-pause', stop);
  await page.reload();
  await stopAt(page.locator('.lobby-resume'), 'together-saved', stop);
  await page.locator('.lobby-resume').click();
  await stopAt(page.locator('.lobby-seat'), 'host-lobby-resumed', stop);
}

export async function joining(page: Page, stop: Stop, { phone }: Fixtures) {
  const host = await phone();
  await host.goto(`#/${TOGETHER}`);
  await press(host, 'Host a match');
  await press(host, 'Invite a player');
  await openWays(page);
  await ways(page).nth(1).click();
  await stop('guest-scanning');
  await enterCode(page, await host.getByLabel('Invitation code').inputValue());
  await stopAt(shownCode(page), 'guest-reply', stop);
  await press(host, 'Next: scan the reply');
  await paste(host, 'Or paste the reply', await shownCode(page).inputValue());
  await mainKey(page).click();
  await stop('guest-lobby');
  await press(host, 'Start');
  await waitTicks(page, 10);
  await page.keyboard.press('Escape');
  await stopAt(page.locator('dialog'), 'guest-pause', stop);
  await page.keyboard.press('Escape');
  await setHidden(host, true);
  await stopAt(page.locator('.lobby-hold'), 'guest-host-away', stop);
  await host.close();
  await stopAt(page.getByRole('alert').or(page.locator('.lobby-hold .key + .key')), 'guest-host-gone', stop);
}

export async function room(page: Page, stop: Stop, { serve }: Fixtures) {
  await page.goto(`${await serve()}#/${TOGETHER}`);
  await ways(page).nth(2).click();
  await page.locator('.lobby-seat.free button').click();
  await stopAt(seats(page).nth(1), 'room-lobby', stop);
  await page.locator('.lobby-invite').click();
  await stopAt(shownCode(page), 'room-invitation', stop);
  await page.keyboard.press('Escape');
  await leadMarch(page);
  await mainKey(page).click();
  await skipPixelsNow(page);
  await marchToTheEnd(page);
  await stop('room-results');
}
