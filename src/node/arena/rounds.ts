/** Every process makes a round twice a minute: it fights the duels that are due, and forgets what is old. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Counter } from 'prom-client';
import { DAYS_KEPT } from '../../net/arena.ts';
import { DAY_MS } from '../../sim/daily.ts';
import type { Database } from '../database/tables.ts';
import { repeat } from '../hosting/repeat.ts';
import type { Services } from '../hosting/services.ts';
import { causeOf } from '../faults.ts';
import { takeTurn, type Referee } from './duels.ts';
import { seasonOf } from './ratings.ts';

const ROUND_MS = 30_000;
const BATCH = 50;
/** Longer than the last season is shown. */
const DAYS_TO_FORGET_A_HERO = 3 * DAYS_KEPT + 3;

async function forget(db: Database, nowMs: number): Promise<void> {
  for (const table of ['duels', 'results'] as const)
    await db
      .deleteFrom(table)
      .where('at', '<', nowMs - DAYS_KEPT * DAY_MS)
      .execute();
  await db.deleteFrom('standings').where('season', '<', seasonOf(nowMs, -1)).execute();
  await db
    .deleteFrom('heroes')
    .where('due', 'is', null)
    .where('seen', '<', nowMs - DAYS_TO_FORGET_A_HERO * DAY_MS)
    .execute();
}

/** Answers how many duels it fought. */
export async function makeRound(
  db: Database,
  referee: Referee,
  now: () => number,
  signal?: AbortSignal,
): Promise<number> {
  const waiting = db.selectFrom('heroes').select('id').where('due', '<=', now()).orderBy('due').limit(BATCH);
  let duels = 0;
  for (let due = await waiting.execute(); due.length > 0; due = await waiting.execute()) {
    for (const { id } of due) {
      if (signal?.aborted) return duels;
      duels += Number(await takeTurn(db, referee, id, now()));
      // SQLite answers without ever leaving the thread, which the rooms need too.
      await sleep();
    }
  }
  await forget(db, now());
  return duels;
}

/** Answers a function that stops them, after the duel in hand. */
export function startRounds({ database, log, metrics }: Services, referee: Referee): () => Promise<void> {
  const fought = new Counter({
    name: 'holdout_arena_duels_total',
    help: 'Duels fought in this process’s rounds',
    registers: [metrics],
  });
  return repeat(
    ROUND_MS,
    async (signal) => database && fought.inc(await makeRound(database, referee, Date.now, signal)),
    (error) => log.warn({ cause: causeOf(error) }, 'a round of the Arena was cut short'),
  );
}
