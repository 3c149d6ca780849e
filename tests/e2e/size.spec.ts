import { expect, test } from '@playwright/test';
import { GAME_IDS } from '../../src/games/rules.ts';
import {
  everyFile,
  firstFiles,
  gzipped,
  homeFiles,
  matches,
  neededOffline,
  read,
} from './support/built-files.ts';

/** Every script that these can import, short of starting a worker. */
function scriptsReachedFrom(first: string[]) {
  const reached = new Set(first.filter((file) => file.endsWith('.js')));
  for (const file of reached) {
    for (const name of matches(file, /\.\/([\w.-]+\.js)["'`]/g)) {
      if (!name.includes('.worker-')) reached.add(`assets/${name}`);
    }
  }
  return [...reached];
}

const offlineFiles = () => matches('sw.js', /url"?:\s*["'`]([^"'`]+)["'`]/g);

test('the home page needs at most 80 kB gzip before anything lazy', () => {
  const bytes = gzipped(homeFiles());
  console.log(`Home page: ${bytes} bytes gzip`);
  expect(firstFiles().length).toBeGreaterThan(2);
  expect(bytes).toBeLessThanOrEqual(80_000);
});

test('the offline copy holds every file but the installer’s pictures and the 404 page, in at most 2,000 kB gzip', () => {
  const needed = neededOffline();
  expect(offlineFiles().sort()).toEqual(needed.sort());
  const bytes = gzipped(['sw.js', ...needed]);
  console.log(`Offline copy: ${bytes} bytes gzip`);
  expect(bytes).toBeLessThanOrEqual(2_000_000);
});

test('rules are in the worker’s scripts, and in none of the page’s', () => {
  // Every game's rules have this method, and a minifier keeps a method's name.
  const holdsRules = (file: string) => read(file).includes('parseCommand');
  const pageScripts = scriptsReachedFrom(firstFiles());
  const workerScripts = scriptsReachedFrom(everyFile().filter((file) => file.includes('sim.worker')));
  for (const game of GAME_IDS)
    expect(pageScripts.filter((file) => file.includes(`${game}-screen-`))).toHaveLength(1);
  expect(pageScripts.filter(holdsRules)).toEqual([]);
  expect(workerScripts.filter(holdsRules).length).toBeGreaterThan(1);
});

test('no script imports a worker’s first script, which Safari would then run twice', () => {
  const scripts = everyFile().filter((file) => file.endsWith('.js'));
  expect(scripts.flatMap((file) => matches(file, /from\s*["'`]\.\/([\w-]+\.worker-[\w-]+\.js)/g))).toEqual(
    [],
  );
});
