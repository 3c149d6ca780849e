/** Opens the port, plain or with HTTPS. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { causeOf, codeOf, CommandError } from '../faults.ts';
import { readInput } from '../files.ts';

export const LOOPBACK = '127.0.0.1';
const MOST_PEM_BYTES = 1e6;

/**
 * A request that is not all in by then is cut off, so that a slow sender holds no memory for long. An idle connection
 * outlasts a load balancer's usual minute, or it would be closed just as a request is sent on it.
 */
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 120_000, keepAliveTimeout: 65_000 };

export async function serverFor({ cert, key }: { cert?: string; key?: string }): Promise<Server> {
  if (cert === undefined && key === undefined) return createServer(TIMEOUTS);
  if (cert === undefined || key === undefined) throw new CommandError('--cert and --key go together');
  const read = async (path: string): Promise<Buffer> => Buffer.from(await readInput(path, MOST_PEM_BYTES));
  const pair = { cert: await read(cert), key: await read(key) };
  try {
    return createSecureServer({ ...pair, ...TIMEOUTS });
  } catch (error) {
    throw new CommandError(
      `${cert} and ${key} should be a PEM certificate and its private key: ${causeOf(error)}`,
    );
  }
}

function listenFault(error: unknown, port: number, host: string, flag: string): string {
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return `port ${port} is in use, perhaps by another Holdout: stop that program, or choose another with ${flag}port`;
    case 'EACCES':
      return `this user may not open port ${port}: choose one above 1023 with ${flag}port`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${flag}host ${host} is not an address of this machine`;
    default:
      return `cannot listen on ${host}, port ${port}: ${causeOf(error)}`;
  }
}

/** `flag` begins the names of the two flags, for a fault to name. */
export async function listen(server: Server, port: number, host: string, flag = '--'): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new CommandError(listenFault(error, port, host, flag));
  }
  const bound = server.address();
  if (!bound || typeof bound !== 'object') throw new Error('The server has no port');
  return bound;
}
