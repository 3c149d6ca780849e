import { GAME_IDS } from '../../src/games/rules.ts';
import { readAnyFile } from '../../src/storage/formats/any-file.ts';
import { exportStoredReplay } from '../../src/storage/stored-replay.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { accessFaults } from './support/axe.ts';
import { PHONE } from './support/devices.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { chooseFile, importBackup, importBotRuns, replayAtRest, storeRecordsLike } from './support/hall.ts';
import { dialog, downloadedText, GAME, giveUp, pause, play, press, resume } from './support/menus.ts';
import { setPace } from './support/pace.ts';
import { status, waitForStatus } from './support/status.ts';

test.beforeEach(() => loadDatabase());

async function exportedData(page) {
  await page.goto('#/backups');
  const text = await downloadedText(page, 'Save a backup');
  const { backup } = await readAnyFile(text);
  const replays = [];
  // An import seals the history of what it brings.
  for await (const run of backup.replays(() => undefined))
    replays.push({ ...run, head: { ...run.head, history: null } });
  return { text, data: { ...backup, replays, madeAt: 0 } };
}

test(
  'a run is finished, scrubbed, taken over, sent as a challenge, exported and found again after a wipe',
  LONG,
  async ({ page, browser, baseURL }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files }) => void (window.sent = `${files[0].type} ${text}`);
      navigator.clipboard.writeText = async (text) => void (window.sent = text);
    });
    await page.goto('#/hall');
    await page.getByLabel('Your name').fill('<b>Ana');
    await play(page, '?seed=5');
    await setPace(page, 50);
    await dialog(page, 'The tower fell').waitFor({ timeout: 200_000 });
    const ended = await status(page);
    await press(page, 'Challenge');
    const link = await page.getByLabel('Challenge link').inputValue();
    expect(link.length).toBeLessThanOrEqual(300);
    await expect(page.locator('.challenge-picture')).toHaveJSProperty('naturalWidth', 1200);
    await press(page, 'Copy link');
    expect(await page.evaluate('sent')).toBe(link);
    await press(page, 'Share');
    expect((await page.evaluate('sent')).split('\n')).toEqual([
      expect.stringMatching(/^image\/png .*Zombie World/),
      link,
    ]);
    await press(page, 'Done');

    await press(page, 'Watch replay');
    await replayAtRest(page);
    await press(page, 'Pause');
    const bar = page.getByRole('slider', { name: 'Time in the run' });
    await bar.fill(await bar.getAttribute('max'));
    await replayAtRest(page);
    expect(await status(page)).toMatchObject({ tick: ended.tick, commands: ended.commands });
    await expect(bar).toHaveAttribute('aria-valuetext', /End$/);
    await bar.fill('15');
    await page.keyboard.press('ArrowRight');
    await replayAtRest(page);
    expect(await status(page)).toMatchObject({ seconds: 20, paused: true });
    await expect(bar).toHaveAttribute('aria-valuetext', /^0:20 .*Day 1/);
    await press(page, 'Pin');
    await expect(page.getByRole('button', { name: 'Pin', pressed: true })).toBeVisible();

    await press(page, 'Take over from here');
    await dialog(page, 'Paused').waitFor();
    expect(await status(page)).toMatchObject({ seconds: 20 });
    await resume(page);
    await giveUp(page);
    await page.goto('#/hall');
    await expect(page.getByRole('region', { name: 'Best scores' }).getByRole('listitem')).toHaveCount(1);
    await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem').first()).toContainText(
      'Unranked',
    );

    const friend = await (await browser.newContext({ ...PHONE, baseURL })).newPage();
    await friend.goto(link.slice(0, -9));
    await expect(friend.getByRole('alert')).toContainText('cut short or damaged');
    await friend
      .getByLabel('Paste a challenge link')
      .fill(`Try it:\n${link.replace(/.{1,40}/g, '> $&\n')}Bye`);
    await press(friend, 'Open');
    await expect(friend.getByRole('heading', { name: '<b>Ana claims' })).toBeVisible();
    expect(await accessFaults(friend)).toEqual([]);
    await press(friend, 'Take the challenge');
    await waitForStatus(friend, (now) => now.tick > 0);
    await expect(friend.getByText(/(ahead of|behind|Level with) <b>Ana at 0:\d[05]/)).toBeVisible();
    await giveUp(friend);
    await expect(friend.getByText(/<b>Ana.*’s \d|by <b>Ana.* still stands/)).toBeVisible();
    expect(JSON.parse(await downloadedText(friend, 'Save replay')).seed).toBe(5);
    await friend.context().close();

    const before = await exportedData(page);
    expect(before.data.records).toHaveLength(2);
    const devTools = await page.context().newCDPSession(page);
    const origin = new URL(baseURL).origin;
    await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
    await page.goto('#/hall');
    await page.reload();
    await expect(page.getByText('No scores yet')).toBeVisible();
    await importBackup(page, before.text);
    expect((await exportedData(page)).data).toEqual(before.data);
  },
);

