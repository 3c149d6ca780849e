/** The bytes that the saver hands to the store in a minute, deep in The Last Wave's Endless. They are exact. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serialize } from 'node:v8';
import { checkoutOf } from './against.ts';
import { options } from './options.ts';
import { atMost, note } from './row.ts';

/** The minute begins when the arena first holds this many. */
const DEEP_ENEMIES = 1500;
const LONGEST_SECONDS = 3600;
const MINUTE_MS = 60_000;
const FRAME_MS = 1000 / 60;
/** No blow hurts, so that the bot gets that far. */
const SETUP = {
  mode: 'endless',
  tuning: { horde: { blowByWave: Array(8).fill(0), blowPerLaterWave: 0 } },
};

/** The engine and the rules in a checkout's own source. */
async function sourceIn(folder: string) {
  const load = (path: string) => import(pathToFileURL(join(folder, 'src', path)).href);
  return {
    ...(await load('engine/opening.ts')),
    ...(await load('engine/drivers.ts')),
    ...(await load('games/last-wave/game.ts')),
  };
}

/** Rows are counted as structured clones, which is how IndexedDB takes them. */
async function minuteOf(name: string, { openRun, botDriver, drive, game }, rulesVersion: number) {
  let nowMs = 0;
  const sizes = { head: [], batch: [], keyframe: [] };
  const store = {
    claim: async () => {},
    read: async () => ({ owner: null, run: null }),
    async write({ head, batch, keyframe }) {
      sizes.head.push(serialize(head).length);
      if (batch.entries.length > 0) sizes.batch.push(serialize(batch).length);
      if (keyframe) sizes.keyframe.push(serialize(keyframe).length);
      return 'saved';
    },
  };
  const clock = { steadyMs: () => nowMs, wallMs: () => nowMs };
  const opened = await openRun(
    { kind: 'new', game: game.id, slot: 'main', seed: 1, setup: SETUP, rulesVersion, ranked: false },
    { clock, store, loadGame: async () => game, newId: () => 'bench', lock: async () => true },
  );
  // The first release calls its ticker a host.
  const { saver, ticker = opened.host } = opened;
  const { run } = ticker;
  ticker.drivers = [botDriver(run, 0, 'expert')];
  while (run.world.state.enemies.length < DEEP_ENEMIES) {
    if (run.outcome !== 'running' || run.seconds > LONGEST_SECONDS)
      throw new Error(`${name}: the run never has ${DEEP_ENEMIES} enemies`);
    drive(run, ticker.drivers, run.tick + 1);
  }
  await saver.save();
  for (const list of Object.values(sizes)) list.length = 0;

  const { tick, wave } = run.world.state;
  ticker.resume();
  // From one keyframe to another, so that none falls just outside the count.
  for (let kept = 0; nowMs < MINUTE_MS || sizes.keyframe.length === kept;) {
    kept = sizes.keyframe.length;
    nowMs += FRAME_MS;
    ticker.advance();
    saver.keepUp();
    await new Promise(setImmediate);
  }
  const sum = (list: number[]) => list.reduce((total, bytes) => total + bytes, 0);
  const shown = (list: number[]) => `${list.length} of ${Math.round(sum(list) / 1000)} kB in all`;
  const bytes = (sum(Object.values(sizes).flat()) * MINUTE_MS) / nowMs;
  note(`${name}: ${Math.round(bytes / 1000)} kB a minute, from tick ${tick} in wave ${wave}`);
  note(
    `  keyframes: ${shown(sizes.keyframe)}, the largest ${Math.round(Math.max(...sizes.keyframe) / 1000)} kB`,
  );
  note(`  heads: ${shown(sizes.head)}; batches of commands: ${shown(sizes.batch)}`);
  return bytes;
}

export async function measure() {
  const today = await sourceIn(join(import.meta.dirname, '../..'));
  const reference = options.against ? await sourceIn(checkoutOf(options.against)) : null;
  // Both play under the older rules, so that they store the same run.
  const { rulesVersion } = (reference ?? today).game;
  const bytes = await minuteOf('Today', today, rulesVersion);
  if (!reference) return [];
  const share = bytes / (await minuteOf(options.against, reference, rulesVersion));
  return [atMost('Bytes stored a minute, deep in Endless', share, 0.35, `of ${options.against}`)];
}
