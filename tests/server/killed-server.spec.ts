import { expect } from '../e2e/support/fixtures.ts';
import { press } from '../e2e/support/menus.ts';
import {
  expectAllToSee,
  leadMarch,
  start,
  takeFirstPortal,
  test,
  winTogether,
} from '../e2e/support/party.ts';
import { waitTicks } from '../e2e/support/status.ts';

test('a match survives a killed server, and with no database its players are told that it is gone', async ({
  phone,
  serve,
}) => {
  const pages = [await phone(), await phone()];
  const [leader, guest] = pages;
  await leader.goto(`${await serve()}#/join/northbound`);
  await press(leader, 'Open a room');
  await leadMarch(leader);
  await guest.goto(leader.url());
  await start(pages);
  await takeFirstPortal(pages);
  // A kill may cost 5 s, at 20 ticks a second.
  await waitTicks(guest, 100);

  const lost = pages.map((page) => page.getByText('Connection lost'));
  await Promise.all([serve(), ...lost.map((veil) => veil.waitFor())]);
  for (const veil of lost) await veil.waitFor({ state: 'hidden' });
  await expectAllToSee(pages, 'P1 allied');
  await winTogether(pages);

  await press(leader, 'Play again');
  await serve('--database', 'none');
  await expect(leader.getByText('That room has closed')).toBeVisible();
});
