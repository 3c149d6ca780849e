/** Online rooms beside the app's files. Colyseus finds the rooms and carries their packets; it serves no page. */
import { LocalDriver, LocalPresence, matchMaker, Server as Colyseus } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { randomInt } from 'node:crypto';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { ROOM_CODE, ROOM_CODE_LENGTH, ROOM_CODE_SIGNS } from '../../net/room-address.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { matchRoomOf } from './match-room.ts';
import { connectRedis } from './redis.ts';

/** A larger WebSocket message closes its connection. */
const LARGEST_MESSAGE_BYTES = 4096;
const ROOM_REQUEST = new RegExp(`^/rooms/([\\w-]+)(?:/(${ROOM_CODE}))?$`);
const ROOM_SOCKET = new RegExp(`^/[\\w-]+/${ROOM_CODE}\\?sessionId=[\\w-]+$`);

export interface RoomOptions {
  games: readonly Game[];
  setup: JsonObject;
  mostRooms: number;
  /** `address` is where players reach this process, when another has sent them. */
  redis: { url: string; address: string } | null;
}

type Answer = [status: number, body: object];

/** Answers the request and returns true, if it is for the rooms. */
export type RoomDoor = (request: IncomingMessage, response: ServerResponse) => boolean;

async function freeCode(): Promise<string> {
  const sign = (): string => ROOM_CODE_SIGNS.charAt(randomInt(ROOM_CODE_SIGNS.length));
  const code = Array.from({ length: ROOM_CODE_LENGTH }, sign).join('');
  return (await matchMaker.getRoomById(code)) ? freeCode() : code;
}

async function reserve(game: string, code: string): Promise<Answer> {
  const room = await matchMaker.getRoomById(code);
  if (room?.name !== game) return [404, { fault: 'no-room' }];
  return room.locked ? [409, { fault: 'full' }] : [200, await matchMaker.reserveSeatFor(room, {})];
}

function acceptSockets(server: Server): WebSocketTransport {
  const isForRoom = ({ url = '' }: IncomingMessage): boolean => ROOM_SOCKET.test(url);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
  transport.attachToServer(server, { filter: isForRoom });
  server.on('upgrade', (request, socket) => isForRoom(request) || socket.destroy());
  return transport;
}

export async function openRooms(server: Server, options: RoomOptions): Promise<RoomDoor> {
  const { games, setup, mostRooms, redis } = options;
  // Colyseus would print a stack for each client that misbehaves.
  const quiet = (): void => undefined;
  const logger = { debug: quiet, error: quiet, info: quiet, trace: quiet, warn: quiet };
  const { presence, driver } = redis
    ? await connectRedis(redis.url)
    : { presence: new LocalPresence(), driver: new LocalDriver() };
  const colyseus = new Colyseus({
    presence,
    driver,
    logger,
    transport: acceptSockets(server),
    publicAddress: redis?.address,
    gracefullyShutdown: false,
    // A room runs in the process that was asked for it, so that each process keeps its own limit.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
  });
  for (const game of games) colyseus.define(game.id, matchRoomOf(game, setup));
  await matchMaker.accept();

  let opening = 0;
  async function open(game: string): Promise<Answer> {
    if (matchMaker.stats.local.roomCount + opening >= mostRooms) return [503, { fault: 'busy' }];
    opening++;
    try {
      return [200, await matchMaker.create(game, { code: await freeCode() })];
    } finally {
      opening--;
    }
  }

  async function answer(game: string, code: string | undefined): Promise<Answer> {
    if (!games.some(({ id }) => id === game)) return [404, { fault: 'version' }];
    return (code ? reserve(game, code) : open(game)).catch(() => [503, { fault: 'busy' }]);
  }

  return (request, response) => {
    const [, game, code] = ROOM_REQUEST.exec(request.url ?? '') ?? [];
    if (request.method !== 'POST' || game === undefined) return false;
    void answer(game, code).then(([status, body]) => {
      // Any copy of the app may ask: the answer holds nothing but a place in a room whose code it knows.
      const headers = { 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' };
      response
        .writeHead(status, { ...headers, 'Content-Type': 'application/json' })
        .end(JSON.stringify(body));
    });
    return true;
  };
}

/** Takes this process's rooms off the shared list, so that nobody is sent to them. */
export async function closeRooms(): Promise<void> {
  await matchMaker.gracefullyShutdown();
}
