/** A small project on disk, laid out as ours is, whose catalogues a test writes. */
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { compileCatalogues, LOCALES } from '../../src/node/words/compile.ts';

export function project(files: Record<string, string | object>) {
  const root = mkdtempSync(join(tmpdir(), 'holdout-words-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const locales = join(root, 'locales');
  const write = (path: string, content: string | object) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  for (const file of ['message.ts', 'unpack.ts', 'josa.ts']) cpSync(join(LOCALES, file), join(locales, file));
  symlinkSync(join(LOCALES, '../../node_modules'), join(root, 'node_modules'), 'junction');
  return { root, locales, compile: (languages = ['en', 'ko']) => compileCatalogues(locales, languages) };
}
