import { GAME } from './support/ascii-never-die.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { press } from './support/menus.ts';
import { tuneRuns } from './support/tuning.ts';

test('a time attack shows its clock and its splits', LONG, async ({ page }) => {
  await page.goto(`#/${GAME}`);
  await page.getByText('More ways to play').click();
  await page.getByRole('radio', { name: /^Time attack/ }).check({ force: true });
  await press(page, 'Customise');
  await expect(page.getByRole('radiogroup', { name: 'Race' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Reroll' })).toBeHidden();
  await press(page, 'Play');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/^0:0[1-9]/);
  await expect(page.locator('.splits')).toContainText(/Lv 5.*Untitled Document-:--/);
});

test('a time attack ends in a result with every split', LONG, async ({ page }) => {
  await tuneRuns(page, { timeAttack: { speed: 1000 }, growth: { killsPerLevel: 0.1 } });
  await page.goto(`#/${GAME}/play?mode=time-attack&seed=1`);
  const splits = page.getByRole('dialog').locator('.splits');
  await expect(splits).toContainText(/Untitled Document\d+:\d\d/);
  await expect(splits).not.toContainText('-:--');
});
