/** One hero's turn to fight. Any number of processes may try at once: the database decides whose duel counts. */
import { randomInt } from 'node:crypto';
import { DAYS_KEPT, HOURS_BETWEEN_DUELS } from '../../net/arena.ts';
import { DAY_MS } from '../../sim/daily.ts';
import { LARGEST_SEED } from '../../sim/schemas.ts';
import { lockPlayer } from '../boards/players.ts';
import type { Database } from '../database/tables.ts';
import { newId, store } from './heroes.ts';
import { afterDuel, inSeason, ratingOf, type Hero } from './ratings.ts';
import type { Pairing, DuelOutcome } from './referee.ts';
import { findRival, HOUR_MS, ready, rivalsOf } from './rivals.ts';

/** After finding nobody, or after its process died in the middle. */
const RETRY_MS = HOUR_MS / 2;

export type Referee = (pairing: Pairing) => Promise<DuelOutcome>;

async function record(
  db: Database,
  pair: [Hero, Hero],
  { won, play }: DuelOutcome,
  at: number,
): Promise<void> {
  const [first, second] = pair;
  const id = newId();
  const labels = `[${first.label},${second.label}]`;
  await db
    .insertInto('duels')
    .values({ id, at, one: first.player, other: second.player, labels, play: Buffer.from(play) })
    .execute();
  for (const [side, hero, rival, hasWon] of [
    [0, first, second, won],
    [1, second, first, !won],
  ] as const) {
    const after = afterDuel(hero, rival, hasWon);
    await store(db, { ...after, idle: at, due: at + HOURS_BETWEEN_DUELS * HOUR_MS });
    const change = ratingOf(after) - ratingOf(hero);
    await db
      .insertInto('results')
      .values({ hero: hero.id, duel: id, at, side, won: hasWon ? 1 : 0, change })
      .execute();
  }
}

/** The duel was fought with nothing locked, so it counts only if the two could still meet, with the same cards. */
function settle(
  database: Database,
  [hero, rival]: [Hero, Hero],
  outcome: DuelOutcome,
  nowMs: number,
): Promise<boolean> {
  return database.transaction().execute(async (db) => {
    // In one order, so that two duels cannot deadlock.
    for (const player of [hero.player, rival.player].sort()) await lockPlayer(db, player);
    const first = await ready(db, nowMs).where('id', '=', hero.id).executeTakeFirst();
    const second = await rivalsOf(db, hero, nowMs).where('id', '=', rival.id).executeTakeFirst();
    if (first?.card !== hero.card || second?.card !== rival.card) return false;
    await record(db, [inSeason(first, nowMs), inSeason(second, nowMs)], outcome, nowMs);
    return true;
  });
}

/** Fights one duel if the hero is due and has a rival, and answers whether it did. */
export async function takeTurn(db: Database, referee: Referee, id: string, nowMs: number): Promise<boolean> {
  const whileDue = db.updateTable('heroes').where('id', '=', id).where('due', '<=', nowMs);
  await whileDue
    .set({ due: null })
    .where('seen', '<', nowMs - DAYS_KEPT * DAY_MS)
    .execute();
  if (
    !(await whileDue
      .set({ due: nowMs + RETRY_MS })
      .returning('id')
      .executeTakeFirst())
  )
    return false;
  const hero = await ready(db, nowMs).where('id', '=', id).executeTakeFirst();
  const rival = hero && (await findRival(db, inSeason(hero, nowMs), nowMs));
  if (!hero?.card || !rival?.card) return false;
  const seed = randomInt(LARGEST_SEED + 1);
  const outcome = await referee({ game: hero.game, cards: [hero.card, rival.card], seed });
  return settle(db, [hero, rival], outcome, nowMs);
}
