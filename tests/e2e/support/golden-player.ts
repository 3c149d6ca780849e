/** Bundled and run in each JavaScript engine. It uses nothing but the language, since a bare `jsc` has no more. */
import { playLog } from '../../../src/engine/drivers.ts';
import type { Replay } from '../../../src/engine/replay.ts';
import { Run } from '../../../src/engine/run.ts';
import { loadGame } from '../../../src/games/rules.ts';

export const goldenName = ({ game, segments }) => `${game} ${segments[0].start.setup.mode}`;

/** The hash of the state in which each replay ends, by game and mode. */
export async function hashesOf(replays: Replay[]) {
  const hashes: Record<string, string> = {};
  for (const { game, seed, segments, result } of replays) {
    const [{ start, entries }] = segments;
    const run = Run.start(await loadGame(game), start.setup, seed);
    playLog(run, entries, result.tick);
    hashes[goldenName({ game, segments })] = run.hash();
  }
  return hashes;
}
