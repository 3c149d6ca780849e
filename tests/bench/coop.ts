/** What co-op costs: a guest's bytes over a whole match, and a real server's time under many rooms. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { CARRIAGE_BYTES } from '../../src/engine/party/limits.ts';
import { BAD, Evening } from '../party/evening.ts';
import { freshDatabase } from '../server/support/database.ts';
import { inBusyRooms, NAMES, ROOMS } from './busy-rooms.ts';
import { bundle, NODE_FLAGS } from './contender.ts';
import { atLeast, atMost } from './row.ts';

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

async function measureRooms() {
  const server = fork(await bundle('rooms'), [await freshDatabase()], { execArgv: NODE_FLAGS });
  const cpuSeconds = async () => (server.send('cpu'), (await once(server, 'message'))[0]);
  try {
    const [port] = await once(server, 'message');
    const { before, after, played, pace } = await inBusyRooms(
      new URL(`http://127.0.0.1:${port}/`),
      cpuSeconds,
    );
    return [
      atLeast('Co-op: four-player rooms a core', (ROOMS * played) / (after - before), 50, 'rooms'),
      atLeast(`Co-op: tick rate kept by ${ROOMS} rooms`, pace, 99, '%'),
    ];
  } finally {
    server.disconnect();
  }
}

export async function measure() {
  return [...(await measureBytes('march')), ...(await measureBytes('expedition')), ...(await measureRooms())];
}
