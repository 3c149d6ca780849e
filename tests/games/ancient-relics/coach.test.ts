/** The hint after a wait, and the tips. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { about } from '../../../src/games/ancient-relics/about.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { canSwap } from '../../../src/games/ancient-relics/protocol-moves.ts';
import { Coach } from '../../../src/games/ancient-relics/screen/hud/coach.ts';
import { changeSettings, setGameOption } from '../../../src/kit/settings.ts';

beforeEach(() => {
  vi.useFakeTimers();
  changeSettings({ learned: [], options: {} });
});
afterEach(() => vi.useRealTimers());

function coached(setup = {}) {
  const run = Run.start(game, setup, 1);
  const point = vi.fn();
  const coach = new Coach({ stage: run.world } as never, { point } as never);
  return { coach, point, view: run.view(0), tables: run.world.tables };
}

test('a swap that stands is pointed out after a wait, and no longer once a move is made', () => {
  const { coach, point, view, tables } = coached();
  coach.skip();
  coach.prompt(view);
  vi.advanceTimersByTime(5000);
  expect(point).not.toHaveBeenCalled();
  vi.advanceTimersByTime(5000);
  expect(canSwap(view.cells, tables.board, ...(point.mock.lastCall[0].hint as [number, number]))).toBe(true);
  coach.moved();
  expect(point).toHaveBeenLastCalledWith({ hint: null });
  expect(vi.getTimerCount()).toBe(0);
});

test('with hints turned off, none comes', () => {
  const { coach, view } = coached();
  coach.skip();
  setGameOption(about, 'hints', false);
  coach.prompt(view);
  expect(vi.getTimerCount()).toBe(0);
});

test('a newcomer has one tip for each move, and none twice', () => {
  const { coach, view } = coached();
  const shown = Array.from({ length: 8 }, () => {
    coach.prompt(view);
    coach.prompt(view);
    const teaching = coach.teaching.value;
    coach.moved();
    return teaching?.tip;
  }).filter(Boolean);
  expect(shown.slice(0, 3)).toEqual(['swap', 'strike', 'intent']);
  expect(new Set(shown).size).toBe(shown.length);
});

test('a chamber that teaches does so even with tips skipped, and points at its own first swap', () => {
  const { coach, point, view, tables } = coached({ mode: 'dig', chamber: 2 });
  coach.skip();
  coach.prompt(view);
  vi.advanceTimersByTime(1000);
  expect(coach.teaching.value).toEqual({ lesson: 'line' });
  expect(point).toHaveBeenLastCalledWith({ hint: tables.chambers[2].firstSwap });
});

test('the chamber that first brings an obstacle explains it, and a later one does not', () => {
  const { chambers } = game.tables;
  const sandy = Object.keys(chambers)
    .map(Number)
    .filter((chamber) => /s/i.test(chambers[chamber].layout.join('')));
  const taught = sandy.slice(0, 2).map((chamber) => {
    const { coach, view } = coached({ mode: 'dig', chamber });
    coach.skip();
    coach.prompt(view);
    return coach.teaching.value?.tip;
  });
  expect(taught[0]).toBe('sand');
  expect(taught[1]).not.toBe('sand');
});
