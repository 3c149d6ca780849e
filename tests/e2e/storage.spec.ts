import type { Page } from '@playwright/test';
import { changeSave, FULL_STORAGE, NO_STORAGE, WORKER_SCRIPT } from './support/faults.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, GAME, pause, play, press, resume } from './support/menus.ts';
import { status, waitForStatus, waitTicks } from './support/status.ts';
import { workersOf } from './support/workers.ts';

function inWorker(page: Page, script: string) {
  return workersOf(page, 'sim').at(-1)?.evaluate(script);
}

/** Of the only save. */
function savedTick(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('holdout');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const heads = opening.result.transaction('heads').objectStore('heads').getAll();
    await new Promise((resolve) => (heads.onsuccess = resolve));
    return heads.result[0]?.tick;
  });
}

test('a second tab asks before it takes a run, and the first then cannot overwrite it', async ({
  page,
  context,
}) => {
  await play(page);
  const left = await pause(page);
  const second = await context.newPage();
  await second.goto(`#/${GAME}/play`);
  await expect(dialog(second, 'Open in another tab')).toBeVisible();
  await press(second, 'Play here instead');
  expect((await waitForStatus(second)).tick).toBe(left.tick);
  await resume(second);
  await waitTicks(second, 10);
  const further = await pause(second);

  await press(page, 'Resume');
  await expect(dialog(page, 'Moved to another tab')).toBeVisible();
  await press(page, 'Play here instead');
  expect((await waitForStatus(page)).tick).toBe(further.tick);
});

test('a page that is kept for Back lets go of its run, and goes on from the save when it returns', async ({
  page,
}) => {
  await play(page);
  const { tick } = await pause(page);
  const kept = (type: string) =>
    page.evaluate(`dispatchEvent(new PageTransitionEvent('${type}', { persisted: true }))`);
  await expect.poll(() => savedTick(page)).toBe(tick);
  await kept('pagehide');
  await expect.poll(() => workersOf(page, 'sim')).toEqual([]);
  await expect.poll(() => page.evaluate('navigator.locks.query()')).toMatchObject({ held: [] });
  await Promise.all([page.waitForEvent('load'), kept('pageshow')]);
  expect(await waitForStatus(page)).toMatchObject({ tick, paused: true });
});

test('with no storage the game plays, says so, and still exports the run', async ({ page, context }) => {
  await context.addInitScript(
    `${NO_STORAGE} Storage.prototype.getItem = Storage.prototype.setItem = indexedDB.open;`,
  );
  await context.route(WORKER_SCRIPT, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: NO_STORAGE + (await response.text()) });
  });
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('not letting Holdout store anything');
  await play(page);
  await expect(page.getByText('Not saving')).toBeVisible();
  const { tick } = await pause(page);
  await expect(dialog(page, 'Paused')).toContainText('not being saved');
  expect(JSON.parse(await downloadedText(page, 'Save replay')).result.tick).toBe(tick);
});

test('a lost connection reopens; full storage is shown, and leaves the old save whole', async ({ page }) => {
  await play(page);
  const closeOnce = `{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...parts) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return transaction.apply(this, parts);
    };
  }`;
  await inWorker(page, closeOnce);
  await waitTicks(page, 10);
  const saved = await pause(page);
  await resume(page);
  await expect(page.getByText('Not saving')).toBeHidden();

  await inWorker(page, FULL_STORAGE);
  await expect(page.getByText('Not saving')).toBeVisible();
  const unsaved = await pause(page);
  await expect(dialog(page, 'Paused')).toContainText('storage is full');
  await page.reload();
  const { tick } = await waitForStatus(page);
  expect(tick).toBeGreaterThanOrEqual(saved.tick);
  expect(tick).toBeLessThan(unsaved.tick);
});

test(
  'a worker that never loads, or dies in play, is reported and recovered from',
  LONG,
  async ({ page, context }) => {
    await context.route(WORKER_SCRIPT, (route) => route.abort(), { times: 1 });
    await page.goto(`#/${GAME}/play?seed=5`);
    await expect(dialog(page, 'The game stopped')).toBeVisible();
    await press(page, 'Go on from the last save');
    const before = await waitForStatus(page, (now) => now.seconds >= 1.5);

    // Closed from within, a worker tells nobody: only the unanswered call shows it.
    await inWorker(page, 'void setTimeout(() => close())');
    await expect.poll(() => workersOf(page, 'sim')).toEqual([]);
    await expect(dialog(page, 'The game stopped')).toBeVisible();
    expect(await status(page)).toBeNull();
    await press(page, 'Go on from the last save');
    const after = await waitForStatus(page);
    expect(after.paused).toBe(true);
    expect(after.seconds).toBeGreaterThanOrEqual(before.seconds - 1);
  },
);

test('a save from a newer version is explained and kept', LONG, async ({ page }) => {
  await play(page);
  const { tick } = await pause(page);
  await press(page, 'Save and quit');
  await expect.poll(() => page.workers()).toEqual([]);

  await changeSave(page, { format: 99 });
  await page.goto(`#/${GAME}`);
  await page.reload();
  await page.getByRole('link', { name: /Needs the update/ }).click();
  await expect(dialog(page, 'Saved by a newer version')).toBeVisible();
  await changeSave(page, { format: 1 });
  await page.reload();
  expect((await waitForStatus(page)).tick).toBe(tick);
});
