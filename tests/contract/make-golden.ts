/**
 * `npm run golden -- <game> [--force]`: pins a game's rules version with replays and a real save.
 * `--force` replaces them, which is only right for a version that has never been released.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf } from '../../src/engine/replay.ts';
import { SAVE_FORMAT } from '../../src/engine/store.ts';
import { loadGame } from '../../src/games/rules.ts';
import { encode } from '../../src/sim/encoding.ts';
import { writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { dumpDatabase, FakeClock, Tab } from '../engine/device.ts';
import { FIXTURES, goldenPath } from './fixtures.ts';

const GOLDEN_TICKS = 18_000;
const SAVED_SECONDS = 25;

const game = await loadGame(process.argv[2] ?? '');
if (existsSync(goldenPath(game)) && !process.argv.includes('--force')) {
  console.error(
    `Rules version ${game.rulesVersion} is pinned. Raise it, or pass --force if it was never released.`,
  );
  process.exit(1);
}

const run = playHeadless(game, { bot: 'expert', seed: 1, seconds: GOLDEN_TICKS / game.ticksPerSecond });
writeFileSync(goldenPath(game), writeReplayFile(replayOf(run)));

if (game.career) {
  const mode = game.career.dailyMode ?? game.career.mode;
  const whole = playHeadless(game, { bot: 'expert', seed: 1, setup: { mode } });
  writeFileSync(goldenPath(game, mode), writeReplayFile(replayOf(whole)));
}

const tab = new Tab(new FakeClock());
const { setup, tables } = await tab.start(game.id, { setup: run.world.setup });
const player = game.bots.expert.start({ seed: 1, seat: 0, setup, tables });
// A game of turns plays as fast as it is told to, and would be over before it was saved.
const isEarly = () => tab.snapshot.tick < SAVED_SECONDS * game.ticksPerSecond;
await tab.play(SAVED_SECONDS, () => (isEarly() ? player.look(tab.snapshot.view, tab.snapshot.tick) : []));
const savePath = `${FIXTURES}/saves/${game.id}.format-${SAVE_FORMAT}.rules-${game.rulesVersion}.bin`;
writeFileSync(savePath, encode(await dumpDatabase()));
