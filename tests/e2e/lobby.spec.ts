/** What the page adds to the protocol when friends come and go. tests/party has the rules of it. */
import { setHidden } from './support/faults.ts';
import { Fingers } from './support/fingers.ts';
import { expect, LONG } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { chooseMode, loadTuning, north } from './support/northbound.ts';
import {
  chooseShortMarch,
  inviteByPasting,
  marchToTheEnd,
  paste,
  seats,
  start,
  test,
} from './support/party.ts';
import { waitTicks } from './support/status.ts';
import { workersOf } from './support/workers.ts';

const TOGETHER = '#/join/northbound';

test(
  'a room keeps the start page’s choices, lets a friend in late, and is found again from the home page',
  LONG,
  async ({ phone, serve }) => {
    const server = await serve();
    const [leader, friend] = [await phone(), await phone()];
    await chooseShortMarch(leader, server);
    await leader.getByRole('radio', { name: 'Easy' }).click();
    await leader.getByRole('radio', { name: '1', exact: true }).click();
    await leader.getByRole('link', { name: 'Play together' }).click();
    await expect(leader.getByText('your tuning is not used')).toBeVisible();
    await press(leader, 'Open a room');
    await expect(seats(leader).nth(1)).toContainText('Bot');
    await expect(leader.getByRole('alert')).toContainText('your tuning is not used');
    await leader.getByRole('radio', { name: 'Easy', checked: true }).waitFor();
    const link = leader.url();

    await friend.goto(link);
    await expect(seats(leader)).toHaveCount(3);
    await setHidden(leader, true);
    await expect(friend.getByRole('button', { name: 'Start', exact: true })).toBeEnabled();
    await setHidden(leader, false);
    await press(friend, 'Leave the lobby');
    await expect(seats(leader)).toHaveCount(2, { timeout: 10_000 });
    await start([leader]);

    await friend.goto(link);
    await waitTicks(friend, 2);
    const reopened = await friend.context().newPage();
    await friend.close();
    await reopened.goto(server);
    await reopened.getByRole('link', { name: /Room \w{6} Rejoin/ }).click();
    await waitTicks(reopened, 2);
    await marchToTheEnd(reopened);

    await press(leader, 'Play again');
    await reopened.reload();
    await press(reopened, 'I’m ready');
    await expect(seats(leader)).toHaveText([/Leader/, /Ready/]);
  },
);

test(
  'a nearby guest is told the truth when the host closes the lobby, and when the host gives up',
  LONG,
  async ({ phone }) => {
    const pages = [await phone(), await phone()];
    const [host, guest] = pages;
    const gather = async () => {
      await press(host, 'Host a match');
      await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
      await expect(seats(guest)).toHaveCount(2);
    };
    for (const page of pages) await page.goto(TOGETHER);
    await gather();
    await press(host, 'Leave the lobby');
    await expect(guest.getByRole('alert')).toContainText('The host has closed the lobby');

    await gather();
    await start(pages);
    await host.keyboard.press('Escape');
    await press(host, 'Give up');
    await dialog(host, /^Give up/)
      .getByRole('button', { name: 'Give up' })
      .click();
    await expect(guest.getByText('The host gave up this match.')).toBeVisible();
    await expect(host.getByText('You gave up this run.')).toBeVisible();
  },
);

test('a held stick walks on after either phone stalls for 4 s', LONG, async ({ phone }) => {
  const pages = [await phone(), await phone()];
  const [host, guest] = pages;
  await chooseMode(host, 'The march');
  await loadTuning(host, JSON.stringify({ hero: { metresPerSecond: 1 }, waves: { firstAtSeconds: 900 } }));
  await host.getByText('Tuning loaded').waitFor();
  await host.getByRole('link', { name: 'Play together' }).click();
  await press(host, 'Host a match');
  await guest.goto(TOGETHER);
  await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
  await start(pages);

  const thumb = await (await Fingers.on(guest)).press({ x: 60, y: 340 });
  await thumb.moveBy(0, -60, 1);
  for (const stalled of [guest, host]) {
    await workersOf(stalled, 'sim')[0].evaluate(() => {
      for (const end = Date.now() + 4000; Date.now() < end;);
    });
    // By then a bot that held the seat meanwhile has given it back.
    await waitTicks(guest, 60);
    await expect(guest.locator('.north-name').last()).not.toContainText('Bot');
    const from = await north(guest);
    await expect.poll(() => north(guest)).toBeGreaterThanOrEqual(from + 2);
  }
});

test(
  'a resumed nearby match keeps a seat for its device, which the home page leads back to',
  LONG,
  async ({ phone }) => {
    const [host, guest, stranger] = [await phone(), await phone(), await phone()];
    const pair = async (page) => paste(host, 'Or paste the reply', await inviteByPasting(host, page));
    for (const page of [host, guest, stranger]) await page.goto(TOGETHER);
    await press(host, 'Host a match');
    await pair(guest);
    await start([host, guest]);
    await guest.goto('about:blank');
    await host.reload();
    await press(host, /^Resume the saved match/);

    await pair(stranger);
    await expect(stranger.getByText('This match has no seat free')).toBeVisible();
    await guest.goto('#/');
    await guest.getByRole('link', { name: /Nearby match Rejoin/ }).click();
    await pair(guest);
    await expect(seats(guest).nth(1)).toContainText('Player 2 You');
  },
);
