import { expectNoLeaks } from '../field/leaks.ts';
import { DEFAULT_RUNS } from '../field/runs.ts';
import { LONG, test } from './support/fixtures.ts';

test('entering and leaving each game again leaves nothing behind', LONG, async ({ page }) => {
  await expectNoLeaks(page, DEFAULT_RUNS, DEFAULT_RUNS.length);
});
