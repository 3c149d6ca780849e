import { expect, onTestFinished, test, vi } from 'vitest';
import { josa } from '../../src/locales/josa.ts';
import { fullSizeFonts, languageFonts, languageFor } from '../../src/locales/languages.ts';

test.each([
  ['탱커', '이/가', '가'],
  ['빅원', '이/가', '이'],
  ['빅원'.normalize('NFD'), '은/는', '은'],
  ['[검]', '와/과', '과'],
  ['활', '으로/로', '로'],
  ['총', '으로/로', '으로'],
  ['레벨 3', '을/를', '을'],
  [2, '을/를', '를'],
  [1000, '이/가', '이'],
  [7, '으로/로', '로'],
  ['30%', '을/를', '를'],
  ['Bob', '이/가', '이(가)'],
  ['BOB', '와/과', '과(와)'],
  ['Bob', '으로/로', '(으)로'],
] as const)('%s takes the right form of %s', (word, particle, expected) => {
  expect(josa(word, 'ko', particle)).toEqual([word, expected]);
});

test('a browser gets the first of its languages that we speak, or else English', () => {
  const wishes = [['ko-KR', 'en'], ['kok', 'en-GB', 'ko'], ['xx', 'KO'], ['xx'], []];
  expect(wishes.map(languageFor)).toEqual(['ko', 'en', 'ko', 'en', 'en']);
});

test('Japanese and any Chinese are found by their browsers’ tags', () => {
  const tags = ['ja', 'ja-JP', 'zh', 'zh-CN', 'zh-Hans-SG', 'zh-TW'];
  expect(tags.map((tag) => languageFor([tag, 'en']))).toEqual(['ja', 'ja', ...Array(4).fill('zh-Hans')]);
});

test('Japanese and Chinese are drawn by the device’s fonts for their own country, and no other', () => {
  for (const fonts of [languageFonts, fullSizeFonts]) {
    expect(fonts('ja')).toContain('Noto Sans CJK JP');
    expect(fonts('ja').join()).not.toMatch(/SC|KR|Holdout/);
    expect(fonts('zh-Hans')).toContain('Noto Sans CJK SC');
    expect(fonts('zh-Hans').join()).not.toMatch(/JP|KR|Holdout/);
  }
});

/** An app in English, with areas whose Korean arrives when the test says so. */
async function app() {
  vi.resetModules();
  const { changeSettings } = await import('../../src/kit/settings.ts');
  changeSettings({ language: 'en' });
  const i18n = await import('../../src/kit/i18n.ts');
  const loading = await import('../../src/kit/load-words.ts');
  function area() {
    let arrive = () => {};
    const korean = new Promise<string>((resolve) => (arrive = () => resolve('말')));
    const ko = vi.fn(() => korean);
    return { text: loading.defineArea('area', { en: async () => 'word', ko } as never), ko, arrive };
  }
  return { ...i18n, ...loading, area, changeSettings };
}

test('lists and sentences are parted in the language’s way', async () => {
  const { formatList, joinSentences, loadWords, changeSettings } = await app();
  expect(joinSentences(['One.', false, 'Two.', ''])).toBe('One. Two.');
  expect(joinSentences(['一。', '二！', 'Three.'])).toBe('一。二！Three.');
  changeSettings({ language: 'ko' });
  await loadWords();
  expect(formatList(['칼', '활', '창'])).toBe('칼, 활, 창');
  changeSettings({ language: 'ja' });
  await loadWords();
  expect(formatList(['剣', '弓', '槍'])).toBe('剣、弓、槍');
});

const settled = () => new Promise((resolve) => setImmediate(resolve));

test('a canvas is redrawn only when the new language’s words and fonts are there', async () => {
  const { area, loadWords, changeSettings } = await app();
  const { onLanguageChange } = await import('../../src/kit/fonts.ts');
  const load = vi.fn(async () => []);
  vi.stubGlobal('document', { fonts: { load } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { text, arrive } = area();
  await loadWords();
  const drawn: string[] = [];
  const screen = new AbortController();
  onLanguageChange(() => drawn.push(text()), screen.signal);
  changeSettings({ language: 'ko' });
  await settled();
  expect(drawn).toEqual([]);
  arrive();
  await settled();
  expect(load).toHaveBeenCalledWith(expect.stringContaining('Holdout-ko'), 'A한국어');
  screen.abort();
  changeSettings({ language: 'en' });
  await settled();
  expect(drawn).toEqual(['말']);
});

test('words are read only once loaded, and only the language in use is fetched', async () => {
  const { area, loadWords } = await app();
  const { text, ko } = area();
  expect(text).toThrow('withWords');
  await loadWords();
  expect(text()).toBe('word');
  expect(ko).not.toHaveBeenCalled();
});

test('the language changes for all areas at once, even one whose code arrives meanwhile', async () => {
  const { area, loadWords, changeSettings, language } = await app();
  const early = area();
  await loadWords();
  changeSettings({ language: 'ko' });
  const late = area();
  early.arrive();
  await settled();
  expect([language.value, early.text()]).toEqual(['en', 'word']);
  late.arrive();
  await settled();
  expect([language.value, early.text(), late.text()]).toEqual(['ko', '말', '말']);
});

test('a language that arrives after the player has changed their mind is not shown', async () => {
  const { area, loadWords, changeSettings } = await app();
  const { text, arrive } = area();
  await loadWords();
  changeSettings({ language: 'ko' });
  changeSettings({ language: 'en' });
  arrive();
  await settled();
  expect(text()).toBe('word');
});
