/** The site that docs/server.md describes, from its own text: nginx with HTTPS, two processes, Redis and PostgreSQL. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '../e2e/support/fixtures.ts';
import { press } from '../e2e/support/menus.ts';
import { leadMarch, paste, seats, start, test } from '../e2e/support/party.ts';
import { freePort, startRedis } from './support/redis.ts';
import { makeCertificate } from './support/certificate.ts';
import { freshDatabase } from './support/database.ts';
import { startNginx } from './support/nginx.ts';
import { begin, whole } from './support/requests.ts';
import { fileOf, personsRun } from './support/runs.ts';
import { serveBuilt } from './support/server.ts';

const DOCS = readFileSync(join(import.meta.dirname, '../../docs/server.md'), 'utf8').split(
  '## Behind nginx',
)[1];
const stops: (() => unknown)[] = [];

test.use({ ignoreHTTPSErrors: true });
test.afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

async function startSite() {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-nginx-'));
  stops.push(() => rmSync(folder, { recursive: true }));
  const ca = readFileSync(makeCertificate(folder).cert);
  const redis = await startRedis();
  stops.push(redis.stop);
  const [front, one, two] = await Promise.all([freePort(), freePort(), freePort()]);
  const ours = {
    '/etc/letsencrypt/live/play.example.org': folder,
    'listen 443': `listen 127.0.0.1:${front}`,
    'play.example.org/': `127.0.0.1:${front}/`,
    'redis://127.0.0.1:6379': redis.url,
    ...{ 4001: one, 4002: two },
  };
  const block = (kind: string) =>
    DOCS.split(`\`\`\`${kind}\n`)[1]
      .split('```')[0]
      .replace(new RegExp(Object.keys(ours).join('|'), 'g'), (theirs) => ours[theirs]);

  expect(process.env.HOLDOUT_TEST_POSTGRES, '`npm run test:server` starts PostgreSQL').toBeDefined();
  const database = await freshDatabase();
  const commands = [...block('sh').matchAll(/^holdout serve (.*)/gm)];
  const servers = await Promise.all(commands.map(([, flags]) => serveBuilt(database, ...flags.split(' '))));
  stops.push(...servers.map((server) => () => server.stop()));
  stops.push((await startNginx(folder, block('nginx'))).stop);
  return { url: (path: string) => new URL(path, `https://127.0.0.1:${front}/`), ca, servers };
}

test('behind the docs’ nginx, two processes share boards and rooms, and limit by the real address', async ({
  phone,
}) => {
  const { url, ca, servers } = await startSite();
  const ask = (path: string, options = {}, body?: object) => whole(url(path), { ca, ...options }, body);
  const namesAt = async (prefix: string) =>
    (await ask(`${prefix}api/boards/last-wave/classic`)).body.entries.map(({ name }) => name).sort();

  await test.step('boards', async () => {
    const sending = Object.entries({ Ada: 'one/', Bo: 'two/' }).map(async ([name, prefix], seed) => {
      const replay = fileOf(await personsRun({ seed, seconds: 5 }));
      await ask(`${prefix}api/runs`, { method: 'POST', as: name }, { name, replay });
    });
    await Promise.all(sending);
    for (const prefix of ['', 'one/', 'two/']) expect(await namesAt(prefix)).toEqual(['Ada', 'Bo']);
    const large = begin(url('api/runs'), { ca, method: 'POST', headers: { 'Content-Length': 8_000_001 } });
    expect(await large.answer).toMatchObject({ status: 413, body: { fault: 'too-large' } });
    large.request.destroy();
  });

  await test.step('limits', async () => {
    const rename = async (localAddress: string, count: number) => {
      const headers = { 'X-Forwarded-For': `192.0.2.${count}` };
      const options = { method: 'PUT', as: `player${count}`, localAddress, headers };
      return (await ask('api/player', options, { name: 'Cy' })).status;
    };
    for (let count = 0; count < 120; count++) expect(await rename('127.0.0.2', count)).toBe(200);
    expect(await rename('127.0.0.2', 120)).toBe(429);
    // Some of these share its process.
    for (let other = 3; other < 12; other++) expect(await rename(`127.0.0.${other}`, 121)).toBe(200);
  });

  await test.step('a room', async () => {
    const pages = [await phone(), await phone()];
    const [leader, guest] = pages;
    await leader.goto(url('one/#/join/northbound').href);
    await guest.goto(url('two/#/join/northbound').href);
    await press(leader, 'Open a room');
    await leadMarch(leader);
    await paste(guest, 'Room code', await leader.locator('.lobby-code').innerText());
    await expect(seats(guest)).toHaveCount(2);
    await start(pages);
  });

  await test.step('with one process gone, the other answers every address', async () => {
    await servers[1].stop();
    for (let last = 3; last < 12; last++)
      expect((await ask('healthz', { localAddress: `127.0.0.${last}` })).body).toEqual({
        ok: true,
        away: [],
      });
  });
});
