/** A PostgreSQL of this file's own goes away under a running server. */
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/node/database/open.ts';
import { Player, startTogether, until } from './support/players.ts';
import { startPostgres } from './support/postgres.ts';
import { fileOf, personsRun } from './support/runs.ts';
import { useServers } from './support/serving.ts';

const { serve } = useServers();
const postgres = await startPostgres();
afterAll(postgres.remove);

test('a transaction that gets no answer is cut off, and no later one commits its first half', async () => {
  const db = await openDatabase(postgres.url);
  onTestFinished(() => db.destroy());
  const bar = (into, player: string) => into.insertInto('barred').values({ player }).execute();
  const stuck = db.transaction().execute(async (half) => {
    await bar(half, 'half');
    await sql`select pg_sleep(60)`.execute(half);
  });
  await expect(stuck).rejects.toThrow();
  await db.transaction().execute((next) => bar(next, 'whole'));
  expect(await db.selectFrom('barred').selectAll().execute()).toEqual([{ player: 'whole' }]);
});

test('while it is stopped the app and a room go on and the boards say why not; then all is back, with no restart', async () => {
  const server = await serve('--database', postgres.url);
  const [first, second] = await Promise.all(
    [1, 2].map(async (seed) => fileOf(await personsRun({ seed, seconds: 5 }))),
  );
  await server.send('Ada', first);
  const ann = await Player.enter('Ann', server.url);
  onTestFinished(Player.dropAll);
  await startTogether(ann);

  await postgres.stop();
  const refused = await server.send('Bo', second);
  expect(refused).toMatchObject({ status: 503, body: { fault: 'database-away' } });
  expect(refused.headers.get('Retry-After')).toBe('5');
  expect(await server.ask('GET', 'healthz')).toMatchObject({ status: 503, body: { away: ['database'] } });
  expect((await fetch(server.url)).status).toBe(200);
  // Long enough for the room to fail to save itself.
  const { tick } = ann.guest.match;
  await until(() => ann.guest.match.tick > tick + 60);

  await postgres.start();
  await until(async () => (await server.ask('GET', 'healthz')).status === 200);
  expect((await server.send('Bo', second)).status).toBe(200);
  expect((await server.board('last-wave/classic')).total).toBe(2);
  await ann.playsOn();
  expect(ann.spans).toHaveLength(1);
});
