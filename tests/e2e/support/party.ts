/** Several phones in one browser, and the steps of playing together. */
import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { freshDatabase } from '../../server/support/database.ts';
import { serveBuilt } from '../../server/support/server.ts';
import { accessFaults } from './axe.ts';
import { PHONE } from './devices.ts';
import { test as base, expect } from './fixtures.ts';
import { dialog, press } from './menus.ts';
import { chooseMode, loadTuning, NO_GUARDS } from './northbound.ts';
import { waitTicks } from './status.ts';

/**
 * No waves and no income. One blow fells P1, which is within reach, and P3, which is a short walk on. A bot may hold
 * a seat during any stall: the long reaches forgive where it leaves the hero, its specials cost nothing, no
 * crystal lures it north, and it cannot fell P2.
 */
const SHORT_MATCH = {
  finale: { enabled: false },
  waves: { firstAtSeconds: 900 },
  mana: { start: 300, basePerSecond: 0 },
  attack: { reachMetres: 25, arcDegrees: 360 },
  building: { reachMetres: 25 },
  buildings: { outpost: { mana: 9000 } },
  teams: Array(4).fill({ specialMana: 0 }),
  sites: {
    p0: { eastMetres: 19, northMetres: 5 },
    p1: { northMetres: 17 },
    p2: { eastMetres: 21, northMetres: 28 },
    p3: { northMetres: 62 },
  },
  garrisons: {
    p1: { guards: NO_GUARDS, portalHp: 1 },
    p2: { guards: NO_GUARDS, portalHp: 1e6 },
    c1: { guards: NO_GUARDS },
    c2: { guards: NO_GUARDS },
    p3: { guards: NO_GUARDS, portalHp: 1 },
  },
};

/** Runs in a page. Up to four games share the software renderer: fewer frames, and the 3D left unpainted. */
function drawLittle() {
  for (const draw of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'clear'])
    WebGL2RenderingContext.prototype[draw] = () => undefined;
  window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 100);
  window.cancelAnimationFrame = (request) => clearTimeout(request);
}

/** Runs in a page: a camera that sees what `showToCamera` holds up, and WebRTC on loopback alone. */
export function pairOnLoopback() {
  if (!isSecureContext) return;
  const sight = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
  const pen = sight.getContext('2d');
  let picture = null;
  window.showToCamera = (source) => (picture = source && Object.assign(new Image(), { src: source }));
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = sight.captureStream();
    const timer = setInterval(() => {
      if (!stream.active) clearInterval(timer);
      pen.fillStyle = '#554';
      pen.fillRect(0, 0, 480, 480);
      pen.setTransform(1, 0.08, -0.08, 1, 80, 50);
      if (picture?.complete) pen.drawImage(picture, 0, 0, 350, 350);
      pen.resetTransform();
    }, 100);
    return stream;
  };
  const described = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, 'localDescription').get;
  Object.defineProperty(RTCPeerConnection.prototype, 'localDescription', {
    get() {
      return { sdp: described.call(this).sdp.replace(/^a=candidate:(?!.* 127\.0\.0\.1 ).*\r\n/gm, '') };
    },
  });
}

export interface Fixtures {
  /** Another device, with storage of its own. Its screen is tiny, since it is drawn in software. */
  phone(): Promise<Page>;
  /**
   * Starts the built `holdout serve`, with rooms that play the short match, and gives its address.
   * Called again, it kills that one, and starts another on its port and its database.
   */
  serve(...flags: string[]): Promise<string>;
}

export const test = base.extend<Fixtures>({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, '--allow-loopback-in-peer-connection'] }),
    { scope: 'worker' },
  ],

  phone: async ({ browser, baseURL, pageErrors }, use) => {
    const contexts = [];
    await use(async () => {
      const viewport = { width: 260, height: 400 };
      const options = {
        ...PHONE,
        viewport,
        baseURL,
        permissions: ['camera'],
        reducedMotion: 'reduce',
      } as const;
      const context = await browser.newContext(options);
      context.on('weberror', (thrown) => pageErrors.push(thrown.error()));
      for (const script of [drawLittle, pairOnLoopback]) await context.addInitScript(script);
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use, testInfo) => {
    let server;
    const database = freshDatabase();
    await use(async (...flags) => {
      const tuning = testInfo.outputPath('tuning.json');
      writeFileSync(tuning, JSON.stringify(SHORT_MATCH));
      await server?.stop('SIGKILL');
      const port = server?.url.port ?? '0';
      server = await serveBuilt(await database, '--port', port, '--tuning', tuning, ...flags);
      return server.url.href;
    });
    await server?.stop();
  },
});

/** On a newcomer's start page. */
export async function chooseShortMarch(page: Page, server = '') {
  await chooseMode(page, 'The march', server);
  await loadTuning(page, JSON.stringify(SHORT_MATCH));
  await page.getByText('Tuning loaded').waitFor();
}

