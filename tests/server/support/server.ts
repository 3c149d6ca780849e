/** A running `holdout serve`, and requests to it. It needs no test runner. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { ending } from '../../cli/ending.ts';

const BUILT = join(import.meta.dirname, '../../..', manifest.bin.holdout);

export const keyOf = (name: string) => `key-of-${name}`.padEnd(32, '.');

function clientOf(url: URL) {
  async function ask(method: string, path: string, { as = '', body = undefined, headers = {} } = {}) {
    const response = await fetch(new URL(path, url), {
      method,
      headers: { ...(as && { Authorization: `Bearer ${keyOf(as)}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  return {
    ask,
    send: (name: string, replay: string) => ask('POST', 'api/runs', { as: name, body: { name, replay } }),
    board: async (path: string, as = '') => (await ask('GET', `api/boards/${path}`, { as })).body,
  };
}

/** Settles once the process has said where it listens. */
export async function serverIn(child: ChildProcess) {
  const ended = ending(child);
  const [said] = await Promise.race([
    once(child.stdout, 'data'),
    ended.then(({ err }) => Promise.reject(new Error(`The server ended: ${err}`))),
  ]);
  const url = new URL(/http\S+/.exec(said)[0]);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), ended);
  return { url, child, ended, stop, said: String(said), ...clientOf(url) };
}

/** The checkout's last build, with the whole app. A later `--port` overrules the free one. */
export function serveBuilt(database: string, ...flags: string[]) {
  const child = spawn(process.execPath, [BUILT, 'serve', '--port', '0', '--database', database, ...flags]);
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
  return serverIn(child);
}
