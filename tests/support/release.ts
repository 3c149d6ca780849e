/** What the release, a3c7541, stored and reported. See the README beside the files. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export function releasePath(file: string) {
  return fileURLToPath(new URL(`../fixtures/release-a3c7541/${file}`, import.meta.url));
}

/** A file's text. A `.gz` is unpacked. */
export function releaseText(file: string) {
  const bytes = readFileSync(releasePath(file));
  return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

/** Each of its lists has a `name` for each item, but for `arenaLinks` and `duels`. */
export const released = JSON.parse(releaseText('expected.json'));

export const releaseLocalStorage: Record<string, string> = JSON.parse(releaseText('local-storage.json'));

export const releaseDump = () => releaseText('database.json.gz');

/**
 * Makes the version-1 database, with the release's stores and the rows of `releaseDump()`, where there is none yet.
 * It uses nothing from outside itself, so that `page.evaluate` can run it.
 */
export async function createReleaseDatabase(dump: string) {
  const stores = JSON.parse(dump, (_, value) =>
    value?.$bytes === undefined ? value : Uint8Array.from(atob(value.$bytes), (byte) => byte.charCodeAt(0)),
  );
  const opening = indexedDB.open('holdout', 1);
  opening.onupgradeneeded = () => {
    for (const name of ['slots', 'batches', 'keyframes', 'heads', 'records']) {
      const store = opening.result.createObjectStore(name);
      if (name === 'heads' || name === 'records') store.createIndex('game', 'game');
      for (const [key, value] of stores[name]) store.put(value, key);
    }
  };
  await new Promise((resolve, reject) => {
    opening.onsuccess = resolve;
    opening.onerror = () => reject(opening.error);
  });
  opening.result.close();
}

const RELEASED_RULES = { 'zombie-world': 1, 'last-wave': 1, northbound: 1, 'ascii-never-die': 2 };

/** A hash covers the whole state, which grows with the rules: under later ones, it is no longer compared. */
export function hashToCompare(game: { id: string; rulesVersion: number }, hash: string) {
  return game.rulesVersion === RELEASED_RULES[game.id] ? { hash } : {};
}

export const RELEASED_GAMES = ['zombie-world', 'last-wave', 'northbound', 'ascii-never-die'];
