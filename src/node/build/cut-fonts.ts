/**
 * Resolves the `@font/…` files of the styles, and `@font/languages.css`, which declares each language's own
 * typeface. A build cuts each face to the letters that it will have to draw.
 */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import {
  fullSizeFonts,
  LANGUAGE_IDS,
  LANGUAGES,
  languageFonts,
  type Language,
} from '../../locales/languages.ts';

const LATIN_FACES = {
  'latin-600': '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2',
  'latin-800': '@fontsource/barlow-condensed/files/barlow-condensed-latin-800-normal.woff2',
  'mono-400': '@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2',
  'mono-700': '@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2',
};
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Phones ignore hinting, and it is a third of a Latin face. */
const CUT = { targetFormat: 'woff2' as const, noHinting: true, keepFeatures: ['kern', 'tnum'] };
/** What a language's own face draws: all but Latin letters, punctuation, symbols and emoji. */
const OWN_RANGES = [
  [0x370, 0x1dff],
  [0x2e80, 0xd7ff],
  [0xff00, 0xffef],
] as const;
const STYLES = '@font/languages.css';

function isOwnLetter(letter: string): boolean {
  const code = letter.codePointAt(0) ?? 0;
  return OWN_RANGES.some(([first, last]) => code >= first && code <= last);
}

async function textIn(folder: string, pattern: RegExp): Promise<string> {
  const names = (await readdir(folder, { recursive: true })).filter(
    (name) => pattern.test(name) && !name.includes('generated'),
  );
  return (await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')))).join('');
}

/** Dates are written by the browser, so their words appear in no catalogue. Its names for times of day vary. */
function dateWords(language: Language): string {
  const styles = [
    { dateStyle: 'long', timeStyle: 'medium' },
    { month: 'short' },
    { dayPeriod: 'short' },
  ] as const;
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2000, month, 1, month * 2 + 1));
  return styles.flatMap((style) => dates.map(new Intl.DateTimeFormat(language, style).format)).join('');
}

/** The letters of each face, by its name: a language's own face is named by the language. */
export async function lettersByFace(src: string): Promise<Map<string, string>> {
  const code = PRINTABLE_ASCII + (await textIn(src, /\.(tsx?|css)$/));
  const letters = (text: string, own: boolean): string =>
    [...new Set(text)]
      .filter((letter) => isOwnLetter(letter) === own)
      .sort()
      .join('');
  const byFace = new Map<string, string>();
  let everything = code;
  for (const language of LANGUAGE_IDS) {
    const words = (await textIn(join(src, 'locales', language), /\.json$/)) + dateWords(language);
    byFace.set(language, letters(code + words, true));
    everything += words;
  }
  for (const face of Object.keys(LATIN_FACES)) byFace.set(face, letters(everything, false));
  return byFace;
}

/**
 * One file serves for every weight. Hangul fills its squares, so beside the Latin capitals it is set smaller; the
 * `-full` families are for beside the terminal's letters.
 */
function languageStyles(): string {
  const range = OWN_RANGES.map(([first, last]) => `U+${first.toString(16)}-${last.toString(16)}`).join();
  const face = (language: Language, suffix: string, size: string): string =>
    `@font-face { font-family: Holdout-${language}${suffix}; font-weight: 100 900; font-display: swap;
      size-adjust: ${size}; src: url('@font/${language}.woff2'); unicode-range: ${range}; }`;
  const list = (families: string[]): string => families.map((family) => `'${family}'`).join();
  return LANGUAGE_IDS.flatMap((language) => [
    ...(LANGUAGES[language].font ? [face(language, '', '88%'), face(language, '-full', '100%')] : []),
    `:root:lang(${language}) { --language-fonts: ${list(languageFonts(language))};
      --language-fonts-full: ${list(fullSizeFonts(language))}; }`,
  ]).join('\n');
}

async function cutFace(face: string, whole: string, letters: string, cache: string): Promise<string> {
  const font = await readFile(whole);
  const folder = join(
    cache,
    createHash('sha256')
      .update(font)
      .update(letters + JSON.stringify(CUT))
      .digest('hex')
      .slice(0, 16),
  );
  const file = join(folder, `${face}.woff2`);
  if (existsSync(file)) return file;
  await mkdir(folder, { recursive: true });
  // Written aside and renamed, so that a second build never reads half a file.
  const draft = join(folder, randomUUID());
  await writeFile(draft, await subsetFont(font, letters, CUT));
  await rename(draft, file);
  return file;
}

export function cutFonts(root: string): Plugin {
  const { resolve } = createRequire(import.meta.url);
  const cache = join(root, 'node_modules/.cache/holdout-fonts');
  const ownFaces = LANGUAGE_IDS.map((language) => [language, LANGUAGES[language].font] as const);
  return {
    name: 'holdout:cut-fonts',
    async config(_, { command }) {
      const used = command === 'build' ? await lettersByFace(join(root, 'src')) : null;
      const alias: Record<string, string> = {};
      for (const [face, source] of [...Object.entries(LATIN_FACES), ...ownFaces]) {
        if (!source) continue;
        const [whole, letters] = [resolve(source), used?.get(face)];
        alias[`@font/${face}.woff2`] = letters ? await cutFace(face, whole, letters, cache) : whole;
      }
      return { resolve: { alias } };
    },
    resolveId: (id) => (id === STYLES ? `\0${STYLES}` : null),
    load: (id) => (id === `\0${STYLES}` ? languageStyles() : null),
  };
}
