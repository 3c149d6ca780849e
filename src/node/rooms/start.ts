/** Turns the flags into running rooms. */
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import type { Game, JsonObject } from '../../sim/game.ts';
import { CommandError } from '../faults.ts';
import { hostOf, isEveryAddress } from '../hosting/announcement.ts';
import type { Services } from '../hosting/services.ts';
import { tuningFrom } from '../tuning.ts';
import type { RoomFlags } from './flags.ts';
import type { Rooms } from './rooms.ts';

function redisOf(flags: RoomFlags, bound: AddressInfo): { url: string; address: string } | null {
  const { redis: url } = flags;
  if (url === undefined && flags.publicAddress !== undefined)
    throw new CommandError('--public-address needs --redis');
  if (url === undefined) return null;
  // Checked here, since Commander would print the value, password and all.
  if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url))
    throw new CommandError('--redis should be an address such as redis://127.0.0.1:6379');
  if (flags.publicAddress === undefined && isEveryAddress(bound.address))
    throw new CommandError(
      'with --redis on every address, --public-address must say where players reach this process',
    );
  return { url, address: flags.publicAddress ?? hostOf(bound) };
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

  // Colyseus is large, and a server with no rooms does without it.
  const { openRooms } = await import('./rooms.ts');
  return openRooms(server, { games, setupOf, mostRooms: flags.rooms, redis, services });
}
