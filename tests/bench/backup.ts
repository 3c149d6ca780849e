/** A backup of a year's records and every kept replay: its size, and what taking it in and making it cost a browser. */
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writing } from '../../src/storage/database.ts';
import { exportBackup } from '../../src/storage/export.ts';
import { readRun, writeRun } from '../../src/storage/whole-runs.ts';
import { press } from '../e2e/support/menus.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { inBrowser } from './browser.ts';
import { atMost, note } from './row.ts';

const RECORDS = 4000;
/** A game keeps its last 20 replays, and the best three of each mode. */
const REPLAYS = 26;
const LONGEST_RUN_SECONDS = 1800;
const RUNS = [
  ['last-wave', { mode: 'endless' }],
  ['zombie-world', {}],
  ['northbound', {}],
  ['ascii-never-die', {}],
];

/** Records that were all alike would compress better than real ones. */
function varied(value, salt) {
  let seed = salt + 1;
  const share = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const vary = (_, inner) => (typeof inner === 'number' ? Math.round(inner * (0.5 + share())) : inner);
  return JSON.parse(JSON.stringify(value), vary);
}

async function storeAYear() {
  for (const [game, setup] of RUNS) {
    const { record } = await storeBotRun(game, { setup, seconds: LONGEST_RUN_SECONDS });
    await writing('relaxed', async (transaction) => {
      const run = await readRun(transaction, { id: record.id, game, slot: null }, { keyframes: false });
      const commands = run.batches.at(-1)[0];
      note(`${game}: ${REPLAYS} runs of ${Math.round(record.seconds)} s and ${commands} commands`);
      for (let place = 1; place < RECORDS / RUNS.length; place++) {
        const id = `${game}-${place}`;
        const { summary, progress } = varied(record, place);
        await transaction.objectStore('records').put({ ...record, id, life: id, summary, progress }, id);
        if (place < REPLAYS) await writeRun(transaction, { ...run, id, head: { ...run.head, id, life: id } });
      }
    });
  }
}

/** The most memory that all of the browser's processes take beyond what they had, and the page's longest task. */
async function costOf(name, page, work) {
  const session = await page.context().browser().newBrowserCDPSession();
  const pids = (await session.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
  const megabytes = () =>
    String(execFileSync('ps', ['-o', 'rss=', '-p', pids.join()]))
      .trim()
      .split(/\s+/)
      .reduce((sum, kilobytes) => sum + kilobytes * 1.024e-3, 0);
  await page.evaluate(() => {
    window.tasks = [0];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const idle = megabytes();
  let most = idle;
  const watch = setInterval(() => (most = Math.max(most, megabytes())), 100);
  const startMs = performance.now();
  await work().finally(() => clearInterval(watch));
  note(`${name} took ${((performance.now() - startMs) / 1000).toFixed(1)} s`);
  return [
    atMost(`${name}: memory over idle`, most - idle, 300, 'MB'),
    atMost(
      `${name}: longest task (0 is under 50 ms)`,
      Math.max(...(await page.evaluate(() => window.tasks))),
      100,
      'ms',
    ),
  ];
}

export async function measure() {
  await loadDatabase();
  await storeAYear();
  const folder = await mkdtemp(join(tmpdir(), 'holdout-backup-'));
  const path = join(folder, 'backup.txt');
  await writeFile(path, (await exportBackup({}, () => undefined)).text);
  return inBrowser(async (page) => {
    await page.goto('#/backups');
    await press(page, 'Import');
    const importing = await costOf('Importing it', page, async () => {
      await page.locator('input[type=file]').setInputFiles(path);
      await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
      await page.getByText('Imported.').waitFor();
    });
    await page.reload();
    await page.getByText('hours of play').waitFor();
    let bytes;
    const saving = await costOf('Saving it', page, async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save a backup')]);
      bytes = (await stat(await download.path())).size;
    });
    return [
      atMost('A backup of 4,000 records and every kept replay', bytes / 1e6, 20, 'MB'),
      ...saving,
      ...importing,
    ];
  }).finally(() => rm(folder, { recursive: true }));
}
