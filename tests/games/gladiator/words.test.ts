/** What the menus say of a perk and of a finished match. */
import { expect, test } from 'vitest';
import { about } from '../../../src/games/gladiator/about.ts';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { tables } from '../../../src/games/gladiator/content/tables.ts';
import { perkWords } from '../../../src/games/gladiator/text/content.ts';

test('every perk tells a gain and a price', () => {
  for (const id of PERK_IDS) {
    const { gains, prices } = perkWords(id, tables);
    expect(Math.min(gains.length, prices.length), id).toBeGreaterThan(0);
  }
});

test('less damage taken is a gain, and less speed a price, each with its tuned figure', () => {
  const tuned = { ...tables, perks: { ...tables.perks, viper: { takenShare: -0.07, paceShare: -0.2 } } };
  expect(perkWords('viper', tuned)).toMatchObject({
    gains: ['Damage taken -7%.'],
    prices: ['Walking speed -20%.'],
  });
});

const match = { mode: 'bout', players: 1, fighter: 'murmillo', opponent: 'retiarius', level: 2 };
const two = { ...match, players: 2, wins: 1, losses: 3, winner: 1, colour: 'crimson' };

test.each([
  ['won', { ...match, wins: 3, losses: 1, winner: 0 }, 'The crowd is yours', 'You beat the Retiarius, 3–1.'],
  ['lost', { ...match, wins: 2, losses: 3, winner: 1 }, 'Thumbs down', 'The Retiarius beat you, 3–2.'],
  ['lost', { ...match, wins: 2, losses: 2 }, 'A draw', 'The rounds stood at 2–2, and both walk out.'],
  ['won', { ...two, victor: '' }, 'Red wins', 'The Retiarius beat the Murmillo, 3–1.'],
  ['won', { ...two, victor: 'Bora' }, 'Bora wins', 'The Retiarius beat the Murmillo, 3–1.'],
  [
    'lost',
    { ...match, mode: 'ladder', wins: 2, named: 'aranea' },
    'Thumbs down',
    'Aranea stopped you in fight 3.',
  ],
] as const)('a match that is %s with %j is told as “%s”', (outcome, marks, title, cause) => {
  expect(about.ending(outcome, marks)).toEqual({ title, cause });
});
