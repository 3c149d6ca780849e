import { expectNoLeaks } from '../field/leaks.ts';
import { LONG, test } from './support/fixtures.ts';

test('entering and leaving each game again leaves nothing behind', LONG, async ({ page }) => {
  await expectNoLeaks(page, 4);
});
