/** What co-op costs: a guest's bytes over a whole match, and a real server's time under many rooms. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest } from '../../src/engine/party/guest.ts';
import { CARRIAGE_BYTES, PUMP_MS } from '../../src/engine/party/limits.ts';
import { editionOf } from '../../src/engine/party/messages.ts';
import { APP_VERSION } from '../../src/net/app-version.ts';
import { enterRoom } from '../../src/net/room-client.ts';
import { BAD, botHands, Evening, game } from '../party/evening.ts';
import { bundle, NODE_FLAGS } from './contender.ts';
import { atLeast, atMost } from './row.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const ROOMS = 50;
const WARMING_SECONDS = 20;
const MEASURED_SECONDS = 20;

/** A phone sends a view every tick, which is twice as many as a server does. */
async function measureBytes(mode: string) {
  const evening = new Evening(BAD, { ticksBetweenViews: 1, setup: { mode } });
  const people = await evening.start(...NAMES);
  for (const person of people) person.playAs('expert');
  await evening.until(() => people.every(({ guest }) => guest.match.record), 1800);
  const busiest = (way: 'up' | 'down') =>
    Math.max(...people.map((person) => person[way].busiestSecond(CARRIAGE_BYTES))) / 1000;
  const total = people
    .flatMap(({ down }) => down.traffic)
    .reduce((sum, [, bytes]) => sum + bytes + CARRIAGE_BYTES, 0);
  const mean = total / people.length / evening.nowMs;
  return [
    atMost(`Co-op, ${mode}: to a guest, busiest second`, busiest('down'), 20, 'kB/s'),
    atMost(`Co-op, ${mode}: to a guest, mean of a match`, mean, 20, 'kB/s'),
    atMost(`Co-op, ${mode}: from a guest, busiest second`, busiest('up'), 20, 'kB/s'),
  ];
}

/** A player on a real socket, who plays as the expert once the match is on. */
async function connect(name: string, server: URL, code: string | null) {
  const clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };
  const link = await enterRoom(server, game.id, code);
  const guest = new Guest(
    game,
    editionOf(game, APP_VERSION),
    { token: `token-of-${name}`, name, colour: '' },
    clock,
  );
  guest.use(link);
  link.listen({ receive: (bytes) => guest.receive(bytes), closed: () => guest.use(null) });
  guest.note({ type: 'ready', ready: true });
  let hands = null;
  let commands = [];
  function beat() {
    guest.pump();
    if (!guest.match) return;
    if (!hands) guest.attend(true);
    hands ??= botHands(guest, 'expert');
    commands = hands(
      guest.frame(
        commands.map((command) => ({ seat: guest.match.seat, command })),
        null,
      ),
    );
  }
  return { guest, link, beat };
}

async function until(holds: () => boolean) {
  for (const endMs = Date.now() + 60_000; !holds(); await sleep(50))
    if (Date.now() > endMs) throw new Error(`Still waiting for ${holds}`);
}

async function measureRooms() {
  const server = fork(await bundle('rooms'), { execArgv: NODE_FLAGS });
  const players = [];
  const timer = setInterval(() => players.forEach(({ beat }) => beat()), 2 * PUMP_MS);
  try {
    const [port] = await once(server, 'message');
    for (let room = 0; room < ROOMS; room++) {
      let code = null;
      for (const name of NAMES) {
        players.push(await connect(name, new URL(`http://127.0.0.1:${port}/`), code));
        code = players.at(-1).link.code;
      }
    }
    await until(() =>
      players.every(({ guest }) => guest.lobby?.players.filter(({ ready }) => ready).length === 4),
    );
    for (const { guest } of players) guest.note({ type: 'start' });
    await until(() => players.every(({ guest }) => guest.lobby.phase === 'playing'));

    const read = async () => {
      server.send('cpu');
      const [cpuSeconds] = await once(server, 'message');
      const ticks = players.reduce((sum, { guest }) => sum + guest.match.tick, 0) / players.length;
      return { cpuSeconds, played: ticks / game.ticksPerSecond, passed: performance.now() / 1000 };
    };
    await sleep(WARMING_SECONDS * 1000);
    const before = await read();
    await sleep(MEASURED_SECONDS * 1000);
    const after = await read();
    const change = (key: keyof typeof before) => after[key] - before[key];
    const rooms = (ROOMS * change('played')) / change('cpuSeconds');
    const pace = (100 * change('played')) / change('passed');
    return [
      atLeast('Co-op: four-player rooms a core', rooms, 50, 'rooms'),
      atLeast(`Co-op: tick rate kept by ${ROOMS} rooms`, pace, 99, '%'),
    ];
  } finally {
    clearInterval(timer);
    for (const { link } of players) link.close();
    server.disconnect();
  }
}

export async function measure() {
  return [...(await measureBytes('march')), ...(await measureBytes('expedition')), ...(await measureRooms())];
}
