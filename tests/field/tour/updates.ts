import { test, type Page } from '@playwright/test';
import { lookForUpdate, makeNextBuild } from '../../e2e/support/updates.ts';
import { open, stopAt, type Stop } from './steps.ts';

export async function update(page: Page, stop: Stop, { site }) {
  await open(page, '');
  await page.evaluate('navigator.serviceWorker.ready.then(() => null)');
  await page.reload();
  await lookForUpdate(page);
  site.deploy(makeNextBuild(test.info().outputPath('next')));
  await lookForUpdate(page);
  await stopAt(page.locator('.offline-update'), 'home-with-update', stop);
}
