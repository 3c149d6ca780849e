/** What the engine relies on, checked for every mode of every registered game. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { logDriver, playLog } from '../../src/engine/drivers.ts';
import { playHeadless } from '../../src/engine/headless.ts';
import { Ticker } from '../../src/engine/ticker.ts';
import { replayOf, seek, verifyReplay } from '../../src/engine/replay.ts';
import { Run } from '../../src/engine/run.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { profiled } from '../../src/node/profile.ts';
import { integer, seedRandom } from '../../src/sim/random.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import { FakeClock } from '../engine/device.ts';
import { modesOf } from './fixtures.ts';

const TICKS = 3600;
const SEED = 7;

const cases = [];
for (const id of GAME_IDS) {
  const game = await loadGame(id);
  for (const mode of await modesOf(game)) cases.push([id, mode, game]);
}

function everyNumberIsFinite(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(everyNumberIsFinite);
}

function scribbleOn(value) {
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === 'object' && inner !== null) scribbleOn(inner);
    else if (typeof inner === 'number') value[key] = -1;
  }
}

describe.each(cases)('%s, %s', (_, mode, game) => {
  const playStraight = (seed = SEED) =>
    playHeadless(game, { bot: 'expert', seed, setup: { mode }, seconds: TICKS / game.ticksPerSecond });
  const straight = playStraight();
  const entries = straight.log.slice(0);
  const fresh = () => Run.start(game, straight.world.setup, SEED);
  const playTo = (run, tick) => playLog(run, entries.slice(run.log.length), tick);

  /** The hash at the straight run's last tick, when a ticker plays its log in frames of this length. */
  function hashAtFrames(frameMs) {
    const run = fresh();
    run.events = [];
    let hash = null;
    const note = () => {
      if (run.tick === straight.tick && run.log.length === entries.length) hash ??= run.hash();
    };
    const clock = new FakeClock();
    const ticker = new Ticker(run, clock, [logDriver(run, entries), note]);
    ticker.resume();
    while (hash === null && run.tick <= straight.tick) {
      clock.pass(frameMs);
      ticker.advance();
      while (ticker.catchUp) ticker.advance();
      run.events.length = 0;
      if (run.outcome !== 'running') return hash ?? run.hash();
    }
    return hash;
  }

  test('a seed decides the run', () => {
    expect(straight.tick).toBeGreaterThan(0);
    expect(playStraight().hash()).toBe(straight.hash());
  });

  test('the profiler names rule systems, and changes nothing', () => {
    const { result: run, profile } = profiled(playStraight);
    expect(run.hash()).toBe(straight.hash());
    expect(profile.ticks).toBe(straight.tick);
    expect(Object.keys(profile.microseconds).length).toBeGreaterThan(2);
  });

  test('its replay holds, with no bot', () => {
    expect(verifyReplay(game, replayOf(straight))).toMatchObject({ kind: 'holds' });
  });

  test('saving and restoring at random ticks changes neither the view nor the end', () => {
    const random = seedRandom(SEED);
    let run = fresh();
    while (run.tick < straight.tick) {
      playTo(run, Math.min(straight.tick, run.tick + integer(random, 1, TICKS / 20)));
      const restored = Run.from(game, structuredClone(run.keyframe()));
      expect(restored.view(0)).toEqual(run.view(0));
      run = restored;
    }
    expect(run.hash()).toBe(straight.hash());
    expect(run.summary()).toEqual(straight.summary());
    expect(run.score()).toBe(run.summary().score);
  });

  test('seeking from a keyframe lands where straight play does', () => {
    const run = fresh();
    playTo(run, Math.floor(straight.tick / 3));
    expect(seek(game, run.keyframe(), straight.log, straight.tick).hash()).toBe(straight.hash());
  });

  test.each([30, 60, 144])('%d frames a second end in the same state', (rate) => {
    // A slow tick gets slower frames, so that the run is not a million of them.
    const stretch = Math.max(1, 30 / game.ticksPerSecond);
    expect(hashAtFrames((1000 / rate) * stretch)).toBe(straight.hash());
  });

  test('catching up after long gaps ends in the same state', () => {
    expect(hashAtFrames(777_777)).toBe(straight.hash());
  });

  test('a view can cross to the page, and shares nothing with the state or the tables', () => {
    const run = fresh();
    playTo(run, straight.tick);
    const tables = JSON.stringify(game.tables);
    const view = run.view(0);
    expect(everyNumberIsFinite(structuredClone([view, run.summary(), run.progress()]))).toBe(true);
    scribbleOn(view);
    expect(run.hash()).toBe(straight.hash());
    expect(JSON.stringify(game.tables)).toBe(tables);
  });

  test('random and malformed commands never throw or make a NaN', () => {
    const real = fc.constantFrom(...entries.map(([, , command]) => command));
    const odd = fc.oneof(
      fc.anything({ maxDepth: 1 }),
      fc.integer({ min: -3, max: 40 }),
      fc.constantFrom(NaN, Infinity, -0, 1e308, '__proto__', 'constructor'),
    );
    const bent = fc.tuple(real, fc.nat(), odd).map(([command, place, value]) => {
      const keys = Object.keys(command);
      return { ...command, [keys[place % keys.length]]: value };
    });
    const move = fc.tuple(fc.oneof(real, bent, fc.anything()), fc.constantFrom(0, 0, 0, 0, -1, 9), fc.nat(8));
    const run = fresh();
    run.events = [];
    for (const [command, seat, ticks] of fc.sample(move, { seed: SEED, numRuns: 1500 })) {
      run.submit(seat, command);
      for (let tick = 0; tick < ticks; tick++) run.step();
    }
    expect(everyNumberIsFinite([run.view(0), run.summary(), run.events])).toBe(true);
    expect(Run.from(game, run.keyframe()).hash()).toBe(run.hash());
    expect(verifyReplay(game, replayOf(run))).toMatchObject({ kind: 'holds' });
  });

  test('a wrong setup or state is refused', () => {
    for (const setup of [null, 7, { mode: 'no-such-mode' }, { mode, players: 0 }]) {
      expect(() => Run.start(game, setup, SEED)).toThrow(Refusal);
    }
    for (const state of [null, 7, {}, []]) expect(() => game.parseState(state, game.tables)).toThrow(Refusal);
  });
});
