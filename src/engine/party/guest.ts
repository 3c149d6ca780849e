/** One player's end of a shared match. The host's own player is a guest too, over a link in memory. */
import type { Game } from '../../sim/game.ts';
import { EntityPool } from '../entity-pool.ts';
import type { Clock } from '../host.ts';
import type { PlayerInput, Snapshot } from '../session.ts';
import { unlessDamaged } from './bytes.ts';
import { DeltaWriter } from './delta.ts';
import { FeedReader, type Delivery } from './feed.ts';
import * as limits from './limits.ts';
import { sharingOf } from './match.ts';
import type { Identity, Letter, Link, Note, Order, Round, Table, Turnaway } from './messages.ts';
import { Outbox } from './outbox.ts';
import { Playback } from './playback.ts';

/** Between letters: with something new to say, with orders still unconfirmed, and with nothing. */
const GAP_MS = { news: 15, repeat: 45, idle: 100 };

export class Guest {
  table: Table | null = null;
  you = 0;
  refused: Turnaway | null = null;
  private link: Link | null = null;
  private feed: FeedReader;
  private outbox = new Outbox();
  private playback: Playback | null = null;
  private readonly pool = new EntityPool();
  private playing = 0;
  private serial = 0;
  private hasNews = false;
  private sentMs = -Infinity;
  private heardMs = -Infinity;

  constructor(
    private readonly game: Game,
    private readonly edition: string,
    private readonly identity: Identity,
    private readonly clock: Clock,
  ) {
    this.feed = new FeedReader(sharingOf(game).rowLength);
  }

  get isInTouch(): boolean {
    return this.link !== null && this.clock.steadyMs() - this.heardMs < limits.SILENCE_MS;
  }

  /** The newest word of the match that this player has a seat in. */
  get round(): Round | null {
    return this.playback?.newest.round ?? null;
  }

  /** Orders that the last link left unconfirmed are never sent again: the host may have taken them. */
  use(link: Link | null): void {
    this.link = link;
    if (!link) return;
    this.feed = new FeedReader(sharingOf(this.game).rowLength);
    this.outbox = new Outbox();
    this.playback?.forgetOrders();
    this.refused = null;
    this.heardMs = -Infinity;
  }

  receive(bytes: Uint8Array): void {
    if (bytes.length === 0 || bytes.length > limits.HOST_PACKET_BYTES) return;
    if (this.feed.serial === 0 && bytes[0] !== limits.PROTOCOL) this.refused = 'version';
    const delivery = unlessDamaged(() => this.feed.read(bytes));
    if (delivery) this.take(delivery);
  }

  note(note: Note): void {
    this.outbox.add({ note }, null, this.clock.steadyMs());
    this.hasNews = true;
  }

  /** Says whether the player is at the controls. A bot holds the seat while they are not. */
  attend(attending: boolean): void {
    this.playing = attending ? (this.round?.number ?? 0) : 0;
    this.write();
  }

  /** Call it every `PUMP_MS`. */
  pump(): void {
    const quietMs = this.clock.steadyMs() - this.sentMs;
    const reason = this.hasNews ? 'news' : this.outbox.unheard.length > 0 ? 'repeat' : 'idle';
    if (quietMs >= GAP_MS[reason]) this.write();
  }

  /** Sends the commands, and says what to draw now. */
  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Omit<Snapshot, 'saving'> {
    const { playback, outbox, game } = this;
    if (!playback) throw new Error('No match is on');
    const nowMs = this.clock.steadyMs();
    for (const input of inputs) {
      const command = input.seat === this.round?.seat ? game.parseCommand(input.command) : null;
      if (command) outbox.add({ command }, command, nowMs);
      this.hasNews ||= command !== null;
    }
    this.pump();
    this.pool.giveBack(spare);
    const { frame, events, tickShare } = playback.show(nowMs);
    const { tick, heardTick, score, outcome, waiting, view } = frame.round;
    outbox.markShown(frame.heard);
    const isLive = this.isInTouch && this.table?.phase === 'playing';
    return {
      tick,
      tickShare,
      commands: frame.round.commands,
      score,
      outcome,
      waiting,
      runsWhileAway: false,
      catchUp: null,
      view: { ...view, entities: frame.rows.entities(this.pool.lend) },
      events,
      lead: isLive
        ? outbox.lead((tick - heardTick) / game.ticksPerSecond, nowMs)
        : { seconds: 0, held: [], commands: [] },
    };
  }

  private take({ bulletin, rows, events }: Delivery): void {
    this.heardMs = this.clock.steadyMs();
    if ('refused' in bulletin) {
      this.refused = bulletin.refused;
      return;
    }
    const { table, you, heard, round } = bulletin;
    this.table = table;
    this.you = you;
    this.outbox.confirm(heard);
    if (table.phase === 'lobby') this.outbox.markShown(heard);
    if (table.players.some(({ id, presence }) => id === you && presence !== 'here')) this.outbox.forgetHeld();
    if (!round) return;
    const frame = { round, rows, heard, events };
    if (round.start === this.round?.start) this.playback?.add(frame, this.heardMs);
    else this.playback = new Playback(frame, this.game.ticksPerSecond);
  }

  private write(): void {
    if (!this.link || this.refused) return;
    this.serial++;
    const orders = this.outbox.unheard.slice(0, limits.ORDERS_PER_PACKET);
    let packet = this.packetOf(orders);
    while (packet.length > limits.GUEST_PACKET_BYTES && orders.pop()) packet = this.packetOf(orders);
    this.hasNews = false;
    this.sentMs = this.clock.steadyMs();
    this.link.send(packet);
  }

  private packetOf(orders: Order[]): Uint8Array {
    const { serial, playing, feed } = this;
    const hello = feed.serial === 0 ? { edition: this.edition, ...this.identity } : null;
    const writer = new DeltaWriter();
    writer.value({
      serial,
      hello,
      got: feed.serial,
      playing,
      first: this.outbox.heard,
      orders,
    } satisfies Letter);
    return writer.packet(0);
  }
}
