import { expect, test } from 'vitest';
import { career as lastWave } from '../../src/games/last-wave/content/career.ts';
import { dailyRun, dailySeed, dailyTwists, dateOf, readDate } from '../../src/sim/daily.ts';
import { careerWith, TWISTS } from './dice-game.ts';

const DAY = readDate('2027-03-14');
const daysFrom = (first, count) => Array.from({ length: count }, (_, later) => first + later);

test.each([11, 12, 13, 16])('%i twists give every pair once, and no twist two days running', (count) => {
  const career = careerWith([...'abcdefghijklmnop'].slice(0, count));
  const cycle = (count * (count - 1)) / 2;
  const pairs = daysFrom(DAY, cycle + 1).map((day) => dailyTwists(career, day));
  expect(new Set(pairs.map(String)).size).toBe(cycle);
  expect(pairs[cycle]).toEqual(pairs[0]);
  for (let day = 0; day < cycle; day++) expect(new Set([...pairs[day], ...pairs[day + 1]]).size).toBe(4);
});

test('a day’s twists are the same in every version', () => {
  const pairsOf = (ids) => daysFrom(DAY, 8).map((day) => dailyTwists(careerWith(ids), day).join(''));
  expect(pairsOf(TWISTS).join(' ')).toBe('bl ah gi fj ek dl bc ai');
  expect(pairsOf([...TWISTS, 'm']).join(' ')).toBe('de km aj bi ch dg ef al');
});

test('a new twist comes with a new rota, and changes no earlier day', () => {
  const [before, more] = [careerWith(TWISTS), ['new', ...TWISTS]];
  const after = careerWith(more, [...before.rotas, { fromDay: DAY, twists: more }]);
  const twistsOn = (career, days) => days.map((day) => dailyTwists(career, day));
  const past = daysFrom(DAY - 100, 100);
  expect(twistsOn(after, past)).toEqual(twistsOn(before, past));
  expect(twistsOn(after, daysFrom(DAY, 78)).filter((pair) => pair.includes('new'))).toHaveLength(12);
});

test('with a career, the day’s run is its mode, its choices and two twists, with everything unlocked', () => {
  const career = careerWith(TWISTS);
  expect(dailyRun('dice', career, DAY, { mode: 'plain' })).toEqual({
    seed: dailySeed('dice', DAY),
    setup: { mode: 'best', hero: DAY % 3, lucky: true, twists: dailyTwists(career, DAY) },
  });
  expect(dailyRun('dice', undefined, DAY, { mode: 'plain' }).setup).toEqual({ mode: 'plain' });
});

test('only a real date is read', () => {
  expect(dateOf(readDate('2028-02-29'))).toBe('2028-02-29');
  for (const date of ['2027-02-29', '2027-3-14', '1969-12-31', '2027-03-14T00:00Z', 'today', ''])
    expect(readDate(date), date).toBeNull();
});

test.each([
  ['2026-12-31', 3548148700, 'mage', ['giants', 'thirst']],
  ['2027-01-01', 1589190348, 'murmillo', ['two-hands', 'lead-boots']],
  ['2027-03-14', 3902147262, 'murmillo', ['giants', 'two-hands']],
])('The Last Wave’s run of %s never changes', (date, seed, hero, twists) => {
  expect(dailyRun('last-wave', lastWave, readDate(date))).toEqual({
    seed,
    setup: { mode: 'tour', locked: [], hero, twists },
  });
});
