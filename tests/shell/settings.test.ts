import { afterEach, expect, test, vi } from 'vitest';
import { formatClock } from '../../src/kit/i18n.ts';
import { keysFor } from '../../src/kit/settings.ts';
import { rebind, resetBindings } from '../../src/shell/features/settings/rebinding.ts';

const keys = [
  { id: 'left', keys: ['KeyA', 'ArrowLeft'] },
  { id: 'fire', keys: ['Space'] },
];
const game = { id: 'one', keys };
const otherGame = { id: 'two', keys };

afterEach(() => {
  resetBindings('keys', game);
  vi.unstubAllGlobals();
});

test('a key does one thing: the action that had it keeps its other keys', () => {
  expect(rebind('keys', game, 'fire', 'KeyA')?.id).toBe('left');
  expect([keysFor(game, 'left'), keysFor(game, 'fire')]).toEqual([['ArrowLeft'], ['KeyA']]);
});

test('an action that loses its only key gets the ones given up', () => {
  rebind('keys', game, 'left', 'Space');
  expect([keysFor(game, 'left'), keysFor(game, 'fire')]).toEqual([['Space'], ['KeyA', 'ArrowLeft']]);
});

test('resetting one game’s keys leaves another’s', () => {
  rebind('keys', game, 'fire', 'KeyF');
  rebind('keys', otherGame, 'fire', 'KeyG');
  resetBindings('keys', game);
  expect([keysFor(game, 'fire'), keysFor(otherGame, 'fire')]).toEqual([['Space'], ['KeyG']]);
});

test('one bad stored setting falls back by itself', async () => {
  vi.stubGlobal('localStorage', { getItem: () => '{"speedPercent":1e999,"language":"ko","fromLater":1}' });
  vi.resetModules();
  const { settings } = await import('../../src/kit/settings.ts');
  expect(settings.value).toMatchObject({ speedPercent: 100, language: 'ko', fromLater: 1 });
});

test('a clock shows hours only from an hour up', () => {
  expect([59.9, 247, 3847].map(formatClock)).toEqual(['0:59', '4:07', '1:04:07']);
});
