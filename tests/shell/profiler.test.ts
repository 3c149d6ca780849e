import { expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { stress } from '../../src/games/last-wave/content/stress.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { figuresOf, limitOf } from '../../src/shell/features/profiler/figures.ts';
import { StressTest } from '../../src/shell/features/profiler/stress.ts';

/** Adds frames of these costs, in milliseconds. */
function record(
  count,
  { gapMs = 16.7, drawMs = () => 2, workerMs = 1, enemies = 0 },
  into = { frames: [], exchanges: [] },
) {
  for (let frame = 0; frame < count; frame++) {
    const startMs = (into.frames.at(-1)?.startMs ?? 0) + gapMs;
    const ticks = { ticks: 1, tickMs: workerMs, longestTickMs: workerMs, systems: {}, census: { enemies } };
    into.frames.push({
      startMs,
      gapMs,
      steps: [{ step: 'draw', startMs, ms: drawMs(frame) }],
      drawing: null,
    });
    into.exchanges.push({
      startMs,
      ms: workerMs,
      bytes: 1,
      touchMs: null,
      worker: { ...ticks, startMs, ms: workerMs, saves: [] },
    });
  }
  return into;
}

test.each([
  ['none', {}, 0],
  ['none', { gapMs: 505 }, 500],
  ['worker', { workerMs: 40 }, 0],
  ['page', { gapMs: 33, drawMs: () => 28 }, 0],
  ['gpu', { gapMs: 33 }, 0],
])('the limit is %s (%#)', (limit, costs, askedGapMs) => {
  expect(limitOf(figuresOf(record(100, costs), 0.1), askedGapMs)).toBe(limit);
});

test('a task of 0.25 ms is seen as such through a timer of whole milliseconds', () => {
  const recording = record(600, { drawMs: (frame) => (frame % 4 === 0 ? 1 : 0) });
  expect(figuresOf(recording, 1).find(({ name }) => name === 'draw')).toMatchObject({
    p50: 0.25,
    p95: 0.25,
    worst: 1,
  });
});

test('the stress test reports the largest crowd that was smooth, past a stall on the way', () => {
  const stressTest = new StressTest({ counted: 'enemies', most: 2000 });
  const recording = record(1, {});
  for (let enemies = 100; !stressTest.done; enemies += 100) {
    stressTest.follow(recording);
    record(61, { enemies, gapMs: enemies === 300 || enemies > 700 ? 33 : 16.7 }, recording);
  }
  expect(stressTest.held).toBe(700);
});

test('the stress setup fills the arena with 10,000, and its hero lives', () => {
  const run = playHeadless(game, { bot: 'idle', seed: 1, setup: stress.setup, seconds: 38 });
  expect(run.outcome).toBe('running');
  expect(game.census(run.world).enemies).toBe(10_000);
  expect(stress.most).toBe(10_000);
});
