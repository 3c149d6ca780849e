import type { Page } from '@playwright/test';
import { exportBackup } from '../../../src/storage/export.ts';
import { press } from './menus.ts';

const asFile = (text: string) => ({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

export function chooseFile(page: Page, text: string) {
  return page.locator('input[type=file]').setInputFiles(asFile(text));
}

export async function importBackup(page: Page, text: string) {
  await page.goto('#/backups');
  await press(page, 'Import');
  await chooseFile(page, text);
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await page.getByText('Imported.').waitFor();
  await press(page, 'Done');
}

/** Gives the browser what `storeBotRun` has stored in this process. */
export async function importBotRuns(page: Page) {
  await importBackup(page, (await exportBackup({}, () => undefined)).text);
}

/** Stores `count` records like this one, a minute apart, with scores from 1 to `count` in no order. */
export function storeRecordsLike(page: Page, record: object, count: number) {
  return page.evaluate(
    async ([model, count]) => {
      const opening = indexedDB.open('holdout');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction('records', 'readwrite');
      for (let place = 0; place < count; place++) {
        const summary = { ...model.summary, score: ((place * 7919) % count) + 1 };
        const id = `many-${place}`;
        transaction
          .objectStore('records')
          .put({ ...model, id, life: id, summary, endedAt: model.endedAt + place * 60_000 }, id);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    [record, count],
  );
}

/** Settles once no seek is on its way. */
export function replayAtRest(page: Page) {
  return page.locator('.replay[aria-busy=false] .replay-scrub').waitFor();
}
