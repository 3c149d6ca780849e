/** Heroes for the browser tests: grown in Node by the real engine, and handed to the page as a stored save. */
import { expect, type Page } from '@playwright/test';
import type { View } from '../../../src/games/ascii-never-die/protocol.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from '../../engine/device.ts';

import { waitForStatus } from './status.ts';

export const DAY = 86_400;
export const GAME = 'ascii-never-die';

interface Upbringing {
  setup?: object;
  /** Asked after every step. The hero is saved as soon as it holds. */
  until(view: View): unknown;
  stepSeconds?: number;
  /** What the player does between steps. */
  tend?(view: View): object[];
}

export async function growHero({ setup = {}, until, stepSeconds = 600, tend = () => [] }: Upbringing) {
  await loadDatabase();
  const clock = new FakeClock();
  const tab = new Tab(clock);
  await tab.start(GAME, { setup: { name: 'Ada', race: 'end-user', class: 'sysknight', ...setup } });
  const send = (commands: object[]): View => {
    let snapshot = tab.frame(commands);
    while (snapshot.catchUp) snapshot = tab.frame();
    return snapshot.view;
  };
  tab.solo.resume();
  let view = send([{ type: 'read-prologue' }]);
  while (!until(view)) {
    if (view.seconds > 30 * DAY) throw new Error(`No hero grew to meet ${until}`);
    clock.pass(stepSeconds * 1000);
    view = send(tend(view));
  }
  await tab.solo.pause();
  return { view, dump: await dumpDatabase() };
}

/** A hero to whom every system is open, with gold to spend, a bounty to take and an event waiting. */
export function growVeteran() {
  const byHand = ['train', 'shop', 'fuse', 'bounties', 'dungeons', 'bosses'];
  return growHero({
    setup: { stance: 'cautious' },
    stepSeconds: 3000,
    until: (view) =>
      view.hero.level >= 53 &&
      view.event?.inSeconds > 600 &&
      view.quests.board.length > 0 &&
      view.task.id !== 'dead' &&
      !view.delve &&
      !view.errand,
    tend: ({ hero }) => (hero.level < 51 ? [] : byHand.map((habit) => ({ type: 'habit', habit, on: false }))),
  });
}

/** Replaces the page's stores with those in `dump`, and makes every save `awaySeconds` old. Leaves the page at home. */
export async function store(page: Page, dump: object, awaySeconds = 0) {
  await page.goto('#/');
  await page.locator(`a[href^="#/${GAME}"]`).first().waitFor();
  // A worker that is still storing its run holds the slot's lock.
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held), { timeout: 60_000 })
    .toEqual([]);
  await page.evaluate(
    async ([dump, awaySeconds]) => {
      const done = (request) =>
        new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('holdout'));
      const transaction = database.transaction([...database.objectStoreNames], 'readwrite');
      for (const [name, rows] of Object.entries(dump)) {
        transaction.objectStore(name).clear();
        for (const [key, value] of rows) transaction.objectStore(name).put(value, key);
      }
      const heads = transaction.objectStore('heads');
      const thenMs = Date.now() - awaySeconds * 1000;
      for (const head of await done(heads.getAll()))
        heads.put({ ...head, away: { seenMs: thenMs, latestMs: thenMs, owedSeconds: 0 } }, head.id);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
    },
    [dump, awaySeconds],
  );
}

export async function playStored(page: Page, dump: object, awaySeconds = 0) {
  await store(page, dump, awaySeconds);
  await page.goto(`#/${GAME}/play`);
  await waitForStatus(page, (now) => !now.paused);
}

/** Leaves the first slot's hero alone for this long, and comes back. */
export function returnAfter(page: Page, seconds: number) {
  return playStored(page, {}, seconds);
}

export async function openTab(page: Page, tab: string, part?: string) {
  await page.getByRole('navigation').getByRole('button', { name: tab }).click();
  if (part) await page.getByRole('radio', { name: part, exact: true }).first().check();
  return page.getByRole('region', { name: tab, exact: true });
}

/** Skips to the end of the duel that is on show, and gives its log. */
export async function watchDuel(player: Page) {
  const duel = player.getByRole('dialog');
  const log = duel.getByRole('log');
  await log.waitFor();
  // A short duel ends by itself within three seconds, so Skip is looked for and pressed in one step.
  await duel.evaluate((window) =>
    [...window.querySelectorAll('button')].find(({ textContent }) => textContent === 'Skip')?.click(),
  );
  await expect(duel.getByRole('status')).toContainText('wins.');
  expect((await log.boundingBox()).height).toBeGreaterThan(60);
  return log.innerText();
}
