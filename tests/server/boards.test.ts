import { beforeAll, describe, expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { MOST_RUN_BYTES } from '../../src/net/api.ts';
import { playerOf } from '../../src/node/boards/players.ts';
import { dateOf, dayOf } from '../../src/sim/daily.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { expectRefusal } from '../cli/installed.ts';
import { freshDatabase } from './support/database.ts';
import { dailyOf, fileOf, personsRun } from './support/runs.ts';
import { keyOf } from './support/server.ts';
import { useServers } from './support/serving.ts';

const { holdout, serve } = useServers();
const TODAY = dayOf(Date.now());
let server, database;
let lastSeed = 100;

const newRun = (changes = {}) => personsRun({ seed: ++lastSeed, ...changes });
const namesOn = async (board) => (await server.board(board)).entries.map(({ name }) => name);

beforeAll(async () => {
  database = await freshDatabase();
  server = await serve('--database', database, '--rooms', '0', '--limits', '100');
});

test('a run that holds goes on its board, and its replay is served', async () => {
  const run = await newRun({ setup: { mode: 'endless' } });
  const { body } = await server.send('Ada', fileOf(run));
  expect(body.boards).toEqual([{ board: 'endless', rank: 1, isBest: true }]);
  const entry = { rank: 1, name: 'Ada', score: run.summary().score, run: body.run };
  expect(entry.score).toBeGreaterThan(0);
  expect(await server.board('last-wave/endless', 'Ada')).toMatchObject({
    entries: [entry],
    own: { around: [entry] },
  });
  const served = readReplayFile(await (await fetch(new URL(`api/runs/${body.run}`, server.url))).text());
  expect(verifyReplay(run.game, served).run.hash()).toBe(run.hash());
  expect((await server.send('Ada', `> ${fileOf(run).replaceAll('\n', '\r\n> ')}`)).body).toEqual(body);
});

test.each([
  [1, true],
  [6, true],
  [9, false],
])('a daily sent %d days later counts for its day: %s', async (days, counts) => {
  const { status } = await server.send('Bo', fileOf(await personsRun(await dailyOf(TODAY - days))));
  expect(status).toBe(200);
  expect(await namesOn(`last-wave/${dateOf(TODAY - days)}`)).toEqual(counts ? ['Bo'] : []);
  expect(await namesOn('last-wave/tour')).toEqual(['Bo']);
});

describe('refusals', () => {
  const edited = async (edit) => {
    const run = await newRun();
    const replay = replayOf(run);
    edit(replay, run);
    return writeReplayFile(replay);
  };
  const file = async (changes) => fileOf(await newRun(changes));

  test.each([
    ['does-not-hold', () => edited((replay) => replay.result.score++)],
    ['other-rules', () => edited((replay) => (replay.segments[0].rulesVersion = 99))],
    ['copied', () => edited((replay, run) => (replay.segments[0].start = { keyframe: run.keyframe() }))],
    ['copied', () => edited((replay) => (replay.isCopy = true))],
    ['tuned', () => file({ setup: { tuning: { offers: { refundsVoidLocks: false } } } })],
    ['slowed', () => file({ first: [50, 100].map((percent) => ({ type: 'speed', percent })) })],
    ['bot', async () => fileOf(playHeadless((await newRun()).game, { bot: 'expert', seed: 1, seconds: 5 }))],
    [
      'bot',
      () =>
        file({
          id: 'northbound',
          setup: { players: 2 },
          first: ['ally', null].map((bot) => ({ type: 'join', bot })),
        }),
    ],
    ['unranked', () => file({ id: 'northbound', setup: { mode: 'tutorial' } })],
    [
      'other-setup',
      async () => file({ ...(await dailyOf(TODAY - 1)), setup: (await dailyOf(TODAY - 2)).setup }),
    ],
    ['day-to-come', async () => file(await dailyOf(TODAY + 3))],
    ['unreadable', async () => (await file({})).slice(0, 200)],
    ['too-large', async () => 'x'.repeat(MOST_RUN_BYTES)],
  ])('%s', async (fault, make) => {
    const { status, body } = await server.send('Cheat', await make());
    expect(body).toEqual({ fault, message: expect.any(String) });
    expect(Math.floor(status / 100)).toBe(4);
  });

  test("someone else's run, even with a command added that changes nothing", async () => {
    const seed = ++lastSeed;
    await server.send('Cy', await file({ seed }));
    for (const first of [[], [{ type: 'speed', percent: 100 }]])
      expect((await server.send('Cheat', await file({ seed, first }))).body.fault).toBe('already-sent');
  });

  test.each([
    ['bad-key', 'POST', 'api/runs', {}],
    ['bad-key', 'POST', 'api/runs', { headers: { Authorization: 'Bearer short' } }],
    ['bad-request', 'POST', 'api/runs', { as: 'Di', body: '{"name":' }],
    ['bad-name', 'POST', 'api/runs', { as: 'Di', body: { name: ' \u200b', replay: '' } }],
    ['bad-name', 'PUT', 'api/player', { as: 'Di', body: { name: 'x'.repeat(17) } }],
    ['bad-request', 'GET', 'api/boards/last-wave/tour?page=0', {}],
    ['not-found', 'GET', 'api/boards/ascii-never-die/story', {}],
    ['not-found', 'GET', 'api/boards/last-wave/2027-02-30', {}],
    ['not-found', 'GET', 'api/boards/constructor/2027-02-03', {}],
    ['not-found', 'GET', `api/runs/${'0'.repeat(32)}`, {}],
    ['not-found', 'GET', 'api/other', {}],
  ])('%s: %s %s', async (fault, method, path, options) => {
    const { body, headers } = await server.ask(method, path, options);
    expect(body.fault).toBe(fault);
    expect(headers.get('Access-Control-Allow-Origin')).toBe('*');
  });

  test('none of them is on a board', async () => expect(await namesOn('last-wave/classic')).toEqual(['Cy']));
});

test('a name stays text, can be changed, and is erased with all that was sent', async () => {
  const file = fileOf(await newRun({ id: 'zombie-world' }));
  const { run } = (await server.send('Ed', file)).body;
  await server.ask('PUT', 'api/player', { as: 'Ed', body: { name: "<b>'; 철수\0\n🙂" } });
  expect(await namesOn('zombie-world/classic')).toEqual(["<b>'; 철수 🙂"]);
  expect((await server.ask('DELETE', 'api/player', { as: 'Ed' })).body).toEqual({ erased: 1 });
  expect(await server.board('zombie-world/classic')).toMatchObject({ entries: [], total: 0 });
  expect((await server.ask('GET', `api/runs/${run}`)).status).toBe(404);
  expect((await server.send('Ed', file)).body.boards).toHaveLength(1);
});

test('an operator removes an entry, bars its key and lets it back, while the server runs', async () => {
  const operate = (...args) => holdout.run(...args, '--database', database);
  const [first, second, third] = await Promise.all(
    [1, 2, 3].map(async () => fileOf(await newRun({ id: 'northbound' }))),
  );
  const { run } = (await server.send('Flo', first)).body;
  expect((await operate('remove', run)).status).toBe(0);
  await server.send('Flo', first);
  expect(await namesOn('northbound/march')).toEqual([]);
  expectRefusal(await operate('remove', run), /no board has that run/);

  const { out } = await operate('bar', (await server.send('Flo', second)).body.run);
  expect(await namesOn('northbound/march')).toEqual([]);
  await server.ask('DELETE', 'api/player', { as: 'Flo' });
  expect((await server.send('Flo', third)).body.fault).toBe('barred');
  await operate('unbar', /[0-9a-f]{32}/.exec(out)[0]);
  expect((await server.send('Flo', third)).status).toBe(200);
});

test('a removed run stays off after its player has erased all, and still names that player to the operator', async () => {
  const operate = (...args) => holdout.run(...args, '--database', database);
  const [first, second] = await Promise.all(
    [1, 2].map(async () => fileOf(await newRun({ id: 'zombie-world' }))),
  );
  const { run } = (await server.send('Gus', first)).body;
  await operate('remove', run);
  await server.ask('DELETE', 'api/player', { as: 'Gus' });
  expect((await server.send('Gus', first)).body).toEqual({ run, boards: [] });
  expect((await operate('bar', run)).out).toContain(`Barred player ${playerOf(keyOf('Gus'))}, and erased`);
  expect((await server.send('Gus', second)).body.fault).toBe('barred');
});

test('one who has nothing in the database is barred by their id in the log, or by their key', async () => {
  const operate = (...args) => holdout.run(...args, '--database', database);
  const file = fileOf(await newRun({ seconds: 2 }));
  for (const [name, subject] of [
    ['Hal', playerOf(keyOf('Hal'))],
    ['Ivy', keyOf('Ivy')],
  ]) {
    expect((await operate('bar', subject)).out).toContain('the database held nothing');
    expect((await server.send(name, file)).body.fault).toBe('barred');
  }
  expectRefusal(await operate('bar', 'Hal'), /neither a key nor the id/);
  expectRefusal(await operate('unbar', keyOf('Ada')), /not barred/);
});

test('it stops cleanly, having logged JSON with no key or name in it, and the boards are there at the next start', async () => {
  server.child.kill();
  const { status, err } = await server.ended;
  expect(status).toBe(0);
  const lines = err
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ route: 'POST /api/runs', result: 'tuned', status: 422 }),
  );
  expect(err).not.toMatch(/key-of-|Ada|127\.0\.0\.1/);
  server = await serve('--database', database, '--rooms', '0');
  expect(await namesOn('last-wave/endless')).toEqual(['Ada']);
});
