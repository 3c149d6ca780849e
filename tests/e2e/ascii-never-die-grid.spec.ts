/** The terminal under the device's own fonts for Han and kana, which are wider and taller than its own. */
import { growHero, playStored } from './support/ascii-never-die.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { setPace } from './support/pace.ts';

/** Runs in the page. Each fault names the text that it was found in. */
function gridFaults() {
  const faults = [];
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const walker = document.createTreeWalker(document.querySelector('.console'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { textContent: text, parentElement: box } = walker.currentNode;
    if (box.closest('.spoken, .theatre') || !box.checkVisibility()) continue;
    const { fontSize, letterSpacing } = getComputedStyle(box);
    const cell = 0.602 * parseFloat(fontSize) + (parseFloat(letterSpacing) || 0);
    let before;
    for (let at = 0; at < text.length; at++) {
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      const { width, top, height } = range.getBoundingClientRect();
      // A font for Han would draw the last of these full-width, and a Japanese one the others in no fixed pitch.
      if (/[!-~×·»→↑↓≡]/.test(text[at]) && Math.abs(width - cell) > 1) faults.push(`off the grid: ${text}`);
      if (/[、。，！？：）」ー]/.test(text[at]) && before !== undefined && top - before > height / 2)
        faults.push(`starts a line: ${text[at]} in ${text}`);
      before = top;
    }
  }
  for (const box of all('.console, .fight, .leaf, .panel, .tiles button, .tabs button'))
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${box.textContent.slice(0, 40)}`);
  for (const line of all('.log-lines li'))
    if (line.offsetHeight % 16 !== 0) faults.push(`not whole rows: ${line.textContent}`);
  for (const bars of all('.bars')) {
    const ends = [...bars.querySelectorAll('i')].map((bar) => `${bar.offsetLeft}+${bar.offsetWidth}`);
    if (new Set(ends).size > 1) faults.push(`ragged bars: ${bars.textContent}`);
  }
  for (const line of all('.prompt h1, .vitals > h2'))
    if (line.offsetHeight > 24) faults.push(`two lines: ${line.textContent}`);
  return [...new Set(faults)];
}

for (const [locale, lang, name] of [
  ['ja-JP', 'ja', 'じゅげむジュゲム五劫のすりきれ海砂利水魚'],
  ['zh-CN', 'zh-Hans', '天下第一举世无双永不死机的勇者'],
]) {
  test.describe(lang, () => {
    test.use({ locale, viewport: { width: 360, height: 640 } });

    test('every page keeps to the grid, with a long name in its own letters', LONG, async ({ page }) => {
      const { dump } = await growHero({ setup: { name }, until: ({ hero }) => hero.level >= 24 });
      await playStored(page, dump);
      await setPace(page, 0);
      await expect(page.locator('html')).toHaveAttribute('lang', lang);
      await expect(page.locator('.vitals')).toContainText(name);
      await page.evaluate(() => document.fonts.ready);
      for (const tab of await page.locator('.tabs button').all()) {
        await tab.click();
        expect(await page.evaluate(gridFaults)).toEqual([]);
        const parts = await page.locator('.leaf > .choice').first().getByRole('radio').all();
        for (const part of parts.slice(1)) {
          await part.check();
          expect(await page.evaluate(gridFaults)).toEqual([]);
        }
      }
    });
  });
}
