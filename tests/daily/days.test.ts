import { expect, onTestFinished, test, vi } from 'vitest';
import { Run } from '../../src/engine/run.ts';
import { games } from '../../src/games/about.ts';
import { loadGame } from '../../src/games/rules.ts';
import { dailyNote } from '../../src/shell/features/records/daily-note.ts';
import { monthOf, monthStart } from '../../src/shell/pages/calendar/months.ts';
import {
  dayOfDaily,
  dayToPlay,
  isPlayable,
  loadDailyRun,
  streakOf,
  today,
} from '../../src/shell/state/daily.ts';
import { dailySeed, dateOf, dayOf } from '../../src/sim/daily.ts';

const TODAY = dayOf(Date.UTC(2027, 2, 14));

test('the day turns at midnight UTC, wherever the player is', () => {
  expect(dayOf(Date.parse('2027-03-15T08:59:59+09:00'))).toBe(TODAY);
  expect(dayOf(Date.parse('2027-03-14T16:00:00-08:00'))).toBe(TODAY + 1);
});

test('a date’s seed is the same in every version, and no two games or days of a year share one', () => {
  expect(dailySeed('zombie-world', TODAY)).toBe(3661881007);
  const seeds = games.flatMap(({ id }) =>
    Array.from({ length: 365 }, (_, day) => dailySeed(id, TODAY + day)),
  );
  expect(new Set(seeds).size).toBe(games.length * 365);
});

test.each(games)('$id starts every daily run of a week, in a ranked mode', async (about) => {
  for (let day = TODAY; day < TODAY + 7; day++) {
    const { seed, setup } = await loadDailyRun(about, day);
    const { mode } = Run.start(await loadGame(about.id), setup, seed).world.setup;
    expect(about.modes.find(({ id }) => id === mode).ranked).toBe(true);
  }
});

test.each([
  [[], 0],
  [[0], 1],
  [[0, 0, 1, 2], 3],
  [[1, 2], 2],
  [[0, 2, 3], 1],
  [[2, 3], 0],
])('dailies played %j days ago make a streak of %i', (daysAgo, streak) => {
  const runs = daysAgo.map((ago) => ({ game: 'a', seed: dailySeed('a', TODAY - ago) }));
  expect(streakOf(runs, ['a', 'b'], TODAY)).toBe(streak);
  expect(streakOf(runs, ['b'], TODAY)).toBe(0);
});

test('a late try, or a copy that notes no day, mends no streak', () => {
  const on = (ago, more = {}) => ({ game: 'a', seed: dailySeed('a', TODAY - ago), ...more });
  const streakWith = (more) => streakOf([on(0), on(1, more), on(2)], ['a'], TODAY);
  const between = [{ daily: { late: false } }, { daily: { late: true } }, { isCopy: true }];
  expect(between.map(streakWith)).toEqual([3, 1, 1]);
});

test('the daily slot plays any past day, however long ago, and never a day to come', () => {
  vi.setSystemTime(Date.UTC(2030, 0, 1, 12));
  onTestFinished(() => void vi.useRealTimers());
  const days = [TODAY, today(), today() + 1];
  expect(days.map((day) => dayToPlay({ id: 'a' }, dailySeed('a', day)))).toEqual([TODAY, today(), today()]);
  expect(days.map(isPlayable)).toEqual([true, true, false]);
});

test('a month knows its days, and the weekday that it starts on', () => {
  const { days, blanks } = monthOf(dayOf(Date.UTC(2028, 1, 10)));
  expect([dateOf(days[0]), days.length, blanks]).toEqual(['2028-02-01', 29, 2]);
  expect(dateOf(monthStart(dayOf(Date.UTC(2026, 11, 31)), 1))).toBe('2027-01-01');
});

test('an unfinished daily run knows its day', () => {
  const now = Date.UTC(2027, 2, 14, 12);
  const days = [0, 1, 200].map((ago) => dayOfDaily({ game: 'a', seed: dailySeed('a', TODAY - ago) }, now));
  expect(days).toEqual([TODAY, TODAY - 1, TODAY - 200]);
  expect(dayOfDaily({ game: 'a', seed: 5 }, now)).toBeNull();
});

test('the record of a daily run that ended on a later day gives its own date', () => {
  const endedAt = Date.UTC(2027, 2, 14, 12);
  const seeds = [...[0, 1, 3].map((ago) => dailySeed('a', TODAY - ago)), 5];
  expect(seeds.map((seed) => dailyNote({ game: 'a', seed, endedAt }))).toEqual([
    'Daily run',
    'Daily run of Mar 13',
    'Daily run of Mar 11',
    null,
  ]);
});
