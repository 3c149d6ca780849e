/** Words are fetched for one language, with the code that needs them, and a change of language is live. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { play } from './support/menus.ts';

/** The catalogues that the page fetches from now on, as `area.language`. */
function catalogues(page: Page) {
  const fetched: string[] = [];
  page.on('request', (request) => {
    const [, name] = /\/([\w-]+\.(?:en|ko))-[\w-]+\.js$/.exec(request.url()) ?? [];
    if (name) fetched.push(name);
  });
  return fetched;
}

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('the home page fetches no English, and no words of play', async ({ page }) => {
    const fetched = catalogues(page);
    await page.goto('');
    await expect(page.getByText('좀비 월드').first()).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
    expect(fetched).not.toEqual([]);
    expect(fetched.filter((name) => name.endsWith('.en') || name.startsWith('coaching'))).toEqual([]);
  });
});

test('a running game follows a language that is picked in another tab', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/settings');
  await play(page);
  await expect(page.getByText('Score', { exact: true })).toBeVisible();
  await other.getByRole('radio', { name: '한국어' }).check();
  await expect(page.getByText('점수', { exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
});

test('a language that cannot be fetched leaves the earlier one, and says so', async ({ page }) => {
  await page.goto('#/settings');
  await page.route(/\.ko-[\w-]+\.js$/, (route) => route.abort());
  await page.getByRole('radio', { name: '한국어' }).check();
  await expect(page.getByRole('alert')).toContainText('That language could not be fetched');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await play(page);
  await expect(page.getByText('Score', { exact: true })).toBeVisible();
});
