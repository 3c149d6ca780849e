import { beforeEach, expect, test } from 'vitest';
import { Hints } from '../../src/kit/hints.ts';
import { changeSettings, settings } from '../../src/kit/settings.ts';

const tutorial = (game = 'game') =>
  new Hints<'duck' | 'walk' | 'rain', string[]>(game, [
    { id: 'duck', needed: (scene) => scene.includes('arrow') },
    { id: 'walk', needed: () => true },
    { id: 'rain', needed: (scene) => scene.includes('rain'), readSeconds: 4 },
  ]);

beforeEach(() => changeSettings({ learned: [] }));

test('only the most urgent hint that is needed shows', () => {
  const hints = tutorial();
  expect(hints.advance(['rain'], 0)).toBe('walk');
  expect(hints.advance(['rain', 'arrow'], 0.1)).toBe('duck');
  expect(hints.advance(['rain'], 0.1)).toBe('walk');
});

test('a learned hint gives way after a breath, and stays learned in the next run of that game only', () => {
  const hints = tutorial();
  hints.advance(['rain'], 0);
  hints.learn('walk');
  expect(hints.advance(['rain'], 0.1)).toBeNull();
  expect(hints.advance(['rain'], 1)).toBe('rain');
  expect(tutorial().advance([], 0)).toBeNull();
  expect(tutorial('other').advance([], 0)).toBe('walk');
});

test('a hint that only tells is learned by being shown long enough', () => {
  const hints = tutorial();
  hints.learn('walk');
  hints.advance(['rain'], 0);
  expect(hints.advance(['rain'], 3.9)).toBe('rain');
  expect(hints.advance(['rain'], 0.2)).toBeNull();
  expect(hints.knows('rain')).toBe(true);
});

test('skipping learns every hint once', () => {
  const hints = tutorial();
  hints.learn('walk');
  hints.skipAll();
  expect(settings.value.learned).toEqual(['game/walk', 'game/duck', 'game/rain']);
  expect(hints.advance(['arrow', 'rain'], 5)).toBeNull();
});
