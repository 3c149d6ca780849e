import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { APP_FOLDER, appFiles } from '../app-files.ts';
import { CommandError } from '../faults.ts';
import { addRoomFlags, startRooms, type RoomFlags } from '../rooms/flags.ts';
import type { RoomDoor } from '../rooms/rooms.ts';
import { causeOf, codeOf, print } from '../terminal.ts';
import { name, wholeNumber } from '../values.ts';

interface ServeFlags extends RoomFlags {
  port: number;
  host: string;
}

/** A browser keeps saves by address, so a busy port is refused: another would seem to have lost them. */
const USUAL_PORT = 4653;
const LOOPBACK = '127.0.0.1';

const PLAIN_HTTP_NOTE =
  'Other devices can play there, but a browser installs the app and keeps it offline only over HTTPS.';

function listenFault(error: unknown, { port, host }: ServeFlags): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `port ${port} is in use, perhaps by another Holdout: stop that program, or choose another with --port`;
    case 'EACCES':
      return `this user may not open port ${port}: choose one above 1023 with --port`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this machine`;
    default:
      return `cannot listen on ${host}, port ${port}: ${causeOf(error)}`;
  }
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

function announcement({ address, port }: AddressInfo): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const lines = [`Holdout is at ${urlOf(everywhere ? LOOPBACK : address, port)} (Ctrl+C stops it)`];
  for (const card of everywhere ? Object.values(networkInterfaces()).flat() : []) {
    if (card?.family === 'IPv4' && !card.internal)
      lines.push(`On your network: ${urlOf(card.address, port)}`);
  }
  const local = address.startsWith('127.') || address === '::1';
  return local ? lines : [...lines, PLAIN_HTTP_NOTE];
}

async function serve(flags: ServeFlags): Promise<void> {
  if (!existsSync(join(APP_FOLDER, 'index.html'))) {
    throw new CommandError(`the app is not built in ${APP_FOLDER}: "npm start" builds it and serves it`);
  }
  const files = appFiles(APP_FOLDER);
  let rooms: RoomDoor | null = null;
  const server = createServer((request, response) => rooms?.(request, response) || files(request, response));
  try {
    await once(server.listen(flags.port, flags.host), 'listening');
  } catch (error) {
    throw new CommandError(listenFault(error, flags));
  }
  const bound = server.address();
  if (!bound || typeof bound !== 'object') return;
  try {
    rooms = await startRooms(server, bound, flags);
  } catch (error) {
    server.close();
    throw error;
  }
  await print(announcement(bound).join('\n'));
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the app to a browser, and host online rooms')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65535), USUAL_PORT)
    .option('--host <host>', 'the address to listen on; 0.0.0.0 lets other devices in', name, LOOPBACK)
    .action(serve);
  addRoomFlags(command);
}
