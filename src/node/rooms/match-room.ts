/** A Colyseus room that carries one match's packets. It has no state of Colyseus's own. */
import { Room, type Client } from '@colyseus/core';
import { randomInt } from 'node:crypto';
import { PUMP_MS } from '../../engine/party/limits.ts';
import { MatchServer } from '../../engine/party/match-server.ts';
import type { Match } from '../../engine/party/match.ts';
import type { Peer } from '../../engine/party/peer.ts';
import { sharingOf } from '../../engine/party/sharing.ts';
import { PACKET } from '../../net/room-address.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { LARGEST_SEED } from '../../sim/schemas.ts';
import type { CountTicks } from './metrics.ts';
import { serverOptions } from './server-options.ts';
import { readState, writeState, type SavedRoom } from './store.ts';
import { ARRIVING_MS, DESERTED_MS, INTERRUPTED_MS, SAVE_MS, UNUSED_MS } from './timings.ts';

/** Far above what the match itself lets through: a client that sends this many is cut off. */
const MOST_MESSAGES_PER_SECOND = 1000;
/** A client that does not read is not sent more. */
const MOST_QUEUED_BYTES = 64 * 1024;
/** The longest that the news of a match's end waits for the database. */
const ENDING_MS = 1000;

const clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };

function isCloggedUp({ ref }: Client): boolean {
  return 'bufferedAmount' in ref && Number(ref.bufferedAmount) > MOST_QUEUED_BYTES;
}

/** What a room asks of its process. */
export interface RoomOwner {
  /** Settles once the rooms have been saved, or could not be. */
  save(): Promise<void>;
  /** Closes a room for good: nobody has come, or it has had a `fault`. */
  end(room: MatchRoom, fault?: unknown): void;
  countTicks: CountTicks;
}

export interface RoomOpening {
  code: string;
  saved?: SavedRoom;
}

export interface MatchRoom extends Room {
  readonly players: number;
  readonly isMatchOn: boolean;
  readonly isClosed: boolean;
  /** How long nobody has been in it, or null while somebody is there or on the way. */
  readonly abandonedMs: number | null;
  expectPlayer(): void;
  /** With no lease. Null once it has closed. */
  saved(): SavedRoom | null;
  /** It plays no further tick, and hangs up on its players. */
  close(): void;
}

export function matchRoomOf(game: Game, setup: JsonObject, owner: RoomOwner): new () => MatchRoom {
  const usual = serverOptions(game, setup, clock, () => randomInt(LARGEST_SEED));

  return class extends Room implements MatchRoom {
    isClosed = false;
    private readonly options = { ...usual, onFault: (error: unknown) => owner.end(this, error) };
    private server = new MatchServer(this.options);
    private readonly peers = new Map<Client, Peer>();
    private pumpedMs = clock.steadyMs();
    private occupiedMs = this.pumpedMs;
    private closesMs = this.pumpedMs + UNUSED_MS;
    private arrivesMs = this.pumpedMs + ARRIVING_MS;
    /** True while it is not known whether another process has taken the room. */
    private isInDoubt = false;
    /** The last match to end, and when its players may be told. */
    private ending: { match: Match; toldMs: number } | null = null;

    get players(): number {
      return this.server.players;
    }

    get isMatchOn(): boolean {
      return this.server.match?.record === null;
    }

    get abandonedMs(): number | null {
      const nowMs = clock.steadyMs();
      return this.players > 0 || nowMs < this.arrivesMs ? null : nowMs - this.occupiedMs;
    }

    override onCreate({ code, saved }: RoomOpening): void {
      this.roomId = code;
      // A player who comes back may need a connection before the old one is known to be dead.
      this.maxClients = 2 * sharingOf(game).mostSeats;
      this.maxMessagesPerSecond = MOST_MESSAGES_PER_SECOND;
      this.autoDispose = false;
      if (saved) {
        this.server = MatchServer.restore(this.options, readState(saved.state));
        this.closesMs += Math.min(DESERTED_MS, saved.expires - clock.wallMs());
      }
      this.onMessageBytes(PACKET, (client: Client, bytes: Uint8Array) => {
        const peer = this.peers.get(client);
        if (peer) this.guarded(() => this.server.receive(peer, bytes));
      });
      this.onMessage('*', () => undefined);
      this.setSimulationInterval(() => this.guarded(() => this.pump()), PUMP_MS);
    }

    override onJoin(client: Client): void {
      const send = (bytes: Uint8Array): void =>
        void (isCloggedUp(client) || this.isEndUnsaved() || client.sendBytes(PACKET, bytes));
      this.peers.set(client, this.server.connect({ send, close: () => client.leave() }));
    }

    override onLeave(client: Client): void {
      const peer = this.peers.get(client);
      if (peer) this.server.disconnect(peer);
      this.peers.delete(client);
    }

    expectPlayer(): void {
      this.arrivesMs = clock.steadyMs() + ARRIVING_MS;
    }

    saved(): SavedRoom | null {
      const expires = clock.wallMs() + (this.players > 0 ? INTERRUPTED_MS : this.closesMs - clock.steadyMs());
      const state = this.guarded(() => writeState(this.server.state()));
      return state
        ? { code: this.roomId, game: game.id, edition: usual.edition, leased: 0, expires, state }
        : null;
    }

    close(): void {
      this.isClosed = true;
      void this.disconnect();
    }

    private pump(): void {
      const [nowMs, { match }] = [clock.steadyMs(), this.server];
      const [gapMs, tick] = [nowMs - this.pumpedMs, match?.run.tick ?? 0];
      this.pumpedMs = nowMs;
      // A process that has stood still for this long may have lost its lease.
      if (gapMs > SAVE_MS) {
        this.isInDoubt = true;
        void owner.save().then(() => (this.isInDoubt = false));
      }
      if (!this.isInDoubt) this.server.pump();
      if (match && match.run.tick > tick) owner.countTicks(match.run.tick - tick, gapMs, game.ticksPerSecond);
      if (this.players > 0)
        [this.occupiedMs, this.closesMs, this.arrivesMs] = [nowMs, nowMs + DESERTED_MS, 0];
      else if (nowMs > this.closesMs) owner.end(this);
    }

    /** An end is saved before it is told, so that no kill makes players play to a second one. */
    private isEndUnsaved(): boolean {
      const { match } = this.server;
      if (!match?.record) return false;
      if (this.ending?.match !== match) {
        const ending = (this.ending = { match, toldMs: clock.steadyMs() + ENDING_MS });
        void owner.save().then(() => (ending.toldMs = 0));
      }
      return clock.steadyMs() < this.ending.toldMs;
    }

    /** A fault in one match must not end the others. */
    private guarded<Result>(work: () => Result): Result | null {
      try {
        return this.isClosed ? null : work();
      } catch (error) {
        owner.end(this, error);
        return null;
      }
    }
  };
}
