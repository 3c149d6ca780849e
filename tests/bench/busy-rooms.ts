/** Fills a server with rooms of four players on real sockets, and sees what pace they keep. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest } from '../../src/engine/party/guest.ts';
import { PUMP_MS } from '../../src/engine/party/limits.ts';
import { editionOf } from '../../src/engine/party/messages.ts';
import { APP_VERSION } from '../../src/net/app-version.ts';
import { enterRoom } from '../../src/net/room-client.ts';
import { botHands, game } from '../party/evening.ts';
import { until } from '../server/support/players.ts';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
export const ROOMS = 50;
const WARMING_SECONDS = 20;
const MEASURED_SECONDS = 20;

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

/** `read` is asked before and after. `played` is the seconds that a room played between, and `pace` its percentage. */
export async function inBusyRooms<Reading>(server: URL, read: () => Promise<Reading>) {
  const players = [];
  const timer = setInterval(() => players.forEach(({ beat }) => beat()), 2 * PUMP_MS);
  try {
    for (let room = 0; room < ROOMS; room++) {
      let code = null;
      for (const name of NAMES) {
        players.push(await connect(name, server, code));
        code = players.at(-1).link.code;
      }
    }
    await until(() =>
      players.every(({ guest }) => guest.lobby?.players.filter(({ ready }) => ready).length === 4),
    );
    for (const { guest } of players) guest.note({ type: 'start' });
    await until(() => players.every(({ guest }) => guest.lobby.phase === 'playing'));

    const lookAfter = async (seconds: number) => {
      await sleep(seconds * 1000);
      const reading = await read();
      const ticks = players.reduce((sum, { guest }) => sum + guest.match.tick, 0) / players.length;
      return { reading, played: ticks / game.ticksPerSecond, passed: performance.now() / 1000 };
    };
    const [first, last] = [await lookAfter(WARMING_SECONDS), await lookAfter(MEASURED_SECONDS)];
    const [played, seconds] = [last.played - first.played, last.passed - first.passed];
    return { before: first.reading, after: last.reading, played, seconds, pace: (100 * played) / seconds };
  } finally {
    clearInterval(timer);
    for (const { link } of players) link.close();
  }
}
