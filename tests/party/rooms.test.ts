/** The installed `holdout serve`, and real clients over real sockets. */
import { once } from 'node:events';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Guest } from '../../src/engine/party/guest.ts';
import { editionOf } from '../../src/engine/party/messages.ts';
import { game } from '../../src/games/northbound/game.ts';
import { APP_VERSION } from '../../src/net/app-version.ts';
import { enterRoom } from '../../src/net/room-client.ts';
import { ending, expectRefusal, installHoldout } from '../cli/installed.ts';
import { freePort, startRedis } from './redis.ts';

const holdout = installHoldout();
const clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };
const until = (holds: () => unknown) => vi.waitUntil(holds, { timeout: 60_000, interval: 20 });
const leavers: (() => void)[] = [];

afterEach(() => leavers.splice(0).forEach((leave) => leave()));

async function serve(...flags: string[]) {
  const child = holdout.start('serve', '--port', '0', ...flags);
  const ended = ending(child);
  const [said] = await Promise.race([once(child.stdout, 'data'), ended.then(({ err }) => expect.fail(err))]);
  leavers.push(() => child.kill());
  return { url: new URL(/http\S+/.exec(said)[0]), child, ended };
}

async function player(name: string, server: URL, code: string | null) {
  const link = await enterRoom(server, game.id, code);
  const guest = new Guest(
    game,
    editionOf(game, APP_VERSION),
    { token: `token-of-${name}`, name, colour: '' },
    clock,
  );
  guest.use(link);
  link.listen({ receive: (bytes) => guest.receive(bytes), closed: () => guest.use(null) });
  const timer = setInterval(() => guest.pump(), 16);
  leavers.push(() => (clearInterval(timer), link.close()));
  await until(() => guest.lobby);
  return { guest, code: link.code };
}

async function startTogether(leader: Guest, ...others: Guest[]) {
  for (const guest of others) guest.note({ type: 'ready', ready: true });
  await until(() => leader.lobby.players.filter(({ ready }) => ready).length === others.length);
  leader.note({ type: 'start' });
  await until(() => [leader, ...others].every(({ match }) => match));
  for (const guest of [leader, ...others]) guest.attend(true);
  await until(() => [leader, ...others].every(({ match }) => match.tick > 5));
}

test('two processes share their rooms through Redis: a player who enters by either joins the same one', async () => {
  const redis = await startRedis();
  onTestFinished(() => void redis.stop());
  const [one, two] = await Promise.all([serve('--redis', redis.url), serve('--redis', redis.url)]);
  const ann = await player('Ann', one.url, null);
  const bo = await player('Bo', two.url, ann.code);
  const cy = await player('Cy', one.url, ann.code);
  expect(cy.guest.lobby.players.map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
  await startTogether(ann.guest, bo.guest, cy.guest);
  expect(bo.guest.match).toMatchObject({ seat: 1, start: ann.guest.match.start });

  const di = await player('Di', two.url, null);
  const ed = await player('Ed', one.url, di.code);
  expect(ed.guest.lobby.players.map(({ name }) => name)).toEqual(['Di', 'Ed']);

  // A process that stops takes its own rooms with it, and no others.
  two.child.kill();
  await two.ended;
  await expect(enterRoom(one.url, game.id, di.code)).rejects.toMatchObject({ fault: 'no-room' });
  const { tick } = bo.guest.match;
  await until(() => bo.guest.match.tick > tick + 5);
});

test('an unknown room and a full server are told apart, and nothing of Colyseus’s own is served', async () => {
  const { url } = await serve('--rooms', '2');
  await expect(enterRoom(url, game.id, 'BBBBBB')).rejects.toMatchObject({ fault: 'no-room' });
  const opened = await Promise.allSettled(['Ann', 'Bo', 'Cy'].map((name) => player(name, url, null)));
  expect(opened.flatMap(({ reason }) => reason?.fault ?? [])).toEqual(['busy']);
  expect((await fetch(new URL('__healthcheck', url))).status).toBe(404);
  expect((await fetch(new URL(`matchmake/create/${game.id}`, url), { method: 'POST' })).status).toBe(405);
});

test('a client that sends rubbish, or a message over 4 kB, harms nobody but itself', async () => {
  const { url, child } = await serve();
  const ann = await player('Ann', url, null);
  await startTogether(ann.guest);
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
  const { tick } = ann.guest.match;
  await until(() => ann.guest.match.tick > tick + 5);
  expect(child.exitCode).toBeNull();
});

test('a Redis that cannot be used is refused, without its password', async () => {
  const port = await freePort();
  const refused = await holdout.run('serve', '--port', '0', '--redis', `redis://:secret@127.0.0.1:${port}`);
  expectRefusal(refused, new RegExp(`cannot use Redis at 127.0.0.1:${port}: connection refused`));
  expect(refused.err).not.toContain('secret');
  expectRefusal(await holdout.run('serve', '--port', '0', '--redis', 'six'), /--redis should be an address/);
});
