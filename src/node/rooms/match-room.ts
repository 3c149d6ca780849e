/** A Colyseus room that carries one match's packets. It has no state of Colyseus's own. */
import { Room, type Client } from '@colyseus/core';
import { randomInt } from 'node:crypto';
import { PUMP_MS } from '../../engine/party/limits.ts';
import { MatchServer, sharingOf } from '../../engine/party/match-server.ts';
import type { Peer } from '../../engine/party/peer.ts';
import { PACKET } from '../../net/room-address.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { LARGEST_SEED } from '../../sim/schemas.ts';
import { causeOf, warn } from '../terminal.ts';
import { serverOptions } from './server-options.ts';

/** How long a room waits with nobody in it: for its first player, and for players who have all dropped. */
const UNUSED_MS = 30_000;
const DESERTED_MS = 10 * 60_000;
/** Far above what the match itself lets through: a client that sends this many is cut off. */
const MOST_MESSAGES_PER_SECOND = 1000;
/** A client that does not read is not sent more. */
const MOST_QUEUED_BYTES = 64 * 1024;

function isCloggedUp({ ref }: Client): boolean {
  return 'bufferedAmount' in ref && Number(ref.bufferedAmount) > MOST_QUEUED_BYTES;
}

export function matchRoomOf(game: Game, setup: JsonObject): new () => Room {
  const clock = { steadyMs: () => performance.now(), wallMs: () => Date.now() };
  const options = serverOptions(game, setup, clock, () => randomInt(LARGEST_SEED));

  return class MatchRoom extends Room {
    private readonly server = new MatchServer({ ...options, onFault: (error) => this.fail(error) });
    private readonly peers = new Map<Client, Peer>();
    private closesMs = clock.steadyMs() + UNUSED_MS;
    private isClosing = false;

    override onCreate({ code }: { code: string }): void {
      this.roomId = code;
      // A player who comes back may need a connection before the old one is known to be dead.
      this.maxClients = 2 * sharingOf(game).mostSeats;
      this.maxMessagesPerSecond = MOST_MESSAGES_PER_SECOND;
      this.autoDispose = false;
      this.onMessageBytes(PACKET, (client: Client, bytes: Uint8Array) => {
        const peer = this.peers.get(client);
        if (peer) this.guarded(() => this.server.receive(peer, bytes));
      });
      this.onMessage('*', () => undefined);
      this.setSimulationInterval(() => this.guarded(() => this.pump()), PUMP_MS);
    }

    override onJoin(client: Client): void {
      const send = (bytes: Uint8Array): void => void (isCloggedUp(client) || client.sendBytes(PACKET, bytes));
      this.peers.set(client, this.server.connect({ send, close: () => client.leave() }));
    }

    override onLeave(client: Client): void {
      const peer = this.peers.get(client);
      if (peer) this.server.disconnect(peer);
      this.peers.delete(client);
    }

    private pump(): void {
      this.server.pump();
      if (this.server.hasPlayers) this.closesMs = clock.steadyMs() + DESERTED_MS;
      else if (clock.steadyMs() > this.closesMs) this.close();
    }

    /** A fault in one match must not end the others. */
    private guarded(work: () => void): void {
      try {
        if (!this.isClosing) work();
      } catch (error) {
        this.fail(error);
      }
    }

    private fail(error: unknown): void {
      warn(`a room was closed after a fault: ${causeOf(error)}`);
      this.close();
    }

    private close(): void {
      this.isClosing = true;
      void this.disconnect();
    }
  };
}
