import { readFileSync } from 'node:fs';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { goldensOf } from '../contract/fixtures.ts';
import { goldenName } from '../e2e/support/golden-player.ts';
import { stagingScript } from '../e2e/support/webgl.ts';

/** A script that plays the golden replay of every mode and ends in a promise of the hashes, and the hashes pinned. */
export async function goldenTrial() {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const goldens = await Promise.all(games.map(goldensOf));
  const replays = goldens.flat().map(({ path }) => readReplayFile(readFileSync(path)));
  const pinned = Object.fromEntries(replays.map((replay) => [goldenName(replay), replay.result.hash]));
  const player = await stagingScript('golden-player.ts');
  return { script: `${player}\nstaging.hashesOf(${JSON.stringify(replays)})`, pinned };
}
