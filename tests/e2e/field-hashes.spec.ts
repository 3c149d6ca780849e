import { goldenTrial } from '../field/goldens.ts';
import { expect, test } from './support/fixtures.ts';

test('Chromium plays every golden replay to its pinned hash', async ({ page }) => {
  const { script, pinned } = await goldenTrial();
  expect(await page.evaluate(script)).toEqual(pinned);
});
