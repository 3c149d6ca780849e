/** One player's end of a shared match. The host's own player is a guest too, over a link in memory. */
import type { Game } from '../../sim/game.ts';
import { EntityPool } from '../entity-pool.ts';
import type { Clock } from '../ticker.ts';
import type { PlayerInput, Snapshot } from '../session.ts';
import { unlessDamaged } from './bytes.ts';
import { DeltaWriter } from './delta.ts';
import { FeedReader, type Delivery } from './feed.ts';
import * as limits from './limits.ts';
import type {
  Attention,
  Identity,
  GuestPacket,
  Link,
  LobbyRequest,
  GuestMessage,
  MatchView,
  LobbyState,
  JoinRefusal,
} from './messages.ts';
import { Playback } from './playback.ts';
import { SendQueue } from './send-queue.ts';
import { sharingOf } from './sharing.ts';

/** Between packets: with something new to say, with messages still unconfirmed, and with nothing. */
const GAP_MS = { news: 15, repeat: 45, idle: 100 };

export class Guest {
  lobby: LobbyState | null = null;
  you = 0;
  /** False once the host has no match to show this player, whose seat may have gone to another. */
  isSeated = false;
  refused: JoinRefusal | null = null;
  private link: Link | null = null;
  private feed: FeedReader;
  private queue = new SendQueue();
  private playback: Playback | null = null;
  private readonly pool = new EntityPool();
  private playing = 0;
  private attention: Attention = 'here';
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
  get match(): MatchView | null {
    return this.playback?.newest.match ?? null;
  }

  /** Messages that the last link left unconfirmed are never sent again: the host may have taken them. */
  use(link: Link | null): void {
    this.link = link;
    if (!link) return;
    this.feed = new FeedReader(sharingOf(this.game).rowLength);
    this.queue = new SendQueue();
    this.playback?.forgetMessages();
    this.refused = null;
    this.heardMs = -Infinity;
  }

  receive(bytes: Uint8Array): void {
    if (bytes.length === 0 || bytes.length > limits.HOST_PACKET_BYTES) return;
    if (this.feed.serial === 0 && bytes[0] !== limits.PROTOCOL) this.refused = 'version';
    const delivery = unlessDamaged(() => this.feed.read(bytes));
    if (delivery) this.take(delivery);
  }

  note(note: LobbyRequest): void {
    this.queue.add({ note }, null, this.clock.steadyMs());
    this.hasNews = true;
  }

  /** Says whether the player is at the controls. A bot holds the seat while they are not. */
  attend(attending: boolean): void {
    this.playing = attending ? (this.match?.number ?? 0) : 0;
    this.write();
  }

  /** It goes at once: a page that is hidden or left may have no later chance. */
  setAttention(attention: Attention): void {
    this.attention = attention;
    this.write();
  }

  /** Call it every `PUMP_MS`. */
  pump(): void {
    const quietMs = this.clock.steadyMs() - this.sentMs;
    const reason = this.hasNews ? 'news' : this.queue.unheard.length > 0 ? 'repeat' : 'idle';
    if (quietMs >= GAP_MS[reason]) this.write();
  }

  /** Sends the commands, and says what to draw now. */
  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Omit<Snapshot, 'saving'> {
    const { playback, queue, game } = this;
    if (!playback) throw new Error('No match is on');
    const nowMs = this.clock.steadyMs();
    for (const input of inputs) {
      const command = input.seat === this.match?.seat ? game.parseCommand(input.command) : null;
      if (command) queue.add({ command }, command, nowMs);
      this.hasNews ||= command !== null;
    }
    this.pump();
    this.pool.giveBack(spare);
    const { frame, events, tickShare } = playback.show(nowMs);
    const { tick, heardTick, score, outcome, waiting, view } = frame.match;
    queue.markShown(frame.heard);
    const isLive = this.isInTouch && this.lobby?.phase === 'playing';
    return {
      tick,
      tickShare,
      commands: frame.match.commands,
      score,
      outcome,
      waiting,
      runsWhileAway: false,
      catchUp: null,
      view: { ...view, entities: frame.rows.entities(this.pool.lend) },
      events,
      ...(this.lobby?.phase !== 'lobby' && { names: this.lobby?.players.map(({ name }) => name) ?? [] }),
      lead: isLive
        ? queue.lead((tick - heardTick) / game.ticksPerSecond, nowMs)
        : { seconds: 0, held: [], commands: [] },
    };
  }

  private take({ report, rows, events }: Delivery): void {
    this.heardMs = this.clock.steadyMs();
    if ('refused' in report) {
      this.refused = report.refused;
      return;
    }
    const { lobby, you, heard, match } = report;
    this.lobby = lobby;
    this.you = you;
    this.isSeated = match !== null;
    this.queue.confirm(heard);
    if (lobby.phase === 'lobby' || !match) this.queue.markShown(heard);
    if (lobby.players.some(({ id, presence }) => id === you && presence !== 'here')) this.queue.forgetHeld();
    if (!match) return;
    const frame = { match, rows, heard, events };
    // A server that has restored its last save is behind what was shown.
    if (match.runId === this.match?.runId && match.tick >= this.match.tick)
      this.playback?.add(frame, this.heardMs);
    else this.playback = new Playback(frame, this.game.ticksPerSecond);
  }

  private write(): void {
    if (!this.link || this.refused) return;
    this.serial++;
    const messages = this.queue.unheard.slice(0, limits.MESSAGES_PER_PACKET);
    let packet = this.packetOf(messages);
    while (packet.length > limits.GUEST_PACKET_BYTES && messages.pop()) packet = this.packetOf(messages);
    this.hasNews = false;
    this.sentMs = this.clock.steadyMs();
    this.link.send(packet);
  }

  private packetOf(messages: GuestMessage[]): Uint8Array {
    const { serial, playing, feed } = this;
    const hello = feed.serial === 0 ? { edition: this.edition, ...this.identity } : null;
    const writer = new DeltaWriter();
    writer.value({
      serial,
      hello,
      got: feed.serial,
      playing,
      attention: this.attention,
      first: this.queue.heard,
      messages,
    } satisfies GuestPacket);
    return writer.packet(0);
  }
}
