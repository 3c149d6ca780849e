/** The installed `holdout serve`, and real clients over real sockets. Each test has its own servers, and mostly waits. */
import { sql } from 'kysely';
import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { game } from '../../src/games/northbound/game.ts';
import { enterRoom } from '../../src/net/room-client.ts';
import { openDatabase } from '../../src/node/database/open.ts';
import { expectRefusal } from '../cli/installed.ts';
import { QUICK_DEFEAT } from '../party/evening.ts';
import { freePort } from './support/redis.ts';
import { freshDatabase } from './support/database.ts';
import { metric, Player, startTogether, until } from './support/players.ts';
import { useServers } from './support/serving.ts';

const { holdout, serve: serveWith } = useServers();
const serve = (database: string, ...flags: string[]) => serveWith('--database', database, ...flags);
const refusal = (url: URL, code: string | null) =>
  enterRoom(url, game.id, code).then(
    (link) => link.close(),
    ({ fault }) => fault,
  );

/** A defeat within seconds. */
const RUSH = {
  ...QUICK_DEFEAT,
  enemies: { normal: { metresPerSecond: 20, windUpSeconds: 0.1 } },
  horde: { noticeHeroMetres: 0.1 },
};

afterAll(Player.dropAll);

async function databaseFor(onTestFinished) {
  const place = await freshDatabase();
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  return { place, db, rows: () => db.selectFrom('rooms').selectAll().orderBy('code').execute() };
}

test.concurrent(
  'a match loses nothing to a stop and at most 5 s to a kill, also after the database was away',
  async ({ onTestFinished }) => {
    const { place, db, rows } = await databaseFor(onTestFinished);
    const [first, second, third] = await Promise.all(
      [1, 2, 3].map(() => serve(place, '--metrics-port', '0')),
    );
    const ann = await Player.enter('Ann', first.url);
    const bo = await Player.enter('Bo', first.url, ann.code);
    await startTogether(ann, bo);
    const { runId } = ann.guest.match;
    expect([await metric(first, 'holdout_rooms'), await metric(first, 'holdout_room_players')]).toEqual([
      1, 2,
    ]);
    expect(await metric(first, 'holdout_room_ticks_total')).toBeGreaterThan(5);

    ann.server = bo.server = second.url;
    await first.stop();
    await until(() => ann.spans[1] && bo.spans[1]);
    expect(Math.min(ann.spans[1].first, bo.spans[1].first)).toBeGreaterThanOrEqual(ann.spans[0].last);

    let logged = '';
    second.child.stderr.on('data', (text) => (logged += text));
    await sql`alter table rooms rename to away`.execute(db);
    await until(() => logged.includes('cannot save rooms'));
    await ann.playsOn();
    expect(await refusal(second.url, 'BBBBBB')).toBe('busy');
    const cy = await Player.enter('Cy', second.url);
    await sql`alter table away rename to rooms`.execute(db);
    await until(() => logged.includes('saving rooms again'));
    expect((await rows()).map(({ code }) => code)).toEqual([ann.code, cy.code].sort());
    expect(JSON.stringify(await rows())).not.toContain('token-of');

    // Long enough that the save made at the stop would be too old.
    await until(() => ann.guest.match.tick > ann.spans[0].last + 5 * game.ticksPerSecond);
    ann.server = bo.server = cy.server = third.url;
    await second.stop('SIGKILL');
    await until(() => ann.spans[2] && bo.spans[2]);
    expect(ann.spans[1].last - ann.spans[2].first).toBeLessThanOrEqual(5 * game.ticksPerSecond);
    await bo.playsOn();
    expect([ann.guest.match, bo.guest.match]).toMatchObject([
      { runId, seat: 0 },
      { runId, seat: 1 },
    ]);
    expect((await Player.enter('Di', third.url, cy.code)).names).toEqual(['Cy', 'Di']);
  },
);

test.concurrent(
  'an end that was told outlives a kill, and a room that cannot go on is said to be gone',
  async ({ onTestFinished }) => {
    const { place, db, rows } = await databaseFor(onTestFinished);
    const tuning = holdout.write('defeat.json', JSON.stringify(RUSH));
    const [first, second] = await Promise.all([serve(place, '--tuning', tuning), serve(place)]);
    const others = await Promise.all(['Cy', 'Di', 'Ed'].map((name) => Player.enter(name, first.url)));
    const ann = await Player.enter('Ann', first.url);
    const bo = await Player.enter('Bo', first.url, ann.code);
    ann.guest.note({ type: 'choose', choices: { mode: 'march' } });
    await until(() => bo.guest.lobby.choices.mode === 'march');
    await startTogether(ann, bo);
    bo.drop();
    await until(() => ann.guest.match.record);
    for (const player of [ann, ...others]) player.drop();
    await first.stop('SIGKILL');

    await db.updateTable('rooms').set({ leased: 0 }).execute();
    const back = await Player.enter('Bo', second.url, ann.code);
    expect(back.guest.match).toMatchObject({ seat: 1, record: ann.guest.match.record });

    const changes = [{ expires: Date.now() }, { edition: 'other' }, { state: '{"seats":' }];
    for (const [index, { code }] of others.entries())
      await db.updateTable('rooms').set(changes[index]).where('code', '=', code).execute();
    expect(await Promise.all(others.map(({ code }) => refusal(second.url, code)))).toEqual([
      'no-room',
      'outdated-room',
      'no-room',
    ]);
    await second.stop();
    await serve(place);
    await until(async () => (await rows()).length === 2);
    expect((await rows()).map(({ code }) => code)).toEqual([ann.code, others[1].code].sort());
  },
);

