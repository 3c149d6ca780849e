/** One request to a server's `/api`. */
import * as v from 'valibot';
import { isIdOf } from '../sim/ids.ts';
import { FAULTS, type Fault } from './api.ts';

/** A server may queue a run behind others before it plays it. */
const TIMEOUT_MS = 120_000;
const READ_TIMEOUT_MS = 20_000;

/** A server's own faults, and those that are found on this side. */
export type ServerFault = Fault | 'offline' | 'unreachable' | 'no-server' | 'bad-address' | 'no-storage';

export class ServerError extends Error {
  override readonly name = 'ServerError';

  constructor(
    readonly fault: ServerFault,
    readonly retrySeconds = 0,
  ) {
    super(fault);
  }
}

export function faultIn(error: unknown): ServerFault {
  return error instanceof ServerError ? error.fault : 'broken';
}

export interface ApiRequest {
  method?: 'POST' | 'PUT' | 'DELETE';
  /** Sent as JSON. */
  body?: unknown;
  /** Its key is sent, and only ever to the server that it was made for. */
  identity?: { server: string; key: string } | null;
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A proxy may answer in the server's place, and a static host knows no `/api`. */
function faultOf(status: number, body: unknown): ServerFault {
  if (v.is(v.object({ fault: v.string() }), body)) {
    if (isIdOf(FAULTS, body.fault)) return body.fault;
    if (status < 429) return 'bad-request';
  }
  if (status === 413) return 'too-large';
  if (status === 429) return 'too-many';
  return status >= 500 && status !== 501 ? 'unreachable' : 'no-server';
}

function retrySecondsOf({ headers }: Response): number {
  const header = headers.get('Retry-After') ?? '';
  return /^\d+$/.test(header) ? Number(header) : Math.max(0, (Date.parse(header) - Date.now()) / 1000) || 0;
}

/** The answer's text. `path` follows `api/`. Throws a `ServerError`. */
export async function askForText(server: URL, path: string, request: ApiRequest = {}): Promise<string> {
  const { method = 'GET', body, identity } = request;
  const headers = new Headers();
  if (identity?.server === server.href) headers.set('Authorization', `Bearer ${identity.key}`);
  if (body !== undefined) headers.set('Content-Type', 'application/json');
  const { response, text } = await fetch(new URL(`api/${path}`, server), {
    ...{ method, headers, body: JSON.stringify(body) },
    // A redirect would take the body to a server that the player has not chosen.
    redirect: 'manual',
    signal: AbortSignal.timeout(method === 'GET' ? READ_TIMEOUT_MS : TIMEOUT_MS),
  })
    .then(async (answer) => ({ response: answer, text: await answer.text() }))
    .catch(() => {
      throw new ServerError(globalThis.navigator?.onLine === false ? 'offline' : 'unreachable');
    });
  if (response.ok && response.headers.get('Content-Type')?.includes('json')) return text;
  throw new ServerError(faultOf(response.status, jsonOf(text)), retrySecondsOf(response));
}

/** The answer, checked against `schema`. Throws a `ServerError`. */
export async function ask<Schema extends v.GenericSchema>(
  server: URL,
  path: string,
  schema: Schema,
  request?: ApiRequest,
): Promise<v.InferOutput<Schema>> {
  const answer = v.safeParse(schema, jsonOf(await askForText(server, path, request)));
  if (!answer.success) throw new ServerError('no-server');
  return answer.output;
}
