/** Puts a bot's run into the test device's database, through the same saver as a person's. */
import { botDriver } from '../../src/engine/drivers.ts';
import { openRun } from '../../src/engine/opening.ts';
import { recordOf } from '../../src/engine/record.ts';
import { loadGame } from '../../src/games/rules.ts';
import { runStore } from '../../src/storage/run-store.ts';
import { FakeClock } from './device.ts';

let lastId = 0;

export function testEnvironment(clock = new FakeClock(), load = loadGame) {
  return { clock, store: runStore, loadGame: load, newId: () => `bot-${++lastId}`, lock: async () => true };
}

/** Plays to the end, or for `seconds`, or `until` the run passes a check; then it is given up, unless `ends` is false. Answers with the run, its record, and the score at each keyframe. */
export async function storeBotRun(
  game,
  {
    bot = 'expert',
    seed = 1,
    setup = {},
    seconds = Infinity,
    until = (() => false) as (run) => boolean,
    ends = true,
    ranked = true,
    clock = new FakeClock(),
  } = {},
) {
  const request = { kind: 'new', game, slot: 'main', takeOver: false, seed, setup, ranked };
  const { ticker, saver } = await openRun(request, testEnvironment(clock));
  const { run } = ticker;
  const scores = new Map();
  ticker.drivers = run.bots.map((_, seat) => botDriver(run, seat, bot));
  ticker.resume();
  for (let frame = 1; run.outcome === 'running' && run.seconds < seconds && !until(run); frame++) {
    clock.pass(250);
    ticker.advance();
    if (frame % 40 > 0) continue;
    await saver.save();
    scores.set(run.tick, run.summary().score);
  }
  const record = recordOf(run, saver.head, clock.wallMs());
  await saver.save(ends ? record : null);
  return { run, record, scores };
}
