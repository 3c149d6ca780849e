import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { game } from '../../src/games/zombie-world/game.ts';
import { ProgressLine } from '../../src/node/progress.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Every line that was written in a job of this many tenths of a second, and what is left on the screen. */
function shown(tenths: number, isTTY = true) {
  const screen = { lines: [], left: '' };
  const progress = new ProgressLine({
    ...{ isTTY, columns: 8, cursorTo() {}, clearLine: () => (screen.left = '') },
    write: (text) => screen.lines.push((screen.left += text)),
  });
  const failing = () => {
    for (let tenth = 1; tenth <= tenths; tenth++) {
      vi.advanceTimersByTime(100);
      progress.show(() => `${tenth} tenths`);
    }
    throw new Error('a fault');
  };
  expect(() => progress.during(failing)).toThrow('a fault');
  return screen;
}

test('a terminal gets one line that fits, after a second, and it is gone before a fault is told', () =>
  expect(shown(14)).toEqual({ lines: ['10 tent', '12 tent', '14 tent'], left: '' }));

test('a short job and a pipe get nothing', () => {
  expect(shown(9).lines).toEqual([]);
  expect(shown(30, false).lines).toEqual([]);
});

test('a bot’s run and a check of its replay tell of every tick, and end as they do unwatched', () => {
  const [played, checked] = [new Set(), new Set()];
  const request = { bot: 'expert', seed: 1, seconds: 2 };
  const run = playHeadless(game, { ...request, onTick: ({ tick }) => played.add(tick) });
  expect(run.hash()).toBe(playHeadless(game, request).hash());
  expect(verifyReplay(game, replayOf(run), ({ tick }) => checked.add(tick)).kind).toBe('holds');
  expect([played.size, checked.size]).toEqual([120, 120]);
});
