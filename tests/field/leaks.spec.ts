/** `npm run leaks`. */
import { test } from '../e2e/support/fixtures.ts';
import { expectNoLeaks } from './leaks.ts';

test('entering and leaving the games 50 times leaves nothing behind', async ({ page }) => {
  console.table(await expectNoLeaks(page, 50));
});
