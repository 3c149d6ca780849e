import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { CommandError } from '../faults.ts';
import { causeOf, warn } from '../terminal.ts';

/** Throws a `CommandError` if Redis does not answer now. Later outages are waited out, and matches in play go on. */
export async function connectRedis(url: string): Promise<{ presence: RedisPresence; driver: RedisDriver }> {
  // The address may hold a password, so only its host is ever printed.
  const { host } = new URL(url);
  const client = new Redis(url, { lazyConnect: true, connectTimeout: 5000, maxRetriesPerRequest: null });
  let fault: unknown = null;
  client.on('error', (error) => (fault = error));
  try {
    await client.connect();
    await client.ping();
  } catch (error) {
    client.disconnect();
    throw new CommandError(`cannot use Redis at ${host}: ${causeOf(fault ?? error)}`);
  }
  const tellOfLoss = (): void => {
    warn(`lost Redis at ${host}: nobody can open or join a room until it is back`);
    client.once('ready', () => client.once('reconnecting', tellOfLoss));
  };
  client.once('reconnecting', tellOfLoss);
  return { presence: new RedisPresence(client), driver: new RedisDriver(client) };
}
