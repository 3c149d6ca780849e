/** The figures here are those that docs/server.md states. */
import { beforeAll, expect, test } from 'vitest';
import { Limits } from '../../src/node/hosting/limits.ts';
import { freshDatabase } from './support/database.ts';
import { begin, held } from './support/requests.ts';
import { useServers } from './support/serving.ts';

const { holdout, serve } = useServers();
let proxied, direct;
let players = 0;

const from = (address: string) => ({ 'X-Forwarded-For': address });

function rename(server, address: string, as = `player${++players}`) {
  return server.ask('PUT', 'api/player', { as, body: { name: 'Ada' }, headers: from(address) });
}

/** How many are let through before the first refusal, which must be a clear one. */
async function allowed(ask: (count: number) => Promise<{ status; headers; body }>, cause: RegExp) {
  for (let count = 0; count < 200; count++) {
    const { status, headers, body } = await ask(count);
    if (status === 200) continue;
    expect({ status, ...body }).toEqual({
      status: 429,
      fault: 'too-many',
      message: expect.stringMatching(cause),
    });
    expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
    return count;
  }
}

beforeAll(async () => {
  const flags = ['--database', await freshDatabase(), '--rooms', '0'];
  [proxied, direct] = await Promise.all([
    serve(...flags, '--trust-proxy', 'loopback', '--proof-seconds', '1'),
    serve(...flags),
  ]);
});

test('a key may write 20 times a minute, from whatever addresses', async () => {
  expect(await allowed((count) => rename(proxied, `192.0.2.${count}`, 'Ada'), /this key/)).toBe(20);
  expect((await rename(proxied, '192.0.2.20')).status).toBe(200);
});

test('behind a trusted proxy an address may write 120 times, whatever it claims to be, and others are not held up', async () => {
  const claiming = (count) => rename(proxied, `203.0.113.${count}, 198.51.100.1`);
  expect(await allowed(claiming, /this address/)).toBe(120);
  expect((await rename(proxied, '198.51.100.2')).status).toBe(200);
  const reading = { headers: from('198.51.100.1') };
  expect((await proxied.ask('GET', 'api/boards/last-wave/tour', reading)).status).toBe(200);
});

test('an untrusted proxy’s header is not believed, and the log says so once', async () => {
  expect(await allowed((count) => rename(direct, `203.0.113.${count}`), /this address/)).toBe(120);
  expect((await fetch(direct.url)).status).toBe(200);
  expect((await direct.stop()).err.match(/--trust-proxy/g)).toHaveLength(1);
});

test('an address may have 32 writes in hand, and is let in again as they end', async () => {
  const options = () => ({ method: 'PUT', as: `player${++players}`, headers: from('198.51.100.3') });
  const slow = [];
  while (slow.length < 32) slow.push(await held(new URL('api/player', proxied.url), options()));
  expect((await rename(proxied, '198.51.100.3')).body.message).toMatch(/at once/);
  for (const { request } of slow) request.end('{"name":"Ada"}');
  for (const { answer } of slow) expect((await answer).status).toBe(200);
  expect((await rename(proxied, '198.51.100.3')).status).toBe(200);
});

test.each([
  ['POST', 'api/runs', 8_000_000],
  ['PUT', 'api/player', 1000],
])(
  '%s %s refuses more than %d bytes before the body has ended, declared or chunked',
  async (method, path, most) => {
    const url = new URL(path, proxied.url);
    const declared = begin(url, { method, as: 'Bo', headers: { 'Content-Length': most + 1 } });
    const chunked = begin(url, { method, as: 'Bo', headers: { Connection: 'keep-alive' } });
    chunked.request.write(Buffer.alloc(most + 1));
    for (const { request, answer } of [declared, chunked]) {
      const body = { fault: 'too-large', message: expect.stringContaining(`${most} bytes`) };
      expect(await answer).toMatchObject({ status: 413, body });
      request.destroy();
    }
  },
);

test('a proof that never ends is cut off, the server answers meanwhile, and the next proof gets a thread', async () => {
  // No known run is slow enough to count on, so the prover is a stand-in.
  holdout.write(
    'build/cli/prover.js',
    `export default ({ input }) => {
      while (Buffer.from(input.body).includes('endless'));
      return { fault: 'unreadable', message: 'heard' };
    }`,
  );
  const sending = proxied.send('Cy', 'endless');
  const first = await Promise.race([sending, proxied.ask('GET', 'healthz')]);
  expect(first.body).toEqual({ ok: true, away: [] });
  expect((await sending).body).toEqual({ fault: 'too-slow', message: 'playing it takes more than 1 s' });
  const next = async () => (await proxied.send(`player${++players}`, 'short')).body.message;
  await expect.poll(next, { timeout: 60_000 }).toBe('heard');
});

test('an address may ask 1,200 times a minute and use 60 s of proving, times the factor', async () => {
  const limits = new Limits([], 2);
  await limits.spend('requests', 'a', 2400);
  await expect(limits.spend('requests', 'a')).rejects.toMatchObject({ fault: 'too-many' });
  for (let run = 0; run < 240; run++) await limits.charge('provingMs', 'a', 500);
  await limits.spend('provingMs', 'a', 0);
  await limits.charge('provingMs', 'a', 1);
  await expect(limits.spend('provingMs', 'a', 0)).rejects.toMatchObject({ fault: 'too-many' });
});

test.each([
  ['2001:db8:1:2::1', '[2001:db8:1:2:ffff::9]:443', true],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['192.0.2.1', '192.0.2.1:5000', true],
  ['192.0.2.1', '192.0.2.2', false],
])('%s and %s count as one address: %s', (one, other, same) => {
  const limits = new Limits(['loopback'], 1);
  const addressOf = (address) =>
    limits.addressOf({ headers: { 'x-forwarded-for': address }, socket: { remoteAddress: '127.0.0.1' } });
  expect(addressOf(one) === addressOf(other)).toBe(same);
});
