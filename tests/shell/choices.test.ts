import { expect, test } from 'vitest';
import { games } from '../../src/games/about.ts';
import { modeOf, setupFor } from '../../src/shell/state/choices.ts';

function started(id: string, choices) {
  const game = games.find((about) => about.id === id);
  return setupFor(modeOf(game, choices), choices);
}

test('the tutorial takes none of the march’s choices, and the march takes them all', () => {
  const choices = { players: 4, difficulty: 'hard', tuning: { waves: {} } };
  expect(started('northbound', { ...choices, mode: 'tutorial' })).toEqual({ mode: 'tutorial' });
  expect(started('northbound', { ...choices, mode: 'march' })).toEqual({ ...choices, mode: 'march' });
  expect(started('northbound', choices)).toEqual({ ...choices, mode: 'expedition' });
});

test('a time attack takes the hero, without the dice and the heirloom that its panel hides', () => {
  const hero = { mode: 'time-attack', name: 'Ada', race: 'a', class: 'b', stance: 'bold' };
  expect(started('ascii-never-die', { ...hero, rolls: { str: 18 }, heirloom: {} })).toEqual(hero);
});
