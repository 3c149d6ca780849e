/** A host and its guests in one process, on a clock that moves when told, over links as bad as a test wants. */
import { Guest } from '../../src/engine/party/guest.ts';
import { PUMP_MS } from '../../src/engine/party/limits.ts';
import { MatchServer } from '../../src/engine/party/match-server.ts';
import { game } from '../../src/games/northbound/game.ts';
import { resolveTables } from '../../src/engine/tuning.ts';
import { serverOptions } from '../../src/node/rooms/server-options.ts';
import { readState } from '../../src/node/rooms/store.ts';
import { chance, seedRandom, uniform } from '../../src/sim/random.ts';

export { game };

/** Each way. Jitter reorders packets, since they leave more often than it varies. */
export const BAD = { delayMs: 150, jitterMs: 75, loss: 0.05, duplicates: 0.05 };
const PERFECT = { delayMs: 0, jitterMs: 0, loss: 0, duplicates: 0 };

/** A tuning under which the first wave comes at once, from close by, and its first blow fells the core. */
export const QUICK_DEFEAT = {
  waves: { firstAtSeconds: 1 },
  sites: { p1: { northMetres: 44 } },
  buildings: { core: { hp: 1 }, portal: { hp: 1 } },
  attack: { damage: 1 },
  special: { damage: 1 },
  hero: { hp: 1 },
};

/** One direction of a link. */
export class Wire {
  cut = false;
  readonly counts = { sent: 0, lost: 0, doubled: 0, reordered: 0 };
  /** The time and size of every packet sent. */
  readonly traffic: [ms: number, bytes: number][] = [];
  last: Uint8Array;
  private flying: { dueMs: number; number: number; bytes: Uint8Array }[] = [];
  private newest = 0;

  constructor(
    private readonly evening: { nowMs: number; random; weather: typeof BAD },
    readonly deliver: (bytes: Uint8Array) => void,
  ) {}

  readonly close = () => void (this.cut = true);

  readonly send = (bytes: Uint8Array) => {
    const { nowMs, random, weather } = this.evening;
    const number = ++this.counts.sent;
    this.traffic.push([nowMs, bytes.length]);
    this.last = bytes;
    if (this.cut || chance(random, weather.loss)) return void this.counts.lost++;
    const copies = chance(random, weather.duplicates) ? 2 : 1;
    this.counts.doubled += copies - 1;
    for (let copy = 0; copy < copies; copy++) {
      const dueMs = nowMs + weather.delayMs + uniform(random, -1, 1) * weather.jitterMs;
      this.flying.push({ dueMs, number, bytes });
    }
  };

  flush() {
    const due = this.flying.filter(({ dueMs }) => dueMs <= this.evening.nowMs);
    this.flying = this.flying.filter((packet) => !due.includes(packet));
    for (const { number, bytes } of due.sort((a, b) => a.dueMs - b.dueMs)) {
      if (number < this.newest) this.counts.reordered++;
      this.newest = Math.max(this.newest, number);
      this.deliver(bytes);
    }
  }

  /** The most bytes sent within any one second, with `extra` added to each packet. */
  busiestSecond(extra: number) {
    let [most, sum, first] = [0, 0, 0];
    for (const [ms, bytes] of this.traffic) {
      sum += bytes + extra;
      while (this.traffic[first][0] <= ms - 1000) sum -= this.traffic[first++][1] + extra;
      most = Math.max(most, sum);
    }
    return most;
  }
}

/** A bot that plays from a guest's snapshots, as a person does. */
export function botHands(guest: Guest, name: string, rules = game) {
  const { seed, setup } = JSON.parse(guest.match.start);
  const bot = rules.bots[name];
  const player = bot.start({ seed, seat: guest.match.seat, setup, tables: resolveTables(rules, setup) });
  let lookedTick = -Infinity;
  return ({ view, tick }) => {
    if (tick - lookedTick < bot.lookEveryTicks) return [];
    lookedTick = tick;
    return player.look(view, tick);
  };
}

/** A person's device: a guest, its link, and what its screen has been given. */
export class Person {
  guest: Guest;
  up: Wire;
  down: Wire;
  peer;
  snapshot;
  readonly sent = [];
  readonly events = [];
  /** Plays from the snapshots, as a person would. */
  hands: ((snapshot) => readonly unknown[]) | null = null;
  private queued = [];

  constructor(
    private readonly evening: Evening,
    readonly identity,
    edition: string,
  ) {
    this.guest = new Guest(evening.rules, edition, identity, evening.clock);
    this.connect();
  }

