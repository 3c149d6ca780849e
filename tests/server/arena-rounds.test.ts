/** The Arena over days and months, on a clock of the test's own. */
import { expect, onTestFinished, test } from 'vitest';
import { enlist, withdraw } from '../../src/node/arena/heroes.ts';
import { arenaPage, playOf } from '../../src/node/arena/reading.ts';
import { admit, duel } from '../../src/node/arena/referee.ts';
import { makeRound } from '../../src/node/arena/rounds.ts';
import { erasePlayer } from '../../src/node/boards/writing.ts';
import { openDatabase } from '../../src/node/database/open.ts';
import { cardOf, enlisting, GAME } from './support/cards.ts';
import { freshDatabase } from './support/database.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

async function open(start = '2031-03-02') {
  const place = await freshDatabase();
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const clock = { ms: Date.parse(start) };
  const page = (player = '') => arenaPage(db, GAME, player, clock.ms);
  const round = (referee = duel, on = db) => makeRound(on, referee, () => clock.ms);
  return {
    ...{ db, place, clock, page, round },
    hero: async (player) => (await page(player)).heroes[0],
    async join(player, level = 40, name = player) {
      const entrant = await admit({ game: GAME, body: enlisting(cardOf(name, level)) });
      return enlist(db, { player, game: GAME }, entrant, clock.ms);
    },
    /** A round every four hours, or sooner at the end. Answers the number of duels. */
    async pass(hours) {
      let duels = 0;
      const end = clock.ms + hours * HOUR;
      for (; clock.ms < end; clock.ms = Math.min(end, clock.ms + 4 * HOUR)) duels += await round();
      return duels;
    },
  };
}

const rivalsIn = ({ results }) => results.map(({ rival }) => rival?.name);

test('a hero starts at 500 and 15 a level, and a duel moves both ratings by what its two results say', async () => {
  const { join, hero, round, page, clock } = await open();
  await join('ann');
  expect(await hero('ann')).toMatchObject({ rating: 1100, wins: 0, losses: 0, results: [] });
  expect((await page()).current).toEqual({ season: '2031-03', total: 0, top: [], own: [] });
  await join('bob');
  expect(await round()).toBe(1);
  const [winner, loser] = [await hero('ann'), await hero('bob')].sort((a, b) => b.wins - a.wins);
  expect(winner).toMatchObject({ wins: 1, losses: 0, dueMs: clock.ms + 4 * HOUR });
  expect(winner.results).toMatchObject([{ won: true, change: winner.rating - 1100, rival: loser.label }]);
  expect(loser.results).toMatchObject([{ won: false, change: loser.rating - 1100, rival: winner.label }]);
  expect([Math.sign(winner.rating - 1100), Math.sign(loser.rating - 1100)]).toEqual([1, -1]);
  const { current } = await page(loser.label.name);
  expect(current.top.map(({ rank, hero }) => [rank, hero])).toEqual([
    [1, winner.id],
    [2, loser.id],
  ]);
  expect(current.own).toEqual([current.top[1]]);
});

test('a hero meets those near it, reaches further while it waits, and follows its card', async () => {
  const { join, hero, pass } = await open();
  for (const [name, level] of Object.entries({ low: 30, peer: 32, middle: 70, top: 85 }))
    await join(name, level);
  expect(await pass(1)).toBe(1);
  expect(rivalsIn(await hero('low'))).toEqual(['peer']);
  await pass(23);
  expect(rivalsIn(await hero('top'))).toEqual(['middle']);
  const before = await hero('low');
  await join('low', 75);
  expect(await hero('low')).toMatchObject({ id: before.id, rating: before.rating + 45 * 15 });
  await pass(1);
  expect(['middle', 'top']).toContain(rivalsIn(await hero('low'))[0]);
});

test('a player’s heroes never meet, nor does a hero meet itself under another key', async () => {
  const { join, pass, db, clock } = await open();
  const spare = await join('ann', 40, 'spare');
  await join('ann');
  expect(await pass(2)).toBe(0);
  await withdraw(db, 'ann', spare, clock.ms);
  await join('puppet', 41, 'ann');
  expect(await pass(2)).toBe(0);
});

