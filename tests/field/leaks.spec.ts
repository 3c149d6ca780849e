/** `npm run leaks`. */
import { test } from '../e2e/support/fixtures.ts';
import { expectNoLeaks } from './leaks.ts';
import { DAILY_RUNS, DEFAULT_RUNS } from './runs.ts';

test('entering and leaving the games 50 times leaves nothing behind', async ({ page }) => {
  console.table(await expectNoLeaks(page, DEFAULT_RUNS, 50));
});

test('nor does entering and leaving their dailies’ modes 12 times', async ({ page }) => {
  console.table(await expectNoLeaks(page, DAILY_RUNS, 12));
});