test.concurrent(
  'an abandoned lobby gives way on a full server, and comes back when there is space',
  async () => {
    const server = await serve(await freshDatabase(), '--rooms', '2', '--metrics-port', '0');
    const { url } = server;
    const leave = async (player: Player) => {
      player.drop();
      await until(async () => (await metric(server, 'holdout_room_players')) === 1);
    };
    const [ann, bo] = [await Player.enter('Ann', url), await Player.enter('Bo', url)];
    await leave(ann);
    const cy = await Player.enter('Cy', url);
    expect(await refusal(url, ann.code)).toBe('busy');
    await leave(cy);
    expect((await Player.enter('Di', url, ann.code)).names).toEqual(['Ann', 'Di']);
    expect((await Player.enter('Ed', url, bo.code)).names).toEqual(['Bo', 'Ed']);
  },
);

test.concurrent(
  'an address may ask for rooms 120 times a minute, and another behind the same proxy is not held to blame',
  async () => {
    const { ask } = await serve('none', '--trust-proxy', 'loopback');
    const look = (address: string) =>
      ask('POST', `rooms/${game.id}/BBBBBB`, { headers: { 'X-Forwarded-For': address } });
    const answers = await Promise.all(Array.from({ length: 121 }, () => look('192.0.2.1')));
    const refused = answers.filter(({ body }) => body.fault !== 'no-room');
    expect(refused).toMatchObject([{ status: 429, body: { fault: 'too-many' } }]);
    expect(Number(refused[0].headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await look('192.0.2.2')).body).toEqual({ fault: 'no-room' });
  },
);

test.concurrent(
  'an unknown room and a full server are told apart, and nothing of Colyseus’s own is served',
  async () => {
    const { url } = await serve(await freshDatabase(), '--rooms', '2');
    await expect(enterRoom(url, game.id, 'BBBBBB')).rejects.toMatchObject({ fault: 'no-room' });
    const opened = await Promise.allSettled(['Ann', 'Bo', 'Cy'].map((name) => Player.enter(name, url)));
    expect(opened.flatMap(({ reason }) => reason?.fault ?? [])).toEqual(['busy']);
    expect((await fetch(new URL('__healthcheck', url))).status).toBe(404);
    expect((await fetch(new URL(`matchmake/create/${game.id}`, url), { method: 'POST' })).status).toBe(405);
  },
);

test.concurrent('a client that sends rubbish, or a message over 4 kB, harms nobody but itself', async () => {
  const { url, child } = await serve('none');
  const ann = await Player.enter('Ann', url);
  await startTogether(ann);
  const rubbish = [
    [],
    [13],
    [13, 0xdb, 255, 255, 255, 127],
    [17, 0xcb],
    [17, 0, 1, 255],
    [21],
    [19, 1],
    [255, 255],
  ];
  for (const bytes of rubbish) {
    const answer = await fetch(new URL(`rooms/${game.id}/${ann.code}`, url), { method: 'POST' });
    const { processId, sessionId } = await answer.json();
    const socket = new WebSocket(`ws://${url.host}/${processId}/${ann.code}?sessionId=${sessionId}`);
    await once(socket, 'message');
    socket.send(Uint8Array.from(bytes));
    socket.send(new Uint8Array(5000));
    await once(socket, 'close');
  }
  await ann.playsOn();
  expect(child.exitCode).toBeNull();
});

test.concurrent('a Redis that cannot be used is refused, without its password', async () => {
  const port = await freePort();
  const refused = await holdout.run('serve', '--port', '0', '--redis', `redis://:secret@127.0.0.1:${port}`);
  expectRefusal(refused, new RegExp(`cannot use Redis at 127.0.0.1:${port}: connection refused`));
  expect(refused.err).not.toContain('secret');
  expectRefusal(await holdout.run('serve', '--port', '0', '--redis', 'six'), /--redis should be an address/);
});
