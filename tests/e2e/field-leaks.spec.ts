import { expectNoLeaks } from '../field/leaks.ts';
import { test } from './support/fixtures.ts';

test('entering and leaving each game again leaves nothing behind', async ({ page }) => {
  await expectNoLeaks(page, 4);
});
