import type { Page } from '@playwright/test';

/** A page in play has other workers beside the simulation's. */
export function workersOf(page: Page, job: 'sim' | 'sound') {
  return page.workers().filter((worker) => worker.url().includes(`/${job}.worker`));
}
