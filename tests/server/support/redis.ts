/** A Redis of the test's own, on loopback. A Debian machine that has none gets it installed. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { installFromDebian } from '../../debian.ts';

const isInstalled = () => spawnSync('redis-server', ['--version']).status === 0;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** On the `port` of one that has stopped, it is that one restarted empty. */
export async function startRedis(port?: number) {
  if (!isInstalled()) installFromDebian('redis-server');
  if (!isInstalled()) throw new Error('This test needs redis-server on the PATH, and could not install it.');
  port ??= await freePort();
  const redis = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--dir',
    tmpdir(),
  ]);
  let said = '';
  await new Promise((resolve, reject) => {
    redis.stdout.on('data', (text) => /ready to accept/i.test((said += text)) && resolve(null));
    redis.on('exit', () => reject(new Error(`redis-server stopped: ${said}`)));
  });
  const ended = once(redis, 'exit');
  return { url: `redis://127.0.0.1:${port}`, port, stop: () => (redis.kill(), ended) };
}
