/** Resolves the `@font/…` files of the theme. A build cuts each to the letters that the source uses. */
import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FACES = {
  'latin-600': '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2',
  'latin-800': '@fontsource/barlow-condensed/files/barlow-condensed-latin-800-normal.woff2',
  'mono-400': '@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2',
  'mono-700': '@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2',
  // One weight serves for both of the Latin ones: a second would cost a fifteenth of the whole offline copy.
  hangul: '@fontsource/gothic-a1/files/gothic-a1-korean-800-normal.woff2',
};
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Dates are written by the browser, so their words appear in no source file. */
const DATE_LETTERS = '년월일오전후';
/** Phones ignore hinting, and it is a third of a Latin face. */
const CUT = { targetFormat: 'woff2' as const, noHinting: true, keepFeatures: ['kern', 'tnum'] };
const HANGUL = /\p{Script=Hangul}/u;

async function lettersUsed(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) =>
    /\.(tsx?|css|json)$/.test(name),
  );
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), 'utf8')));
  return [...new Set(PRINTABLE_ASCII + DATE_LETTERS + texts.join(''))].sort();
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
  return {
    name: 'holdout:cut-fonts',
    async config(_, { command }) {
      const used = command === 'build' ? await lettersUsed(join(root, 'src')) : null;
      const alias: Record<string, string> = {};
      for (const [face, source] of Object.entries(FACES)) {
        const letters = used?.filter((letter) => HANGUL.test(letter) === (face === 'hangul')).join('');
        const whole = resolve(source);
        alias[`@font/${face}.woff2`] = letters ? await cutFace(face, whole, letters, cache) : whole;
      }
      return { resolve: { alias } };
    },
  };
}
