/** The flags of `holdout serve` that concern online rooms. */
import { InvalidArgumentError, type Command } from 'commander';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { CommandError } from '../faults.ts';
import { tuningFrom } from '../tuning.ts';
import { name, wholeNumber } from '../values.ts';
import type { Services } from '../hosting/services.ts';
import type { Rooms } from './rooms.ts';

const USUAL_ROOMS = 50;
const MOST_ROOMS = 1000;

export interface RoomFlags {
  rooms: number;
  redis?: string;
  publicAddress?: string;
  tuning?: string;
}

function publicAddress(text: string): string {
  const address = text.replace(/^\w+:\/\//, '').replace(/\/$/, '');
  if (/^[^\s?#@/][^\s?#@]*$/.test(address) && URL.canParse(`http://${address}`)) return address;
  throw new InvalidArgumentError('It should be a host, with its port or path, such as play.example.org/one.');
}

export function addRoomFlags(command: Command): void {
  command
    .option(
      '--rooms <n>',
      'the most online rooms at once; 0 hosts none',
      wholeNumber(0, MOST_ROOMS),
      USUAL_ROOMS,
    )
    .option('--redis <url>', 'share the rooms with other processes that use this Redis', name)
    .option('--public-address <host>', 'with --redis: where players reach this very process', publicAddress)
    .option('--tuning <file>', 'JSON that replaces figures in the rooms of the game that it fits', name);
}

function redisOf(flags: RoomFlags, { address, port }: AddressInfo): { url: string; address: string } | null {
  const { redis: url } = flags;
  if (url === undefined && flags.publicAddress !== undefined)
    throw new CommandError('--public-address needs --redis');
  if (url === undefined) return null;
  // Checked here, since Commander would print the value, password and all.
  if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url))
    throw new CommandError('--redis should be an address such as redis://127.0.0.1:6379');
  if (flags.publicAddress === undefined && ['0.0.0.0', '::'].includes(address))
    throw new CommandError(
      'with --redis on every address, --public-address must say where players reach this process',
    );
  return { url, address: flags.publicAddress ?? `${isIPv6(address) ? `[${address}]` : address}:${port}` };
}

/** Null if the flags ask for no rooms. */
export async function startRooms(
  server: Server,
  bound: AddressInfo,
  flags: RoomFlags,
  services: Services,
): Promise<Rooms | null> {
  const redis = redisOf(flags, bound);
  if (flags.rooms === 0) return null;
  const games = (await Promise.all(GAME_IDS.map(loadGame))).filter(({ sharing }) => sharing);
  const tuned = flags.tuning === undefined ? null : await tuningFrom(games, flags.tuning);
  const setupOf = (game: Game): JsonObject => (tuned?.fitted.includes(game) ? { tuning: tuned.tuning } : {});

  // Colyseus is large, and no other command needs it.
  const { openRooms } = await import('./rooms.ts');
  return openRooms(server, { games, setupOf, mostRooms: flags.rooms, redis, services });
}
