/**
 * `npm run engines`. Two Firefoxes pair as slowly as people do. Firefox makes no WebRTC link from a loopback address,
 * so they need a network namespace with an address of its own: see docs/reliability.md.
 */
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { test } from '../e2e/support/fixtures.ts';
import { withFirefox } from './firefox.ts';
import { press, shows } from './tab.ts';

const SEALED_ADDRESS = '192.0.2.1';
const addresses = Object.values(networkInterfaces())
  .flat()
  .filter(({ internal, family }) => !internal && family === 'IPv4');
test.skip(
  addresses.map(({ address }) => address).join() !== SEALED_ADDRESS,
  'It needs a network of its own.',
);

/** With no camera, Firefox hides its address behind a `.local` name, which is when it would give up. */
const SETTINGS = {
  'permissions.default.camera': 2,
  'media.peerconnection.ice.obfuscate_host_addresses': true,
};

async function codeIn(page: Page, field: string) {
  return page
    .locator(`input[aria-label="${field}"]`)
    .map((input: HTMLInputElement) => input.value)
    .wait();
}

async function paste(page: Page, field: string, code: string) {
  await page.locator(`input[aria-label="${field}"]`).fill(code);
  await press(page, 'Connect');
}

function withTwo(address: string, work: (host: Page, guest: Page) => Promise<void>) {
  const open = async (firefox: Browser) => {
    const [page] = await firefox.pages();
    await page.goto(address, { timeout: 120_000 });
    return page;
  };
  const withGuest = (host: Browser) =>
    withFirefox(async (guest) => work(await open(host), await open(guest)), {
      profile: 'guest',
      settings: SETTINGS,
    });
  return withFirefox(withGuest, { profile: 'host', settings: SETTINGS });
}

/** Returns the guest's reply, which the host is then ready to take. */
async function invite(host: Page, guest: Page) {
  await press(host, 'Invite a player');
  await press(guest, 'Join a match');
  await paste(guest, 'Or paste the invitation', await codeIn(host, 'Invitation code'));
  await press(host, 'Next: scan the reply');
  return codeIn(guest, 'Reply code');
}

test('a reply that is taken 10 or 40 s late still pairs, and a guest whose Firefox gives up is told', ({
  site,
}) =>
  withTwo(site.url('#/join/northbound'), async (host, guest) => {
    await press(host, 'Host a match');
    for (const seconds of [10, 40]) {
      const reply = await invite(host, guest);
      await sleep(seconds * 1000);
      await paste(host, 'Or paste the reply', reply);
      await shows(guest, 'I’m ready');
      await guest.locator('button[aria-label="Leave the lobby"]').click();
    }

    await guest.evaluate('void (RTCPeerConnection.prototype.addIceCandidate = async () => {})');
    await press(host, 'Invite a player');
    const invitation = await codeIn(host, 'Invitation code');
    await host.browser().close();
    await press(guest, 'Join a match');
    await paste(guest, 'Or paste the invitation', invitation);
    await shows(guest, 'stopped waiting for the host');
    await guest.locator('input[aria-label="Or paste the invitation"]').wait();
  }));