test('two players meet once a day, with whichever heroes, and withdrawing escapes nothing', async () => {
  const { join, hero, pass, page, db, clock } = await open();
  const id = await join('ann');
  await join('bob');
  await pass(1);
  const { rating, wins, losses, results } = await hero('ann');
  await withdraw(db, 'ann', id, clock.ms);
  expect(await page('ann')).toMatchObject({ heroes: [], current: { total: 1, own: [] } });
  await expect(withdraw(db, 'bob', id, clock.ms)).rejects.toMatchObject({ fault: 'not-found' });
  await join('ann');
  expect(await page('ann')).toMatchObject({
    heroes: [{ rating, wins, losses, results }],
    current: { total: 2 },
  });
  await join('ann', 40, 'second');
  await join('bob', 40, 'third');
  expect([await pass(22), await pass(1), await pass(1)]).toEqual([0, 0, 1]);
});

test('three processes at once give a hero eight duels a day at most, each with another rival', async () => {
  const { join, hero, round, place, db, clock } = await open();
  const others = [await openDatabase(place), await openDatabase(place)];
  onTestFinished(async () => void (await Promise.all(others.map((other) => other.destroy()))));
  // Two of SQLite's connections in one thread would wait on each other.
  const processes = place.includes('://') ? [db, ...others] : [db, db, db];
  const names = [...'abcdefghij'];
  for (const name of names) await join(name);
  for (let turn = 0; turn < 12; turn++, clock.ms += 1000) {
    await db.updateTable('heroes').set({ due: clock.ms, idle: 0 }).execute();
    await Promise.all(processes.map((process) => round(duel, process)));
  }
  const heroes = await Promise.all(names.map(hero));
  expect(Math.max(...heroes.map(({ results }) => results.length))).toBe(8);
  for (const one of heroes) {
    expect(new Set(rivalsIn(one)).size).toBe(one.wins + one.losses);
    expect(one.results).toHaveLength(one.wins + one.losses);
    expect(one.results.reduce((sum, { change }) => sum + change, 1100)).toBe(one.rating);
  }
});

test.each(['updates', 'withdraws', 'is erased'])(
  'a duel does not count if a hero %s meanwhile',
  async (what) => {
    const { join, hero, round, db, clock } = await open();
    const id = await join('ann');
    await join('bob');
    let level = 40;
    const meddling = async (pairing) => {
      if (what === 'updates') await join('ann', ++level);
      else await (what === 'withdraws' ? withdraw(db, 'ann', id, clock.ms) : erasePlayer(db, 'ann'));
      return duel(pairing);
    };
    expect(await round(meddling)).toBe(0);
    expect(await hero('bob')).toMatchObject({ rating: 1100, results: [] });
  },
);

test('a season ends with its month in UTC, is shown for another, and half of each lead carries over', async () => {
  const { join, hero, round, page, clock, db } = await open('2031-12-31T23:59:59.999Z');
  await join('ann');
  await join('bob');
  await round();
  const ended = await page('ann');
  expect(ended.endsMs).toBe(clock.ms + 1);
  const { mu } = await db.selectFrom('heroes').select('mu').where('player', '=', 'ann').executeTakeFirst();
  clock.ms += 1;
  expect(await page('ann')).toMatchObject({ last: ended.current, current: { season: '2032-01', total: 0 } });
  expect(await hero('ann')).toMatchObject({ wins: 0, losses: 0, rating: Math.round(1100 + (mu - 1350) / 2) });
  clock.ms += DAY;
  await round();
  const next = await page('ann');
  expect(next.last).toEqual(ended.current);
  expect(next.current.top.map(({ wins, losses }) => wins + losses)).toEqual([1, 1]);
  clock.ms = Date.parse('2032-02-01');
  await round();
  expect((await page('ann')).last).toEqual(next.current);
  expect(await db.selectFrom('standings').selectAll().where('season', '=', '2031-12').execute()).toEqual([]);
});

test('after 30 days with no look, duels are forgotten and heroes rest; a look wakes one, and at last they go', async () => {
  const { join, hero, round, clock, db } = await open();
  await join('ann');
  await join('bob');
  await round();
  const [{ duel: first }] = (await hero('ann')).results;
  clock.ms += 30 * DAY + 1;
  expect(await round()).toBe(0);
  expect(await playOf(db, first)).toBeUndefined();
  expect((await hero('ann')).results).toEqual([]);
  expect(await round()).toBe(0);
  await hero('bob');
  expect(await round()).toBe(1);
  clock.ms += 94 * DAY;
  await round();
  expect(await db.selectFrom('heroes').selectAll().execute()).toEqual([]);
});
