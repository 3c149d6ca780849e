/** Online rooms beside the app's files. Colyseus gives out places and carries packets; it serves no page. */
import { LocalDriver, LocalPresence, matchMaker, Server as Colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { ROOM_CODE, ROOM_FAULTS } from '../../net/room-address.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { ApiError, causeOf } from '../faults.ts';
import type { Services } from '../hosting/services.ts';
import { RoomHost, type Answer } from './host.ts';
import { matchRoomOf } from './match-room.ts';
import { RoomList } from './redis.ts';

/** A larger WebSocket message closes its connection. */
const LARGEST_MESSAGE_BYTES = 4096;
const ROOM_REQUEST = new RegExp(`^/rooms/([\\w-]+)(?:/(${ROOM_CODE}))?$`);
const ROOM_SOCKET = new RegExp(`^/[\\w-]+/${ROOM_CODE}\\?sessionId=[\\w-]+$`);

export interface RoomOptions {
  games: readonly Game[];
  setupOf(game: Game): JsonObject;
  mostRooms: number;
  services: Services;
  /** `address` is where players reach this process, when another has sent them. */
  redis: { url: string; address: string } | null;
}

export interface Rooms {
  /** Answers the request and returns true, if it is for the rooms. */
  answers(request: IncomingMessage, response: ServerResponse): boolean;
  /** Saves this process's rooms, and lets go of them. */
  close(): Promise<void>;
}

function acceptSockets(server: Server): WebSocketTransport {
  const isForRoom = ({ url = '' }: IncomingMessage): boolean => ROOM_SOCKET.test(url);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  transport.attachToServer(server, { filter: isForRoom });
  server.on('upgrade', (request, socket) => isForRoom(request) || socket.destroy());
  return transport;
}

function reply(response: ServerResponse, answer: Answer): void {
  // Any copy of the app may ask: the answer holds nothing but a place in a room whose code it knows.
  response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Cache-Control', 'no-store');
  if ('elsewhere' in answer) {
    // With no scheme, since only the player knows whether a proxy gives HTTPS.
    const { host, pathname } = new URL(`ws://${answer.elsewhere}${response.req.url}`);
    response.writeHead(307, { Location: `//${host}${pathname}` }).end();
    return;
  }
  const status = 'fault' in answer ? ROOM_FAULTS[answer.fault] : 200;
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
}

export async function openRooms(server: Server, options: RoomOptions): Promise<Rooms> {
  const { games, setupOf, mostRooms, redis, services } = options;
  const { log, limits, checks } = services;
  const list = redis && (await RoomList.connect(redis.url, redis.address, log));
  if (list) checks.set('redis', () => list.check());
  const host = new RoomHost(services, mostRooms, list, redis?.address ?? null);
  // Colyseus would print a stack for each client that misbehaves.
  const quiet = (): void => undefined;
  const colyseus = new Colyseus({
    // It knows only this process. Its own use of Redis leaves errors unheard, and they end the process.
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    logger: { debug: quiet, error: quiet, info: quiet, trace: quiet, warn: quiet },
    transport: acceptSockets(server),
    publicAddress: redis?.address,
    gracefullyShutdown: false,
  });
  for (const game of games)
    colyseus.define(game.id, matchRoomOf(game, setupOf(game), host)).on('create', (room) => host.add(room));
  await matchMaker.accept();

  async function answer(request: IncomingMessage, id: string, code: string | undefined): Promise<Answer> {
    await limits.spend('rooms', limits.addressOf(request));
    const game = games.find((each) => each.id === id);
    if (!game) return { fault: 'version' };
    return code ? host.enter(game, code) : host.open(game);
  }

  const answers: Rooms['answers'] = (request, response) => {
    const [, game, code] = ROOM_REQUEST.exec(request.url ?? '') ?? [];
    if (request.method !== 'POST' || game === undefined) return false;
    const refuse = (error: unknown): Answer => {
      if (error instanceof ApiError) response.setHeader('Retry-After', String(error.retrySeconds));
      else log.warn({ cause: causeOf(error) }, 'a room request failed');
      return { fault: error instanceof ApiError ? 'too-many' : 'busy' };
    };
    void answer(request, game, code)
      .then((given) => reply(response, given))
      .catch((error: unknown) => reply(response, refuse(error)));
    return true;
  };
  return { answers, close: () => host.stop() };
}
