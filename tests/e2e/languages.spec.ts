/** Words are fetched for one language, with the code that needs them, and a change of language is live. */
import type { Page } from '@playwright/test';
import { LANGUAGE_IDS } from '../../src/locales/languages.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { play } from './support/menus.ts';

/** The catalogues that the page fetches from now on, as `chunk.language`. */
function catalogues(page: Page) {
  const fetched: string[] = [];
  page.on('request', (request) => {
    const [, name] = /\/([\w-]+\.[\w-]+)-[\w-]{8}\.js$/.exec(request.url()) ?? [];
    if (LANGUAGE_IDS.some((id) => name?.endsWith(`.${id}`))) fetched.push(name);
  });
  return fetched;
}

for (const [locale, language] of [
  ['en-US', 'en'],
  ['ko-KR', 'ko'],
  ['ja-JP', 'ja'],
  ['zh-CN', 'zh-Hans'],
]) {
  test.describe(`a visit in ${locale}`, () => {
    test.use({ locale });

    test('fetches no other language, and a page’s words only with that page', async ({ page }) => {
      const fetched = catalogues(page);
      await page.goto('');
      await expect(page.locator('.daily')).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const lazy = ['settings', 'hall', 'backups', 'zombie-world', 'refusals'].map(
        (chunk) => `${chunk}.${language}`,
      );
      expect(fetched.filter((name) => lazy.includes(name))).toEqual([]);
      for (const address of ['#/settings', '#/hall', '#/zombie-world/play']) await page.goto(address);
      await expect.poll(() => fetched).toEqual(expect.arrayContaining(lazy));
      expect(fetched.filter((name) => !name.endsWith(`.${language}`))).toEqual([]);
    });
  });
}

/** The text of each line that the browser has made of a paragraph. */
function linesOf(paragraph: Element) {
  const lines = new Map<number, string>();
  const range = document.createRange();
  const text = paragraph.firstChild;
  [...text.textContent].forEach((letter, place) => {
    range.setStart(text, place);
    range.setEnd(text, place + 1);
    const { top } = range.getBoundingClientRect();
    lines.set(top, (lines.get(top) ?? '') + letter);
  });
  return [...lines.values()];
}

for (const [locale, sentence] of [
  ['ja', 'ちょっと待って、「セーブデータ」は無事です。'],
  ['zh', '别担心，“存档”还在（一个也没少）。'],
]) {
  test.describe(`a page in ${locale}`, () => {
    test.use({ locale });

    test('wraps with no spaces, starts no line with a closing mark, and fetches no Hangul', async ({
      page,
    }) => {
      const fonts: string[] = [];
      page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
      await page.goto('');
      await expect(page.locator('.daily')).toBeVisible();
      const paragraph = await page.evaluateHandle(
        (textContent) =>
          document.body.appendChild(Object.assign(document.createElement('p'), { textContent })),
        sentence.repeat(3),
      );
      for (let ems = 9; ems < 20; ems++) {
        await paragraph.evaluate(({ style }, ems) => void (style.width = `${ems}em`), ems);
        const lines = await paragraph.evaluate(linesOf);
        expect(lines.length).toBeGreaterThan(1);
        expect(lines.filter((line) => /^[、。，」）ーょっ]|[「（]$/.test(line))).toEqual([]);
      }
      expect(fonts.filter((url) => !url.includes('/latin-'))).toEqual([]);
    });
  });
}

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });

  test('a refusal from either worker is told in Korean', async ({ page }) => {
    await page.goto('#/northbound/play?players=9');
    await expect(page.getByRole('dialog')).toContainText(
      '게임 설정의 players 값은 4 이하여야 합니다. 받은 값: 9',
    );
    await page.goto('#/northbound/play?mode=x');
    await expect(page.locator('.play-detail')).toContainText('“x” 모드는', { useInnerText: true });
    await page.goto('#/backups');
    await page.getByRole('button', { name: '가져오기' }).click();
    await page.getByLabel('또는 내용 붙여넣기').fill('{"kind":"holdout-backup","format":2,"da');
    await page.getByRole('button', { name: '읽기' }).click();
    await expect(page.getByRole('alert')).toContainText('백업이 잘렸거나 손상되었습니다.');
    await expect(page.getByRole('alert')).not.toContainText(/[a-z]/i);
  });
});

test('a running game follows a language that is picked in another tab', LONG, async ({ page, context }) => {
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
