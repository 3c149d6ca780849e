/** Compiles the catalogues to files, so that the type checker, Vite, tsx and Playwright all import the same. */
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LANGUAGE_IDS } from '../../locales/languages.ts';
import { filesIn, GENERATED, readAreas } from './catalogues.ts';
import { modulesOf } from './modules.ts';

export const LOCALES = fileURLToPath(new URL('../../locales', import.meta.url));

function writeIfChanged(file: string, source: string): void {
  if (existsSync(file) && readFileSync(file, 'utf8') === source) return;
  mkdirSync(dirname(file), { recursive: true });
  // Written aside and renamed, so that a check running beside this one never reads half a file.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, source);
  renameSync(draft, file);
}

export function compileCatalogues(locales = LOCALES, languages: readonly string[] = LANGUAGE_IDS): void {
  const folder = join(locales, GENERATED);
  const modules = new Map(readAreas(locales, languages).flatMap((area) => [...modulesOf(area)]));
  for (const [path, source] of modules) writeIfChanged(join(folder, path), source);
  for (const path of [...filesIn(folder, '.ts'), ...filesIn(folder, '.js')])
    if (!modules.has(path)) rmSync(join(folder, path), { force: true });
}