test('a replay file is said to hold, to fail, or to be of other rules', async ({ page }) => {
  const { record } = await storeBotRun(GAME, { seconds: 20 });
  const written = await exportStoredReplay(record.id);
  const edits = [
    [/The score of [\d,]+ holds\. A bot played it/, () => undefined],
    [/fails.*it claims score/, (file) => file.result.score++],
    [/fails/, (file) => (file.segments[0].entries.findLast(([, , { type }]) => type === 'aim')[2].aim = 0)],
    [
      /Made under other rules.*recorded score is [\d,]+\. It plays approximately/,
      (file) => file.segments[0].rulesVersion++,
    ],
  ];
  await page.goto('#/replay');
  await chooseFile(page, written.slice(0, 300));
  await expect(page.getByRole('alert')).toContainText('cut short or damaged');
  for (const [verdict, edit] of edits) {
    const file = JSON.parse(written);
    edit(file);
    await page.reload();
    await chooseFile(page, JSON.stringify(file));
    await expect(page.locator('.replay-verdict')).toHaveText(verdict);
  }
  await press(page, 'Pause');
  expect(await accessFaults(page)).toEqual([]);
});

test(
  'the daily run has the date’s seed, keeps a streak, and leaves the saved run alone',
  LONG,
  async ({ page }) => {
    await page.addInitScript(`Date.now = () => ${Date.parse('2027-03-14T23:00:00Z')}`);
    await play(page, '?seed=9');
    await pause(page);
    await press(page, 'Save and quit');
    await page
      .getByRole('link', { name: /Zombie World/ })
      .filter({ has: page.getByRole('heading') })
      .click();
    await page.locator('.start .daily').click();
    await waitForStatus(page, (now) => !now.paused);
    await giveUp(page);
    await press(page, 'Play again');
    await waitForStatus(page, (now) => !now.paused);
    await pause(page);
    expect(JSON.parse(await downloadedText(page, 'Save replay')).seed).toBe(3661881007);
    await page.goto(`#/${GAME}`);
    await expect(page.getByRole('link', { name: /Continue/ })).toHaveCount(2);
    await expect(page.locator('.daily')).toContainText('1 day');
  },
);

test(
  'with 10,000 records the Hall draws a page of rows, and reads no record twice',
  LONG,
  async ({ page }) => {
    const { record } = await storeBotRun(GAME, { seconds: 20 });
    await page.addInitScript(() => {
      const { getAll } = IDBObjectStore.prototype;
      window.recordsRead = 0;
      IDBObjectStore.prototype.getAll = function (...range) {
        const request = getAll.apply(this, range);
        if (this.name === 'records')
          request.addEventListener('success', () => (window.recordsRead += request.result.length));
        return request;
      };
    });
    await page.goto('#/hall');
    await page.getByText('No scores yet').waitFor();
    await storeRecordsLike(page, record, 10_000);
    await page.reload();
    await expect(page.locator('.records-line b').first()).toHaveText('10,000');
    await press(page, 'Older');
    await expect(page.getByText('11–20 / 10,000')).toBeVisible();
    await expect(page.locator('.records li')).toHaveCount(15);
    await expect(page.locator('.hall-chart rect')).toHaveCount(48);
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: /Zombie World.*Best/ }).click();
    await page.getByRole('radio', { name: /^Classic/ }).check();
    await expect(page.locator('.records-line b').first()).toHaveText('10,000');
    expect(await page.evaluate('recordsRead')).toBe(10_000);
  },
);

test(
  'a result names new achievements, every game has a painted codex, and a title can be worn',
  LONG,
  async ({ page }) => {
    await storeBotRun(GAME, { seconds: 100, ends: false });
    await importBotRuns(page);
    await page.goto(`#/${GAME}/play`);
    await press(page, 'Give up');
    await dialog(page, 'Give up this run?').getByRole('button', { name: 'Give up' }).click();
    await expect(page.getByRole('region', { name: 'Achievements earned' })).toContainText('First Watch');
    for (const id of GAME_IDS) {
      await page.goto(`#/hall/${id}/achievements`);
      await page.locator('.hall-achievements li').nth(19).waitFor();
      await page.getByRole('radio', { name: 'Codex' }).check();
      const isPainted = (canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
      await expect.poll(() => page.locator('.hall-codex canvas').first().evaluate(isPainted)).toBe(true);
    }
    await page.goto(`#/hall/${GAME}/codex`);
    await expect(page.getByRole('button', { name: 'Splitter' })).toHaveCount(0);
    await press(page, 'Walker');
    await expect(dialog(page, 'Walker')).toContainText(/Slain: \d+/);
    await press(page, 'Done');
    await page.getByRole('radio', { name: 'Achievements' }).check();
    await press(page, 'Wear The Lookout');
    await expect(page.getByRole('region', { name: 'Profile' })).toContainText('The Lookout');
    expect(await accessFaults(page)).toEqual([]);
  },
);
