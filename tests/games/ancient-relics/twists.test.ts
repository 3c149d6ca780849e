import { expect, test } from 'vitest';
import { all, at, draw, first, matchThree, pass, start, swap } from './staging.ts';

/** With no score factor, so that points show the rule alone. */
const twisted = (id: string, freeSwaps = false) =>
  start({
    mode: 'daily',
    twists: [id],
    tuning: { twists: { [id]: { scoreFactor: 1 } }, board: { freeSwaps } },
  });

test.each([
  ['sandstorm', 'sand', 4, 4],
  ['cave-in', 'rock', 2, 1],
  ['shackles', 'chain', 2, 1],
  ['hexed', 'curse', 4, 1],
  ['overgrowth', 'vine', 4, 1],
  ['hoard', 'chest', 4, 1],
])('%s lays %s after every %d moves', (id, cause, moves, cells) => {
  const run = twisted(id, true);
  expect(all(pass(run, moves - 1), 'changed')).toEqual([]);
  expect(first(pass(run), 'changed')).toMatchObject({ cause, changes: { length: cells } });
});

test('a drought has no ankhs, at the start or in what falls', () => {
  const run = twisted('drought');
  const dealt = run.view(0).cells;
  const { fresh } = first(swap(draw(run, ['@@']), 0, 1), 'fell');
  for (const cells of [dealt, fresh])
    expect(new Set(cells.map(({ piece }) => piece.kind))).toEqual(
      new Set(['ruby', 'moon', 'eye', 'scarab', 'coin']),
    );
});

test('pillars make holes', () => {
  expect(
    twisted('pillars')
      .view(0)
      .cells.filter(({ piece }) => !piece),
  ).toHaveLength(6);
});

test('a square is a match, and makes a line blast', () => {
  const square = (run) => swap(draw(run, ['RR', 'R.R']), at(2, 1), at(1, 1));
  expect(square(start({ mode: 'daily' }))).toEqual([]);
  expect(first(square(twisted('squares')), 'cleared').made).toMatchObject([{ piece: { special: 'row' } }]);
});

test('tremors shuffle the board after every fourth move', () => {
  expect(all(pass(twisted('tremors', true), 8), 'shuffled')).toMatchObject([
    { cause: 'tremor' },
    { cause: 'tremor' },
  ]);
});

test('a free hand swaps without a match, for a move', () => {
  const run = twisted('free-hand');
  expect(pass(run).map(({ type }) => type)).toEqual(['swapped', 'standing', 'settled']);
  expect(run.view(0).movesLeft).toBe(29);
});

test('with powder, four make a bomb', () => {
  const { made } = first(swap(draw(twisted('powder'), ['RR.R', '..R']), at(2, 1), 2), 'cleared');
  expect(made).toMatchObject([{ piece: { special: 'bomb' } }]);
});

test('an avalanche halves the match, and doubles its cascade', () => {
  const beats = swap(draw(twisted('avalanche'), ['..R', 'OO.O', 'RR1'], 5), at(3, 6), at(2, 6));
  const [match, cascade] = all(beats, 'cleared');
  expect([match.points, cascade.points / cascade.gone.length]).toEqual([15 + 20, 30]);
});

test('the favoured relic counts thrice and the rest half, and the favour moves on', () => {
  const run = twisted('favour');
  expect([1, 2].map(() => [run.view(0).favoured, first(matchThree(run, 'R'), 'cleared').points])).toEqual([
    ['ruby', 90],
    ['moon', 15],
  ]);
});

test('twists multiply the score', () => {
  const run = start({
    mode: 'daily',
    twists: ['hoard', 'tremors'],
    tuning: { twists: { hoard: { scoreFactor: 2 }, tremors: { scoreFactor: 1.5 } } },
  });
  expect(first(matchThree(run, 'R'), 'cleared').points).toBe(90);
});
