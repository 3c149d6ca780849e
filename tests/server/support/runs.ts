/** Replay files as a person's would be: a bot's moves, with no bot in the seat. */
import { playLog } from '../../../src/engine/drivers.ts';
import { playHeadless } from '../../../src/engine/headless.ts';
import { replayOf } from '../../../src/engine/replay.ts';
import { Run } from '../../../src/engine/run.ts';
import { loadGame } from '../../../src/games/rules.ts';
import { dailyRun } from '../../../src/sim/daily.ts';
import { writeReplayFile } from '../../../src/storage/formats/replay-file.ts';

export const fileOf = (run: Run) => writeReplayFile(replayOf(run));

/** `first` are commands given before the first tick. */
export async function personsRun({ id = 'last-wave', seed = 1, setup = {}, seconds = 20, first = [] } = {}) {
  const game = await loadGame(id);
  const bots = playHeadless(game, { bot: 'expert', seed, setup, seconds, asGiven: true });
  const run = Run.start(game, setup, seed);
  for (const command of first) run.submit(0, command);
  playLog(
    run,
    bots.log.slice(0).filter(([, , { type }]) => type !== 'join'),
    bots.tick,
  );
  return run;
}

export async function dailyOf(day: number, id = 'last-wave') {
  return { id, ...dailyRun(id, (await loadGame(id)).career, day) };
}
