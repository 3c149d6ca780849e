/**
 * `npm run golden -- <game> [--force]`: pins a game's rules version with a replay of each mode, and a real save.
 * It writes those that are missing. `--force` replaces all, which is only right for a version that was never released.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf } from '../../src/engine/replay.ts';
import { SAVE_FORMAT } from '../../src/engine/store.ts';
import { loadGame } from '../../src/games/rules.ts';
import { encode } from '../../src/sim/encoding.ts';
import { writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { dumpDatabase, FakeClock, Tab } from '../engine/device.ts';
import { FIXTURES, goldenPath, goldensOf } from './fixtures.ts';

const DEFAULT_MODE_TICKS = 18_000;
/** The other modes share most of their rules with the default one or the daily's, which is played to its end. */
const OTHER_MODE_TICKS = 3600;
const SAVED_SECONDS = 25;

const game = await loadGame(process.argv[2] ?? '');
const isWanted = (path: string) => process.argv.includes('--force') || !existsSync(path);

function play(mode: string, path: string) {
  const request = { bot: 'expert', seed: 1 };
  if (path === goldenPath(game))
    return playHeadless(game, { ...request, seconds: DEFAULT_MODE_TICKS / game.ticksPerSecond });
  const isDaily = mode === (game.career?.dailyMode ?? game.career?.mode);
  const seconds = isDaily ? undefined : OTHER_MODE_TICKS / game.ticksPerSecond;
  return playHeadless(game, { ...request, setup: { mode }, seconds });
}

async function savedRun() {
  const tab = new Tab(new FakeClock());
  const begun = playHeadless(game, { bot: 'expert', seed: 1, seconds: 0 });
  const { setup, tables } = await tab.start(game.id, { setup: begun.world.setup });
  const player = game.bots.expert.start({ seed: 1, seat: 0, setup, tables });
  // A game of turns plays as fast as it is told to, and would be over before it was saved.
  const isEarly = () => tab.snapshot.tick < SAVED_SECONDS * game.ticksPerSecond;
  await tab.play(SAVED_SECONDS, () => (isEarly() ? player.look(tab.snapshot.view, tab.snapshot.tick) : []));
  return encode(await dumpDatabase());
}

const goldens = (await goldensOf(game)).filter(({ path }) => isWanted(path));
const savePath = `${FIXTURES}/saves/${game.id}.format-${SAVE_FORMAT}.rules-${game.rulesVersion}.bin`;
if (goldens.length === 0) {
  console.error(
    `Rules version ${game.rulesVersion} is pinned. Raise it, or pass --force if it was never released.`,
  );
  process.exit(1);
}
for (const { mode, path } of goldens) writeFileSync(path, writeReplayFile(replayOf(play(mode, path))));
if (isWanted(savePath)) writeFileSync(savePath, await savedRun());
