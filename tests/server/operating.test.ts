import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../src/node/database/open.ts';
import { expectRefusal } from '../cli/installed.ts';
import { freshDatabase } from './support/database.ts';
import { held } from './support/requests.ts';
import { fileOf, personsRun } from './support/runs.ts';
import { keyOf } from './support/server.ts';
import { useServers } from './support/serving.ts';

const { holdout, serve } = useServers();
const database = await freshDatabase();
const newFile = async (seed: number) => fileOf(await personsRun({ seed, seconds: 5 }));
let server;

async function open(place: string) {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  return db;
}

test('it is healthy, and gives its metrics only on their own port', async () => {
  server = await serve('--database', database, '--metrics-port', '0');
  expect(await server.ask('GET', 'healthz')).toMatchObject({ status: 200, body: { ok: true, away: [] } });
  await server.send('Ada', await newFile(1));
  await server.ask('GET', `api/${keyOf('Ada')}`);
  const address = /Metrics are at (http:\/\/127\.0\.0\.1:\S+)/.exec(server.said)[1];
  const metrics = await (await fetch(address)).text();
  expect(metrics).toContain('holdout_request_seconds_count{route="POST /api/runs",result="ok"} 1');
  for (const line of ['result="not-found"} 1', 'holdout_proofs_waiting 0', 'process_cpu_seconds_total'])
    expect(metrics).toContain(line);
  expect(metrics).not.toContain('key-of');
  expect((await fetch(new URL('metrics', server.url))).status).toBe(404);
  expect((await fetch(new URL('/', address))).status).toBe(404);
});

test('a sender that hangs up in the middle of a run has made a bad request, with its length stated or not', async () => {
  for (const headers of [{}, { 'Content-Length': 1000 }]) {
    const { request, answer } = await held(new URL('api/runs', server.url), {
      method: 'POST',
      as: 'Cy',
      headers,
    });
    answer.catch(() => undefined);
    request.write('{"name":', () => request.destroy());
  }
  const address = /Metrics are at (\S+)/.exec(server.said)[1];
  await expect
    .poll(async () => (await fetch(`${address}?from=prometheus`)).text(), { timeout: 20_000 })
    .toContain('holdout_request_seconds_count{route="POST /api/runs",result="bad-request"} 2');
});

test('no table holds a key, as text or as bytes', async () => {
  const db = await open(database);
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  const values = rows.flat().flatMap((row) => Object.values(row));
  const stored = values.map((value) => (value?.byteLength ? Buffer.from(value) : value)).join();
  expect(stored).toContain('Ada');
  for (const encoding of ['utf8', 'hex', 'base64url'] as const)
    expect(stored).not.toContain(Buffer.from(keyOf('Ada')).toString(encoding));
});

test('while another program holds a player’s row the server answers others, and then makes the change', async () => {
  const db = await open(database);
  const rename = () => server.ask('PUT', 'api/player', { as: 'Ada', body: { name: 'Eve' } });
  let renaming;
  await db.transaction().execute(async (holding) => {
    await holding.updateTable('players').set({ name: 'Held' }).execute();
    renaming = rename();
    for (let times = 0; times < 3; times++) expect((await fetch(server.url)).status).toBe(200);
  });
  // A machine so busy that the hold outlasts the server's patience gets a refusal, and asks again.
  if ((await renaming).body.fault === 'database-away') await rename();
  expect((await server.board('last-wave/classic')).entries).toMatchObject([{ name: 'Eve' }]);
});

test('told to stop, it takes no new request, answers the one in hand, and ends well', async () => {
  const body = JSON.stringify({ name: 'Bo', replay: await newFile(2) });
  const options = { method: 'POST', as: 'Bo', headers: { Connection: 'keep-alive' } };
  const { request, answer } = await held(new URL('api/runs', server.url), options);
  const ended = server.stop();
  const isRefused = () => fetch(server.url).then(() => false, Boolean);
  await vi.waitUntil(isRefused, { timeout: 60_000, interval: 20 });
  request.end(body);
  expect(await answer).toMatchObject({ status: 200, headers: { connection: 'close' } });
  expect(await ended).toMatchObject({ status: 0, err: expect.not.stringContaining('"error"') });
  expect(await (await open(database)).selectFrom('entries').selectAll().execute()).toHaveLength(2);
});

test('a database that a newer Holdout has used is refused, and left whole', async () => {
  const db = await open(database);
  await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(db);
  expectRefusal(await holdout.run('serve', '--port', '0', '--database', database), /a newer Holdout/);
  expect(await db.selectFrom('entries').selectAll().execute()).toHaveLength(2);
});