  get me() {
    return this.guest.lobby.players.find(({ id }) => id === this.guest.you);
  }

  connect() {
    const { server } = this.evening;
    this.down = new Wire(this.evening, (bytes) => this.guest.receive(bytes));
    const peer = (this.peer = server.connect({ send: this.down.send, close: () => this.cut() }));
    this.up = new Wire(this.evening, (bytes) => server.receive(peer, bytes));
    this.guest.use(this.up);
  }

  cut(isCut = true) {
    this.up.cut = this.down.cut = isCut;
  }

  leave() {
    this.guest.setAttention('left');
  }

  send(...commands) {
    this.queued.push(...commands);
  }

  playAs(name: string) {
    this.hands = botHands(this.guest, name, this.evening.rules);
  }

  beat() {
    this.down.flush();
    this.guest.pump();
    if (!this.guest.match) return;
    this.sent.push(...this.queued);
    const inputs = this.queued.splice(0).map((command) => ({ seat: this.guest.match.seat, command }));
    this.snapshot = this.guest.frame(inputs, this.snapshot?.view.entities.buffer ?? null);
    this.events.push(...this.snapshot.events);
    if (this.snapshot.outcome === 'running') this.send(...(this.hands?.(this.snapshot) ?? []));
  }
}

export const names = ({ guest }: Person) => guest.lobby.players.map(({ name }) => name);

export class Evening {
  nowMs = 0;
  readonly clock = { steadyMs: () => this.nowMs, wallMs: () => this.nowMs };
  readonly random;
  readonly rules;
  server: MatchServer;
  private readonly options;
  readonly edition: string;
  readonly people: Person[] = [];

  constructor(
    public weather = PERFECT,
    { setup = {}, seed = 1, ticksBetweenViews = 2, rules = game } = {},
  ) {
    this.rules = rules;
    this.random = seedRandom(seed, 9);
    const options = serverOptions(rules, setup, this.clock, () => seed);
    this.edition = options.edition;
    this.options = {
      ...options,
      ticksBetweenViews,
      onFault(error) {
        throw error;
      },
    };
    this.server = new MatchServer(this.options);
  }

  /** Puts a server that carries on from the `saved` text in this one's place. Every link is lost. */
  restart(saved: string) {
    for (const person of this.people) person.cut();
    this.server = MatchServer.restore(this.options, readState(saved));
  }

  get run() {
    return this.server.match.run;
  }

  async arrive(name: string, { token = `token-of-${name}`, colour = '', edition = this.edition } = {}) {
    const person = new Person(this, { token, name, colour }, edition);
    this.people.push(person);
    await this.until(() => person.guest.lobby || person.guest.refused);
    return person;
  }

  /** Seats these players, and starts. The run keeps its whole log, which a server does not. */
  async start(...names: string[]) {
    for (const name of names) await this.arrive(name);
    const people = this.people.filter(({ up, guest }) => !up.cut && !guest.refused);
    const [leader, ...others] = people;
    for (const { guest } of others) guest.note({ type: 'ready', ready: true });
    await this.until(() => leader.guest.lobby.players.filter(({ ready }) => ready).length === others.length);
    leader.guest.note({ type: 'start' });
    await this.until(() => people.every(({ guest }) => guest.match && !guest.match.record));
    this.run.log.forgetBefore = () => undefined;
    for (const { guest } of people) guest.attend(true);
    await this.until(() => people.every(({ guest }) => guest.lobby.phase === 'playing'));
    return people;
  }

  beat() {
    this.nowMs += PUMP_MS;
    for (const person of this.people) person.beat();
    for (const person of this.people) person.up.flush();
    this.server.pump();
  }

  pass(ms: number) {
    for (const endMs = this.nowMs + ms; this.nowMs < endMs;) this.beat();
  }

  async until(holds: () => unknown, mostSeconds = 20) {
    for (const endMs = this.nowMs + mostSeconds * 1000; !holds(); await null) {
      if (this.nowMs > endMs) throw new Error(`Still waiting after ${mostSeconds} s for ${holds}`);
      this.beat();
    }
  }

  /** What the host took from a seat's person, in order. */
  commandsOf(seat: number) {
    let isPerson = false;
    return this.run.log.slice(0).flatMap(([, from, command]) => {
      if (from !== seat) return [];
      if (command.type === 'join') isPerson = command.bot === null;
      return isPerson && command.type !== 'join' ? [command] : [];
    });
  }
}
