/** Rooms among several processes that share a Redis. */
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { game } from '../../src/games/northbound/game.ts';
import { enterRoom } from '../../src/net/room-client.ts';
import { startRedis } from './support/redis.ts';
import { freshDatabase } from './support/database.ts';
import { metric, Player, startTogether, until } from './support/players.ts';
import { serveBuilt } from './support/server.ts';

afterAll(Player.dropAll);

async function twoProcesses(database: string, onTestFinished) {
  const redis = await startRedis();
  const serve = () => serveBuilt(database, '--redis', redis.url, '--metrics-port', '0');
  const [one, two] = await Promise.all([serve(), serve()]);
  onTestFinished(() => Promise.all([one.stop('SIGKILL'), two.stop('SIGKILL'), redis.stop()]));
  const ann = await Player.enter('Ann', one.url);
  const bo = await Player.enter('Bo', two.url, ann.code);
  return { redis, one, two, ann, bo };
}

test.concurrent(
  'a room moves off a process that hangs, which then lets go of it',
  async ({ onTestFinished }) => {
    const { one, two, ann, bo } = await twoProcesses(await freshDatabase(), onTestFinished);
    await startTogether(ann, bo);
    const { runId, tick } = ann.guest.match;
    const late = await metric(one, 'holdout_room_late_ticks_total');
    one.child.kill('SIGSTOP');
    await sleep(400);
    one.child.kill('SIGCONT');
    await until(async () => (await metric(one, 'holdout_room_late_ticks_total')) > late);
    await until(() => ann.guest.match.tick > tick + 3 * game.ticksPerSecond);
    const counts = () => Promise.all([one, two].map((server) => metric(server, 'holdout_rooms')));
    expect(await counts()).toEqual([1, 0]);

    one.child.kill('SIGSTOP');
    const ask = () =>
      fetch(new URL(`rooms/${game.id}/${ann.code}`, two.url), { method: 'POST', redirect: 'manual' });
    await until(async () => (await sleep(250).then(ask)).ok);
    const { last } = ann.spans[0];
    one.child.kill('SIGCONT');
    await until(() => ann.spans[1] && bo.spans[1]);
    expect(ann.spans[0].last).toBe(last);
    expect(await counts()).toEqual([0, 1]);
    await ann.playsOn();
    expect([ann.guest.match, bo.guest.match]).toMatchObject([
      { runId, seat: 0 },
      { runId, seat: 1 },
    ]);
  },
);

// With no database, Redis alone says where a room is.
test.concurrent(
  'matches go on while Redis answers with errors, and are listed again when it restarts empty',
  async ({ onTestFinished }) => {
    const { redis, one, two, ann, bo } = await twoProcesses('none', onTestFinished);
    await startTogether(ann, bo);
    let logged = '';
    one.child.stderr.on('data', (text) => (logged += text));
    const health = async () => (await one.ask('GET', 'healthz')).body;

    const operator = new Redis(redis.url);
    await operator.config('SET', 'maxmemory', 1);
    operator.disconnect();
    bo.drop();
    await until(() => /"level":"error".*OOM.*Redis/.test(logged));
    expect(await health()).toEqual({ ok: false, away: ['redis'] });
    await ann.playsOn();

    await redis.stop();
    await expect(enterRoom(two.url, game.id, ann.code)).rejects.toMatchObject({ fault: 'busy' });
    const restarted = await startRedis(redis.port);
    onTestFinished(() => restarted.stop());
    await until(async () => (await two.ask('GET', 'healthz')).body.ok);
    const back = await Player.enter('Bo', two.url, ann.code);
    expect(back.guest.match).toMatchObject({ runId: ann.guest.match.runId, seat: 1 });
    expect(await health()).toEqual({ ok: true, away: [] });

    await one.stop();
    await expect(enterRoom(two.url, game.id, ann.code)).rejects.toMatchObject({ fault: 'no-room' });
  },
);
