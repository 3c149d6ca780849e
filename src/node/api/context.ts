/** What every route needs of its request. */
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { DEVICE_KEY } from '../../net/api.ts';
import { isObject } from '../../sim/schemas.ts';
import { playerOf } from '../boards/players.ts';
import type { Database } from '../database/tables.ts';
import { ApiError } from '../faults.ts';
import type { Limits } from '../hosting/limits.ts';
import type { Provers } from './provers.ts';

export interface Env {
  Bindings: HttpBindings;
  /** `player` is set by `writes`. */
  Variables: { db: Database; provers: Provers; limits: Limits; address: string; player: string };
}

/** Null for a request with no key. */
export function playerIn({ req }: Context<Env>): string | null {
  const header = req.header('Authorization');
  // Any other scheme is a proxy's own.
  const key = /^Bearer\b *(.*)$/i.exec(header ?? '')?.[1];
  if (key === undefined) return null;
  if (!DEVICE_KEY.test(key))
    throw new ApiError('bad-key', 'a key is 16 to 256 letters, digits or characters of . _ ~ + / = -');
  return playerOf(key);
}

/** A sender that hangs up in the middle of a body is no fault of the server's or the database's. */
export function cutOff(error: unknown): never {
  throw error instanceof ApiError ? error : new ApiError('bad-request', 'the body was cut off');
}

/** Lets through a request that has a key, is within the limits on writing, and has at most this many bytes. */
export function writes(mostBytes: number): MiddlewareHandler<Env> {
  const limitBody = bodyLimit({
    maxSize: mostBytes,
    onError() {
      throw new ApiError('too-large', `the body may have at most ${mostBytes} bytes`);
    },
  });
  return async (context, next) => {
    const player = playerIn(context);
    if (!player) throw new ApiError('bad-key', 'send the device’s key, as Authorization: Bearer <key>');
    const { limits, address } = context.var;
    await limits.spend('keyWrites', player);
    await limits.spend('writes', address);
    context.set('player', player);
    // It reads a body of no stated length itself. A route's own errors never come back through `next`.
    return limits.holding(address, () => limitBody(context, next).catch(cutOff));
  };
}

export async function jsonIn({ req }: Context<Env>): Promise<Record<string, unknown>> {
  const body: unknown = await req.json().catch(() => null);
  if (!isObject(body)) throw new ApiError('bad-request', 'the body should be a JSON object');
  return body;
}
