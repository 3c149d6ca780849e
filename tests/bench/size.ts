/** The two sizes that the browser tests also hold. */
import { gzipped, homeFiles, neededOffline } from '../e2e/support/built-files.ts';
import { buildApp } from './browser.ts';
import { atMost } from './row.ts';

export function measure() {
  buildApp();
  return [
    atMost('Home page, before anything lazy', gzipped(homeFiles()) / 1000, 80, 'kB gzip'),
    atMost('Offline copy', gzipped(['sw.js', ...neededOffline()]) / 1000, 2000, 'kB gzip'),
  ];
}