/** In the lobby. The short match is a march, since an Expedition's sites cannot be moved. */
export async function leadMarch(leader: Page) {
  await leader.getByRole('radio', { name: 'The march' }).click();
  await leader.getByRole('radio', { name: 'The march', checked: true }).waitFor();
}

export const seats = (page: Page) => page.locator('.lobby-seat:not(.free)');

async function showCode(from: Page, to: Page) {
  const drawn = await from.getByRole('img', { name: 'QR code' }).screenshot();
  await to.evaluate(`void showToCamera('data:image/png;base64,${drawn.toString('base64')}')`);
}

export async function pairByCamera(host: Page, guest: Page) {
  await press(host, 'Invite a player');
  await press(guest, 'Join a match');
  await showCode(host, guest);
  await showCode(guest, host);
  for (const page of [host, guest]) expect(await accessFaults(page)).toEqual([]);
  await press(host, 'Next: scan the reply');
  await expect(dialog(host, 'Invite a player')).toBeHidden();
  for (const page of [host, guest]) await page.evaluate('showToCamera(null)');
}

export async function paste(page: Page, field: string, text: string) {
  await page.getByLabel(field, { exact: true }).fill(text);
  await page.getByLabel(field, { exact: true }).press('Enter');
}

/** Returns the guest's reply, which the host is then ready to take. */
export async function inviteByPasting(host: Page, guest: Page) {
  await press(host, 'Invite a player');
  await press(guest, 'Join a match');
  await paste(guest, 'Or paste the invitation', await host.getByLabel('Invitation code').inputValue());
  await press(host, 'Next: scan the reply');
  return guest.getByLabel('Reply code').inputValue();
}

export async function start(pages: Page[], button = 'Start') {
  for (const guest of pages.slice(1)) await press(guest, 'I’m ready');
  await press(pages[0], button);
  for (const page of pages) await waitTicks(page, 2);
}

function network(page: Page) {
  return page.evaluate(`[
    ...[...document.querySelectorAll('.north-strip [role=img]')].map((site) => site.ariaLabel),
    document.querySelector('.north-mana b')?.textContent,
  ].filter((label) => /^P?\\d/.test(label))`) as Promise<string[]>;
}

/** Waits until every strip map shows this of P1, and all the same portals, links and mana. */
export async function expectAllToSee(pages: Page[], p1: string) {
  let seen: string[][] = [];
  await expect(async () => {
    seen = await Promise.all(pages.map(network));
    expect(seen[0].join('\n')).toContain(p1);
    expect(seen).toEqual(pages.map(() => seen[0]));
  }).toPass({ timeout: 60_000, intervals: [100] });
  return seen[0];
}

/** Presses again if need be: a key does nothing while a slow machine has made the match wait. */
export async function keepPressing(page: Page, keys: string[], done: () => Promise<boolean>) {
  await expect(async () => {
    for (const key of keys) await page.keyboard.up(key);
    for (const key of keys) await page.keyboard.down(key);
    await expect.poll(done, { timeout: 3000, intervals: [100] }).toBe(true);
  }).toPass({ timeout: 120_000, intervals: [0] });
  for (const key of keys) await page.keyboard.up(key);
}

/** The second player fells P1 and rebuilds it. */
export async function takeFirstPortal(pages: Page[]) {
  const shows = (state: RegExp) => async () => state.test((await network(pages[1])).join());
  await expectAllToSee(pages, 'P1 ');
  await keepPressing(pages[1], ['Space'], shows(/P1 (ruined|allied)/));
  await keepPressing(pages[1], ['KeyE'], shows(/P1 allied/));
  const seen = await expectAllToSee(pages, 'P1 allied, north cut, south open');
  expect(Number(seen.at(-1))).toBeLessThan(300);
}

/** Not with Space, which would press Play again if it went down as the results came up. */
export function marchToTheEnd(page: Page) {
  return keepPressing(page, ['KeyJ', 'KeyW'], async () => (await page.locator('dialog.results').count()) > 0);
}

/** The second player marches on P3. All then have the same results, report and stored record. */
export async function winTogether(pages: Page[]) {
  await marchToTheEnd(pages[1]);
  await expect(async () => {
    const results = await Promise.all(
      pages.map((page) => page.locator('dialog.results .play-facts').innerText()),
    );
    expect(results[0]).toMatch(/match report/i);
    expect(results).toEqual(pages.map(() => results[0]));
  }).toPass({ timeout: 60_000, intervals: [100] });
  const records = await Promise.all(pages.map(storedRecords));
  expect(records[0]).toMatchObject([{ outcome: 'won', summary: { stats: { timeline: expect.any(Array) } } }]);
  expect(records).toEqual(pages.map(() => records[0]));
}

export function storedRecords(page: Page) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('holdout').onsuccess = ({ target }) => {
      const all = target.result.transaction('records').objectStore('records').getAll();
      all.onsuccess = () => resolve(all.result);
    };
  })`);
}
