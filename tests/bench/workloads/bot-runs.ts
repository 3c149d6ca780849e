/** Runs of one game with no screen: whole ones by the expert bot, and days of catching up. */
import { drive } from '../../../src/engine/drivers.ts';
import { playHeadless, startBots } from '../../../src/engine/headless.ts';
import { Ticker } from '../../../src/engine/ticker.ts';
import type { Keyframe } from '../../../src/engine/keyframe.ts';
import { Run } from '../../../src/engine/run.ts';
import { loadGame } from '../../../src/games/rules.ts';
import { serve } from './serve.ts';

const DAY_MS = 86_400_000;

const game = await loadGame(process.argv[2]);
let saved: Keyframe;

serve({
  /** Returns the seconds that were played. */
  play: (seed) => playHeadless(game, { bot: 'expert', seed }).seconds,

  saveAtLevel(level) {
    const { run, drivers } = startBots(game, { bot: 'expert', seed: 1, seconds: 0 });
    while (Number(run.summary().marks.level) < level) drive(run, drivers, run.tick + 60);
    saved = run.keyframe();
  },

  /** Opens the save a day later, and lets the ticker catch up as it does in the worker. */
  catchUp() {
    const run = Run.from(game, saved);
    const before = run.seconds;
    let wallMs = 0;
    const ticker = new Ticker(run, { steadyMs: () => performance.now(), wallMs: () => wallMs });
    ticker.resume();
    wallMs += DAY_MS;
    do ticker.advance();
    while (ticker.catchUp);
    return run.seconds - before;
  },
});
