import { readFileSync } from 'node:fs';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { goldenPaths } from '../contract/fixtures.ts';
import { goldenName } from '../e2e/support/golden-player.ts';
import { stagingScript } from '../e2e/support/webgl.ts';

/** A script that plays every game's golden replay and ends in a promise of the hashes, and the hashes pinned. */
export async function goldenTrial() {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const files = games.flatMap(goldenPaths).map((path) => readFileSync(path, 'utf8'));
  const pinned = Object.fromEntries(
    files.map((file) => readReplayFile(file)).map((replay) => [goldenName(replay), replay.result.hash]),
  );
  const player = await stagingScript('golden-player.ts');
  return { script: `${player}\nstaging.hashesOf(${JSON.stringify(files)})`, pinned };
}
