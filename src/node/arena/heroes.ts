/** Enlisting and withdrawing. Whatever changes a hero first locks its player. */
import { randomBytes } from 'node:crypto';
import { MOST_HEROES } from '../../net/arena.ts';
import type { Entrant } from '../../sim/arena.ts';
import { checkNotBarred, lockPlayer } from '../boards/players.ts';
import type { Database } from '../database/tables.ts';
import { ApiError } from '../faults.ts';
import { firstSkill, inSeason, ratingOf, seasonOf, type Hero } from './ratings.ts';

export function newId(): string {
  return randomBytes(16).toString('hex');
}

/** With its line in the standings, which it has once it has fought and while it is enlisted. */
export async function store(db: Database, hero: Hero): Promise<void> {
  const { id, player, game, birth, ...changing } = hero;
  await db
    .insertInto('heroes')
    .values({ id, player, game, birth, ...changing })
    .onConflict((clash) => clash.column('id').doUpdateSet(changing))
    .execute();
  const { season, label, wins, losses } = hero;
  if (hero.card === null || wins + losses === 0) {
    await db.deleteFrom('standings').where('hero', '=', id).where('season', '=', season).execute();
    return;
  }
  const line = { label, wins, losses, rating: ratingOf(hero) };
  await db
    .insertInto('standings')
    .values({ hero: id, season, game, ...line })
    .onConflict((clash) => clash.columns(['hero', 'season']).doUpdateSet(line))
    .execute();
}

/** Enlists a hero, or replaces its card. Answers its id. */
export function enlist(
  database: Database,
  { player, game }: Pick<Hero, 'player' | 'game'>,
  { birth, worth, ...entrant }: Entrant,
  nowMs: number,
): Promise<string> {
  return database.transaction().execute(async (db) => {
    // The Arena shows heroes' names, and needs none of the player.
    await db
      .insertInto('players')
      .values({ id: player, name: '' })
      .onConflict((clash) => clash.column('id').doUpdateSet({ name: (row) => row.ref('players.name') }))
      .execute();
    await checkNotBarred(db, player);
    const own = await db
      .selectFrom('heroes')
      .selectAll()
      .where('player', '=', player)
      .where('game', '=', game)
      .where((hero) => hero('birth', '=', birth).or('card', 'is not', null))
      .execute();
    if (own.filter((hero) => hero.birth !== birth).length >= MOST_HEROES)
      throw new ApiError('too-many-heroes', `a key may have ${MOST_HEROES} heroes enlisted: withdraw one`);
    const known = own.find((hero) => hero.birth === birth);
    const before = known
      ? inSeason(known, nowMs)
      : {
          ...{ id: newId(), player, game, birth, worth, ...firstSkill(worth) },
          ...{ season: seasonOf(nowMs), wins: 0, losses: 0, idle: nowMs, due: nowMs },
        };
    await store(db, {
      ...before,
      ...{ card: JSON.stringify(entrant.card), label: JSON.stringify(entrant.label), worth, seen: nowMs },
      // A hero that has grown meets its new equals at once.
      mu: before.mu + worth - before.worth,
      due: before.due ?? nowMs,
    });
    return before.id;
  });
}

/** The rating stays, so that enlisting again escapes no loss. */
export function withdraw(database: Database, player: string, id: string, nowMs: number): Promise<void> {
  return database.transaction().execute(async (db) => {
    await lockPlayer(db, player);
    const hero = await db
      .selectFrom('heroes')
      .selectAll()
      .where('id', '=', id)
      .where('player', '=', player)
      .executeTakeFirst();
    if (!hero) throw new ApiError('not-found', 'this key has no such hero');
    await store(db, { ...inSeason(hero, nowMs), card: null, due: null });
  });
}
