/** Players on real sockets, who reconnect by themselves as a page does. It needs no test runner. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest } from '../../../src/engine/party/guest.ts';
import { PUMP_MS } from '../../../src/engine/party/limits.ts';
import { editionOf } from '../../../src/engine/party/messages.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { APP_VERSION } from '../../../src/net/app-version.ts';
import { enterRoom } from '../../../src/net/room-client.ts';

const clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };
const everyone = new Set<Player>();

export async function until(holds: () => unknown) {
  for (const endMs = Date.now() + 60_000; !(await holds()); await sleep(20))
    if (Date.now() > endMs) throw new Error(`Still waiting for ${holds}`);
}

export class Player {
  readonly guest: Guest;
  code: string;
  /** For each link in turn, the first and the last tick that it brought. */
  readonly spans: { first: number; last: number }[] = [];
  private link;
  private readonly timer = setInterval(() => this.guest.pump(), PUMP_MS).unref();

  /** `server` is where they reconnect, and may be changed. */
  private constructor(
    name: string,
    public server: URL,
  ) {
    const identity = { token: `token-of-${name}`, name, colour: '' };
    this.guest = new Guest(game, editionOf(game, APP_VERSION), identity, clock);
    everyone.add(this);
  }

  /** With no code, they open a room. */
  static async enter(name: string, server: URL, code: string | null = null) {
    const player = new Player(name, server);
    await player.connect(code);
    await until(() => player.guest.lobby);
    return player;
  }

  static dropAll() {
    for (const player of everyone) player.drop();
  }

  get names() {
    return this.guest.lobby.players.map(({ name }) => name);
  }

  /** Closes the socket with no word, as a closed tab does. */
  drop() {
    everyone.delete(this);
    clearInterval(this.timer);
    this.link?.close();
  }

  async playsOn() {
    const { tick } = this.guest.match;
    await until(() => this.guest.match.tick > tick + 5);
  }

  private async connect(code: string | null) {
    const { guest, spans } = this;
    const link = (this.link = await enterRoom(this.server, game.id, code));
    if (!everyone.has(this)) return link.close();
    this.code = link.code;
    let span;
    guest.use(link);
    link.listen({
      receive(bytes) {
        guest.receive(bytes);
        if (!guest.match) return;
        if (!span) spans.push((span = { first: guest.match.tick }));
        span.last = guest.match.tick;
      },
      closed: () => void this.reconnect(),
    });
  }

  private async reconnect() {
    this.guest.use(null);
    await sleep(200);
    if (everyone.has(this)) await this.connect(this.code).catch(() => this.reconnect());
  }
}

export async function startTogether(...players: Player[]) {
  const guests = players.map(({ guest }) => guest);
  const [leader, ...others] = guests;
  for (const guest of others) guest.note({ type: 'ready', ready: true });
  await until(() => leader.lobby.players.filter(({ ready }) => ready).length === others.length);
  leader.note({ type: 'start' });
  await until(() => guests.every(({ match }) => match));
  for (const guest of guests) guest.attend(true);
  await until(() => guests.every(({ match }) => match.tick > 5));
}

/** The value of one of a server's metrics. It must have been started with `--metrics-port`. */
export async function metric({ said }: { said: string }, name: string) {
  const text = await (await fetch(/http\S+metrics/.exec(said)[0])).text();
  return Number(new RegExp(`^${name} (.*)`, 'm').exec(text)[1]);
}
