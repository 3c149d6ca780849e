/** The files of the production build, and what they weigh. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site.ts';

export const read = (file: string) => readFileSync(join(DIST, file));
export const gzipped = (files: string[]) => files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
export const matches = (file: string, pattern: RegExp) =>
  [...read(file).toString().matchAll(pattern)].map(([, name]) => name);

/** The page, and the scripts and styles that it names: Vite lists every static import there. */
export const firstFiles = () => [
  'index.html',
  ...matches('index.html', /"\.\/(assets\/[^"]+\.(?:js|css))"/g),
];

/** Those, and the home page's words in the language that weighs most. */
export function homeFiles() {
  const words = everyFile().filter((file) => /^assets\/home\.[\w-]+\.js$/.test(file));
  return [...firstFiles(), words.sort((a, b) => gzipped([b]) - gzipped([a]))[0]];
}

export const everyFile = () =>
  readdirSync(DIST, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => statSync(join(DIST, file)).isFile());

/** What the service worker must hold, beside itself. */
export const neededOffline = () =>
  everyFile().filter(
    (file) => !['sw.js', '404.html'].includes(file) && !/^icons\/.*\.png$|^screenshots\//.test(file),
  );
