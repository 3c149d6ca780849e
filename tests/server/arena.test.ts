/** The Arena's routes, on two processes that share a database, asked by the app's own client where it can. */
import { beforeAll, expect, test } from 'vitest';
import { tables } from '../../src/games/ascii-never-die/content/tables.ts';
import { fightDuel } from '../../src/games/ascii-never-die/rules/duel.ts';
import { readDuel } from '../../src/games/ascii-never-die/screen/online/client.ts';
import { cardOf, enlisting, GAME } from './support/cards.ts';
import { freshDatabase } from './support/database.ts';
import { useServers } from './support/serving.ts';

const { holdout, serve } = useServers();
const HEROES = `api/arena/${GAME}/heroes`;
let database, one, two;

beforeAll(async () => {
  database = await freshDatabase();
  [one, two] = [await serve('--database', database), await serve('--database', database)];
});

const enlist = (server, as, card) => server.ask('POST', HEROES, { as, body: enlisting(card) });
const pageOf = async (as = '') => (await one.ask('GET', `api/arena/${GAME}`, { as })).body;

/** Two heroes, too far in level from those of other tests to meet them. */
async function meet(first, second, level) {
  await enlist(one, first, cardOf(first, level));
  await enlist(two, second, cardOf(second, level));
  // A process's own round may have taken the duel.
  await expect.poll(async () => (await pageOf(first)).heroes[0].results, { timeout: 20_000 }).toHaveLength(1);
  return [(await pageOf(first)).heroes[0], (await pageOf(second)).heroes[0]];
}

test('two who enlist meet at once, and each watches the duel that the rules give for the server’s seed', async () => {
  const heroes = await meet('ann', 'bob', 30);
  for (const { label, results } of heroes) {
    const [result] = results;
    const watched = await readDuel(two.url, result);
    const cards = [cardOf(label.name, 30), cardOf(result.rival.name, 30)] as const;
    expect(watched).toEqual(fightDuel(...cards, watched.seed, tables));
    expect(watched.won).toBe(result.won);
  }
  const { heroes: none, current, last } = await pageOf();
  expect(none).toEqual([]);
  expect([...last.top, ...current.top].map(({ label }) => label)).toContainEqual({
    ...{ name: 'ann', race: 'end-user', class: 'sysknight', level: 30, title: null },
  });
});

test.each([
  ['erasing', 55, (as) => two.ask('DELETE', 'api/player', { as })],
  ['barring', 80, (_, hero) => holdout.run('bar', hero, '--database', database)],
])('%s takes a player’s hero, name and card from all that others see', async (name, level, remove) => {
  const [kept, gone] = await meet(`rival-${level}`, name, level);
  await remove(name, gone.id);
  const page = await pageOf(kept.label.name);
  expect(page.heroes[0].results).toEqual([{ ...kept.results[0], rival: null }]);
  expect(JSON.stringify(page)).not.toMatch(new RegExp(`${name}|${gone.id}`));
  expect((await pageOf(name)).heroes).toEqual([]);
  await expect(readDuel(one.url, kept.results[0])).rejects.toMatchObject({ fault: 'not-found' });
  const again = await enlist(one, name, cardOf(name, 1));
  expect(again.body.fault).toBe(name === 'barring' ? 'barred' : undefined);
});

test('a key has three heroes at most, and can withdraw only its own', async () => {
  for (const name of ['one', 'two', 'three', 'three']) await enlist(one, 'cy', cardOf(name, 100));
  expect(await enlist(two, 'cy', cardOf('four', 100))).toMatchObject({
    status: 409,
    body: { fault: 'too-many-heroes' },
  });
  const path = `${HEROES}/${(await pageOf('cy')).heroes[0].id}`;
  expect((await one.ask('DELETE', path, { as: 'ann' })).status).toBe(404);
  expect((await one.ask('DELETE', path, { as: 'cy' })).body.heroes).toHaveLength(2);
  expect((await enlist(two, 'cy', cardOf('four', 100))).body.heroes).toHaveLength(3);
});

const card = cardOf('dee');

test.each([
  ['gear above its level', enlisting({ ...card, level: 5 }), 'impossible', /highItem \w/],
  ['a roll of 99', enlisting({ ...card, rolls: { ...card.rolls, str: 99 } }), 'impossible', /rolls\.str.*18/],
  [
    'a rank that only a tuning gives',
    enlisting({ ...card, rules: [{ ...card.rules[0], rank: 11 }] }),
    'impossible',
    /rank/,
  ],
  ['a null card', enlisting(null), 'impossible', /hero/],
  ['a tuned hero', { ...enlisting(card), tuned: true }, 'tuned', /tuning/],
  ['a copy', { ...enlisting(card), copied: true }, 'copied', /copy/],
  ['a bare card', card, 'bad-request', /card, tuned, copied/],
  ['a body of 11 kB', enlisting('x'.repeat(11_000)), 'too-large', /10000 bytes/],
])('%s is refused with the cause', async (_, body, fault, message) => {
  const answer = await one.ask('POST', HEROES, { as: 'dee', body });
  expect(answer.body).toEqual({ fault, message: expect.stringMatching(message) });
  expect((await pageOf('dee')).heroes).toEqual([]);
});

test('enlisting needs a key, and a game that has an Arena', async () => {
  expect((await enlist(one, '', card)).body.fault).toBe('bad-key');
  for (const game of ['last-wave', 'chess']) {
    expect((await one.ask('GET', `api/arena/${game}`)).status).toBe(404);
    expect(
      (await one.ask('POST', `api/arena/${game}/heroes`, { as: 'dee', body: enlisting(card) })).status,
    ).toBe(404);
  }
});
