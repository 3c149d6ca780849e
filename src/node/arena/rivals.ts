/** Who may fight whom. */
import type { SelectQueryBuilder } from 'kysely';
import { randomInt } from 'node:crypto';
import { MOST_DUELS_A_DAY } from '../../net/arena.ts';
import { DAY_MS } from '../../sim/daily.ts';
import type { Database, Tables } from '../database/tables.ts';
import type { Hero } from './ratings.ts';

export const HOUR_MS = DAY_MS / 24;
/** How far apart in skill two may be. It widens while a hero finds nobody, since a server may have few. */
const REACH = { least: 150, perHour: 10, most: 400 };
/** The rival is drawn from so many of the nearest. */
const NEAREST = 3;

type Heroes = SelectQueryBuilder<Tables, 'heroes', Hero>;

/** Those that are enlisted, awake, and short of their day's duels. */
export function ready(db: Database, nowMs: number): Heroes {
  return db
    .selectFrom('heroes')
    .selectAll()
    .where('due', 'is not', null)
    .where(
      (hero) =>
        hero
          .selectFrom('results')
          .select(({ fn }) => fn.countAll().as('duels'))
          .whereRef('results.hero', '=', 'heroes.id')
          .where('at', '>', nowMs - DAY_MS),
      '<',
      MOST_DUELS_A_DAY,
    );
}

/** Not the player's own, nor this same hero under another key, nor any of a player whom they met within a day. */
export function rivalsOf(db: Database, { game, player, birth }: Hero, nowMs: number): Heroes {
  const lately = db.selectFrom('duels').where('at', '>', nowMs - DAY_MS);
  return ready(db, nowMs)
    .where('game', '=', game)
    .where('player', '!=', player)
    .where('birth', '!=', birth)
    .where('player', 'not in', lately.select('other').where('one', '=', player))
    .where('player', 'not in', lately.select('one').where('other', '=', player));
}

export async function findRival(db: Database, hero: Hero, nowMs: number): Promise<Hero | undefined> {
  const { mu } = hero;
  const reach = Math.min(REACH.most, REACH.least + (REACH.perHour * (nowMs - hero.idle)) / HOUR_MS);
  const rivals = rivalsOf(db, hero, nowMs).limit(NEAREST);
  const above = await rivals
    .where('mu', '>=', mu)
    .where('mu', '<=', mu + reach)
    .orderBy('mu')
    .execute();
  const below = await rivals
    .where('mu', '<', mu)
    .where('mu', '>=', mu - reach)
    .orderBy('mu', 'desc')
    .execute();
  const near = [...above, ...below].sort((a, b) => Math.abs(a.mu - mu) - Math.abs(b.mu - mu));
  return near[randomInt(Math.min(NEAREST, near.length) || 1)];
}
