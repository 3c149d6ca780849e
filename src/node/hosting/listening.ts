/** Opens the port, plain or with HTTPS, and says where it is. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { encodeQR } from 'qr';
import { CommandError } from '../faults.ts';
import { readInput } from '../files.ts';
import { causeOf, codeOf } from '../terminal.ts';

export const LOOPBACK = '127.0.0.1';
const MOST_PEM_BYTES = 1e6;

/**
 * A request that is not all in by then is cut off, so that a slow sender holds no memory for long. An idle connection
 * outlasts a load balancer's usual minute, or it would be closed just as a request is sent on it.
 */
const PATIENCE = { headersTimeout: 20_000, requestTimeout: 120_000, keepAliveTimeout: 65_000 };

const PLAIN_HTTP_NOTE =
  'Other devices can play there, but a browser installs the app and keeps it offline only over HTTPS.';

export async function serverFor({ cert, key }: { cert?: string; key?: string }): Promise<Server> {
  if (cert === undefined && key === undefined) return createServer(PATIENCE);
  if (cert === undefined || key === undefined) throw new CommandError('--cert and --key go together');
  const read = async (path: string): Promise<Buffer> => Buffer.from(await readInput(path, MOST_PEM_BYTES));
  const pair = { cert: await read(cert), key: await read(key) };
  try {
    return createSecureServer({ ...pair, ...PATIENCE });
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

export function urlOf(address: string, port: number, isSecure = false): string {
  return `${isSecure ? 'https' : 'http'}://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

function networkAddresses(): string[] {
  const cards = Object.values(networkInterfaces()).flat();
  return cards.flatMap((card) => (card?.family === 'IPv4' && !card.internal ? card.address : []));
}

export function announcement(
  { address, port }: AddressInfo,
  isSecure: boolean,
  others = networkAddresses,
): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const own = urlOf(everywhere ? LOOPBACK : address, port, isSecure);
  const lines = [`Holdout is at ${own} (Ctrl+C stops it)`];
  if (address.startsWith('127.') || address === '::1') return lines;
  const urls = everywhere ? others().map((other) => urlOf(other, port, isSecure)) : [];
  lines.push(...urls.map((url) => `On your network: ${url}`));
  const forPhones = everywhere ? urls[0] : own;
  if (forPhones) lines.push(encodeQR(forPhones, 'ascii', { ecc: 'low' }).trimEnd());
  return isSecure ? lines : [...lines, PLAIN_HTTP_NOTE];
}
