import { readFileSync } from 'node:fs';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { goldenPath } from '../contract/fixtures.ts';
import { stagingScript } from '../e2e/support/webgl.ts';

/** A script that plays every game's golden replay and ends in a promise of the hashes, and the hashes pinned. */
export async function goldenTrial() {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const files = games.map((game) => readFileSync(goldenPath(game), 'utf8'));
  const pinned = Object.fromEntries(files.map((file, at) => [GAME_IDS[at], JSON.parse(file).result.hash]));
  const player = await stagingScript('golden-player.ts');
  return { script: `${player}\nstaging.hashesOf(${JSON.stringify(files)})`, pinned };
}
