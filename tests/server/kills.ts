/**
 * `npm run kills:server [-- sqlite|postgres]`: kills the server 50 times while runs pour in, and then
 * looks for every score that it confirmed.
 */
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { freshDatabase } from './support/database.ts';
import { startPostgres } from './support/postgres.ts';
import { fileOf, personsRun } from './support/runs.ts';
import { serveBuilt } from './support/server.ts';

const KILLS = 50;
const SENDERS = 8;
const MOST_CONFIRMED_A_LIFE = 12;
const FLAGS = ['--rooms', '0', '--limits', '1000', '--provers', '1'];

let lastSeed = 0;

/** Short, so that much of the server's time goes on writing. */
async function newRun() {
  const run = await personsRun({ seed: ++lastSeed, seconds: 6, setup: { mode: 'endless' } });
  return { name: `p${lastSeed}`, file: fileOf(run), score: run.summary().score };
}

/** A run that gets no answer goes back to the outbox, as on a device. Answers how many those were. */
async function liveOnce(database: string, outbox, confirmed) {
  while (outbox.length < MOST_CONFIRMED_A_LIFE + 2 * SENDERS) outbox.push(await newRun());
  const server = await serveBuilt(database, ...FLAGS);
  const fatal = confirmed.length + 1 + randomInt(MOST_CONFIRMED_A_LIFE);
  let cutOff = 0;
  async function send() {
    for (let run = outbox.shift(); run; run = server.child.killed ? null : outbox.shift()) {
      const answer = await server.send(run.name, run.file).catch(() => null);
      if (!answer) return void (outbox.push(run), cutOff++);
      assert.equal(answer.status, 200, answer.body.message);
      if (confirmed.push({ ...run, id: answer.body.run }) === fatal)
        void sleep(randomInt(10)).then(() => server.stop('SIGKILL'));
    }
  }
  await Promise.all(Array.from({ length: SENDERS }, send));
  await server.ended;
  assert.equal(server.child.signalCode, 'SIGKILL', 'the server ended by itself');
  return cutOff;
}

async function lostOf(database: string, confirmed) {
  const server = await serveBuilt(database, ...FLAGS);
  const { pages, total } = await server.board('last-wave/endless');
  const entries = [];
  for (let page = 1; page <= pages; page++)
    entries.push(...(await server.board(`last-wave/endless?page=${page}`)).entries);
  assert.equal(new Set(entries.map(({ run }) => run)).size, total, 'the total is not the number of entries');
  for (const { rank, score } of entries)
    assert.equal(rank, 1 + entries.filter((other) => other.score > score).length, 'a rank is wrong');
  const lost = [];
  for (const { name, score, id } of confirmed) {
    const served = await fetch(new URL(`api/runs/${id}`, server.url));
    const isListed = entries.some(
      (entry) => entry.run === id && entry.name === name && entry.score === score,
    );
    if (!isListed || !served.ok || readReplayFile(await served.text()).result.score !== score) lost.push(id);
  }
  await server.stop();
  return lost.length;
}

async function tryOn(kind: string, database: string) {
  const [outbox, confirmed] = [[], []];
  let cutOff = 0;
  for (let kill = 1; kill <= KILLS; kill++) {
    cutOff += await liveOnce(database, outbox, confirmed);
    if (kill % 10 === 0) console.error(`${kind}: ${kill} kills`);
  }
  const lost = await lostOf(database, confirmed);
  console.log(
    `${kind}: ${KILLS} kills cut off ${cutOff} requests; of ${confirmed.length} confirmed scores, ${lost} lost`,
  );
  if (lost > 0) process.exitCode = 1;
}

const [only] = process.argv.slice(2);
assert([undefined, 'sqlite', 'postgres'].includes(only), 'give sqlite, postgres, or nothing for both');
if (only !== 'postgres') await tryOn('SQLite', await freshDatabase(''));
if (only !== 'sqlite') {
  const postgres = await startPostgres();
  await tryOn('PostgreSQL', postgres.url).finally(postgres.remove);
}
