/** The link to an online room. It is loaded only when used. */
import { Client } from '@colyseus/sdk';
import * as v from 'valibot';
import type { Link } from '../engine/party/messages.ts';
import type { LinkListener } from '../engine/party/match-session.ts';
import { idsOf } from '../sim/ids.ts';
import { LinkFailure } from './relay.ts';
import { PACKET, ROOM_FAULTS, roomPath } from './room-address.ts';

const answerSchema = v.union([
  v.object({ fault: v.picklist(idsOf(ROOM_FAULTS)) }),
  v.object({
    name: v.string(),
    sessionId: v.string(),
    roomId: v.string(),
    processId: v.string(),
    publicAddress: v.optional(v.string()),
  }),
]);

export interface RoomLink extends Link {
  code: string;
  listen(listener: LinkListener): void;
}

/** With no code, it opens a new room. Throws a `LinkFailure`. */
export async function enterRoom(server: URL, game: string, code: string | null): Promise<RoomLink> {
  const answer: unknown = await fetch(new URL(roomPath(game, code), server), { method: 'POST' })
    .then((response) => response.json())
    .catch(() => null);
  if (!v.is(answerSchema, answer)) throw new LinkFailure('no-server');
  if ('fault' in answer) throw new LinkFailure(answer.fault);
  const room = await new Client(server.href).consumeSeatReservation(answer).catch(() => {
    throw new LinkFailure('no-server');
  });
  // A seat is won back by the player's token, the same over either link.
  room.reconnection.enabled = false;
  room.onMessage(PACKET, () => undefined);
  return {
    code: room.roomId,
    send: (bytes) => void (room.connection.isOpen && room.sendBytes(PACKET, bytes)),
    close: () => room.connection.close(),
    listen({ receive, closed }) {
      room.onMessage(PACKET, (bytes: unknown) => bytes instanceof Uint8Array && receive(bytes));
      room.onLeave(closed);
    },
  };
}
