import type { Page } from '@playwright/test';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withChecks } from '../../../src/node/build/offline-checks.ts';
import { DIST } from './site.ts';

/** A build in which every hashed file has another name, as after a change to shared code. */
export function makeNextBuild(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const texts = assets.filter((name) => /\.(js|css)$/.test(name)).map((name) => `assets/${name}`);
  for (const file of ['index.html', 'sw.js', ...texts]) {
    let text = readFileSync(join(folder, file), 'utf8').replace(/(revision"?:\s*["'`])/g, '$1next-');
    for (const name of assets) text = text.replaceAll(name, `next-${name}`);
    writeFileSync(join(folder, file), text);
  }
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', `next-${name}`));
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8').replace(/\{"[^{}]*"sha256"[^{}]*\}/g, (file) =>
    JSON.stringify(withChecks([JSON.parse(file)], folder)[0]),
  );
  writeFileSync(join(folder, 'sw.js'), worker);
  return folder;
}

export function lookForUpdate(page: Page) {
  return page.evaluate('navigator.serviceWorker.ready.then((held) => held.update()).then(() => null)');
}
