import AxeBuilder from '@axe-core/playwright';
import { setHidden } from './support/faults.ts';
import { expect, LONG } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import {
  chooseShortMarch,
  expectAllToSee,
  inviteByPasting,
  leadMarch,
  pairByCamera,
  paste,
  seats,
  start,
  takeFirstPortal,
  test,
  winTogether,
} from './support/party.ts';
import { waitForStatus, waitTicks } from './support/status.ts';

test.use({ serviceWorkers: 'allow' });

const TOGETHER = '#/join/northbound';

test('two phones with no server pair by QR, outlast the loss of the host, and win', async ({
  phone,
  site,
}) => {
  const pages = [await phone(), await phone()];
  const [host, guest] = pages;
  for (const page of pages) {
    await page.goto('#/');
    await page.waitForFunction('navigator.serviceWorker.controller');
  }
  await site.stop();

  await chooseShortMarch(host);
  await host.getByRole('link', { name: 'Play together' }).click();
  await press(host, 'Host a match');
  await guest.goto(TOGETHER);
  await pairByCamera(host, guest);
  await guest.getByLabel('Your name', { exact: true }).fill('<i>보라</i>');
  await expect(seats(host).nth(1)).toContainText('<i>보라</i>');
  await start(pages);
  await takeFirstPortal(pages);

  await setHidden(host, true);
  await expect(guest.getByText('The match goes on when the host is back.')).toBeVisible();
  await host.reload();
  await press(host, /^Resume the saved match/);
  await expect(seats(host).nth(1)).toContainText('Not connected');
  // The guest learns of it from the closed link, or else from the silence.
  await guest.getByRole('button', { name: /^(Pair again|Join a match)$/ }).waitFor();
  await guest.reload();
  await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
  await start(pages, 'Play on');
  await expectAllToSee(pages, 'P1 allied');
  await winTogether(pages);
});

test(
  'two players of a statically hosted app meet by room code, and one who drops gets the seat back',
  LONG,
  async ({ phone, serve }) => {
    const server = await serve();
    const pages = [await phone(), await phone()];
    const [leader, guest] = pages;
    for (const page of pages) {
      await page.goto('#/settings');
      await page.getByLabel('Server address').fill(server);
      await page.goto(TOGETHER);
    }
    await press(leader, 'Open a room');
    await leadMarch(leader);
    await paste(guest, 'Room code', (await leader.locator('.lobby-code').innerText()).toLowerCase());
    await leader.getByRole('radio', { name: 'Easy' }).click();
    await expect(guest.getByRole('radio', { name: 'Easy' })).toBeChecked();
    await start(pages);
    await takeFirstPortal(pages);

    const address = leader.url();
    await leader.goto('about:blank');
    await expect(guest.getByText('A bot is playing for Player')).toBeVisible();
    await leader.goto(address);
    await waitTicks(leader, 2);
    await expect(guest.getByText('A bot is playing for Player')).toBeHidden();
    await winTogether(pages);
    await expect(dialog(guest, /./)).toContainText('Easy');

    for (const page of pages) await press(page, 'Play again');
    await expect(seats(guest)).toHaveCount(2);
  },
);

test('four players follow a link to a room, and see the same match', LONG, async ({ phone, serve }) => {
  const leader = await phone();
  await leader.goto((await serve()) + TOGETHER);
  await press(leader, 'Open a room');
  await leadMarch(leader);
  await press(leader, 'Invite a player');
  const link = await leader.getByLabel('Room link').inputValue();
  await press(leader, 'Close');
  const pages = [leader];
  while (pages.length < 4) {
    pages.push(await phone());
    await pages.at(-1).goto(link);
    await expect(seats(pages.at(-1))).toHaveCount(pages.length);
  }
  await start(pages);
  await takeFirstPortal(pages);
  await winTogether(pages);
  const ticks = await Promise.all(pages.map(async (page) => (await waitForStatus(page)).tick));
  expect(new Set(ticks).size).toBe(1);
});

test(
  'a connection that fails gives advice within 10 s, and a wrong code says so',
  LONG,
  async ({ phone }) => {
    const [host, guest] = [await phone(), await phone()];
    await host.clock.install();
    for (const page of [host, guest]) await page.goto(TOGETHER);
    await press(guest, 'Open a room');
    await expect(guest.getByRole('alert')).toContainText('No Holdout server answered');

    await press(host, 'Host a match');
    await expect(seats(host)).toHaveCount(1);
    expect((await new AxeBuilder({ page: host }).analyze()).violations).toEqual([]);
    const reply = await inviteByPasting(host, guest);
    await press(guest, 'Cancel');
    await paste(host, 'Or paste the reply', reply.slice(0, -9));
    await expect(host.getByRole('alert')).toContainText('not a whole pairing code');

    // The page's clock stands still, so only the 10 s that pass here can bring the advice.
    await host.clock.pauseAt(Date.now() + 3_600_000);
    await paste(host, 'Or paste the reply', reply);
    await expect(host.getByRole('status').getByText('Connecting')).toBeVisible();
    await host.clock.runFor(10_000);
    await expect(host.getByRole('alert')).toContainText('same Wi-Fi');
  },
);
