/** The host's end of one link. It lets through each message once, in order, and at a bounded rate. */
import * as v from 'valibot';
import { RateLimit } from './rate-limit.ts';
import { ByteReader, unlessDamaged } from './bytes.ts';
import { DeltaReader } from './delta.ts';
import { FeedWriter } from './feed.ts';
import * as limits from './limits.ts';
import {
  guestPacketSchema,
  type Attention,
  type Identity,
  type ServerReport,
  type GuestPacket,
  type Link,
  type JoinRefusal,
} from './messages.ts';

/** Reports go this often even when no tick is played, so that silence always means a fault. */
const IDLE_GAP_MS = 120;

export class Peer {
  readonly feed: FeedWriter;
  refused: JoinRefusal | null = null;
  /** Known from its first packet, if its edition is the host's. */
  identity: Identity | null = null;
  attention: Attention = 'here';
  playing = 0;
  heard = 0;
  heardTick = 0;
  private serial = 0;
  private sentMs = -Infinity;
  private sentTick = 0;
  private lastSecond: { ms: number; bytes: number }[] = [];
  private readonly packets = new RateLimit(limits.GUEST_PACKETS_PER_SECOND);
  private readonly messages = new RateLimit(limits.GUEST_MESSAGES_PER_SECOND);
  private readonly bytes = new RateLimit(limits.FEED_BYTES_PER_SECOND, limits.FEED_BURST_BYTES);

  constructor(
    readonly link: Link,
    /** The host's own player, whose packets cross no network. */
    readonly isLocal: boolean,
    rowLength: number,
    /** When it was last heard from while it was welcome, or else when it connected. */
    public lastMs: number,
  ) {
    this.feed = new FeedWriter(rowLength);
  }

  /** Null for a packet that is too large, too soon, damaged, or no newer than the last. */
  read(bytes: Uint8Array, nowMs: number): GuestPacket | null {
    if (!this.packets.takeOne(nowMs) || bytes.length > limits.GUEST_PACKET_BYTES) return null;
    // Nothing else in another protocol's packet can be read, and the first byte of any answer tells it why.
    if (this.serial === 0 && bytes.length > 0 && bytes[0] !== limits.PROTOCOL) this.refused = 'version';
    const packet = unlessDamaged(() => new DeltaReader(new ByteReader(bytes)).value());
    if (this.refused || !v.is(guestPacketSchema, packet) || packet.serial <= this.serial) return null;
    this.serial = packet.serial;
    this.playing = packet.playing;
    this.attention = packet.attention;
    this.feed.confirm(packet.got);
    return packet;
  }

  /** The messages not taken before. Those beyond the allowance stay unconfirmed, and so come again. */
  take({ first, messages }: GuestPacket, nowMs: number): unknown[] {
    if (first > this.heard) return [];
    const taken = messages.slice(this.heard - first).filter(() => this.messages.takeOne(nowMs));
    this.heard += taken.length;
    return taken;
  }

  isDue(tick: number, ticksBetweenViews: number, nowMs: number): boolean {
    const hasNewView = tick - this.sentTick >= ticksBetweenViews;
    return (hasNewView || nowMs - this.sentMs >= IDLE_GAP_MS) && (this.isLocal || this.bytes.hasAny(nowMs));
  }

  send(report: ServerReport, entities: ArrayLike<number>, tick: number, nowMs: number): void {
    const packet = this.feed.write(report, entities);
    const bytes = packet.length + limits.CARRIAGE_BYTES;
    this.sentMs = nowMs;
    this.sentTick = tick;
    // A packet that is held back is as one that was lost: the next says it all again.
    if (!this.isLocal && !this.fitsInSecond(bytes, nowMs)) return;
    this.bytes.spend(bytes);
    this.link.send(packet);
  }

  /** Counts the bytes if they fit. A packet that no second could hold goes alone. */
  private fitsInSecond(bytes: number, nowMs: number): boolean {
    this.lastSecond = this.lastSecond.filter(({ ms }) => nowMs - ms < 1000);
    const total = this.lastSecond.reduce((sum, sent) => sum + sent.bytes, bytes);
    if (total > limits.FEED_MOST_BYTES_IN_A_SECOND && this.lastSecond.length > 0) return false;
    this.lastSecond.push({ ms: nowMs, bytes });
    return true;
  }
}
