/** What a player sees of an Arena. */
import { PAGE_LENGTH } from '../../net/api.ts';
import type { ArenaPage, DuelResult, EnlistedHero, SeasonTable, Standing } from '../../net/arena.ts';
import type { Database } from '../database/tables.ts';
import { inSeason, monthStart, ratingOf, seasonOf, type Hero } from './ratings.ts';
import { HOUR_MS } from './rivals.ts';

const PODIUM = 3;

async function tableOf(
  db: Database,
  game: string,
  season: string,
  player: string,
  length: number,
): Promise<SeasonTable> {
  const lines = db.selectFrom('standings').where('season', '=', season).where('game', '=', game);
  const countOf = async (some: typeof lines): Promise<number> =>
    Number((await some.select(({ fn }) => fn.countAll().as('lines')).executeTakeFirst())?.lines);
  const shown = lines.select(['hero', 'label', 'rating', 'wins', 'losses']).orderBy('rating', 'desc');
  const best = await shown.orderBy('hero', 'desc').limit(length).execute();
  const top = best.map((line) => ({
    ...line,
    label: JSON.parse(line.label),
    rank: 1 + best.findIndex(({ rating }) => rating === line.rating),
  }));
  const own: Standing[] = [];
  const heroes = db.selectFrom('heroes').select('id').where('player', '=', player);
  for (const line of await shown.where('hero', 'in', heroes).execute()) {
    const rank = 1 + (await countOf(lines.where('rating', '>', line.rating)));
    own.push({ ...line, label: JSON.parse(line.label), rank });
  }
  return { season, total: await countOf(lines), top, own };
}

async function resultsOf(db: Database, hero: string): Promise<DuelResult[]> {
  const rows = await db
    .selectFrom('results')
    .leftJoin('duels', 'duels.id', 'results.duel')
    .select(['duel', 'results.at as atMs', 'side', 'won', 'change', 'labels'])
    .where('hero', '=', hero)
    .orderBy('results.at', 'desc')
    .execute();
  return rows.map(({ labels, won, ...result }) => ({
    ...result,
    won: won === 1,
    rival: labels === null ? null : JSON.parse(labels)[1 - result.side],
  }));
}

/** A look keeps a hero fighting, and wakes one that rests. */
async function lookIn(db: Database, { id, seen }: Hero, nowMs: number): Promise<void> {
  if (nowMs - seen < HOUR_MS) return;
  await db
    .updateTable('heroes')
    .set(({ fn, val }) => ({ seen: nowMs, due: fn.coalesce('due', val(nowMs)) }))
    .where('id', '=', id)
    .where('card', 'is not', null)
    .execute();
}

async function heroesOf(db: Database, game: string, player: string, nowMs: number): Promise<EnlistedHero[]> {
  const rows = await db
    .selectFrom('heroes')
    .selectAll()
    .where('player', '=', player)
    .where('game', '=', game)
    .where('card', 'is not', null)
    .orderBy('birth')
    .execute();
  const heroes: EnlistedHero[] = [];
  for (const row of rows) {
    await lookIn(db, row, nowMs);
    const hero = inSeason(row, nowMs);
    const { id, birth, wins, losses } = hero;
    heroes.push({
      ...{ id, birth, wins, losses, label: JSON.parse(hero.label), rating: ratingOf(hero) },
      ...{ dueMs: hero.due ?? nowMs, results: await resultsOf(db, id) },
    });
  }
  return heroes;
}

/** `player` is empty for one who sends no key. */
export async function arenaPage(
  db: Database,
  game: string,
  player: string,
  nowMs: number,
): Promise<ArenaPage> {
  return {
    nowMs,
    endsMs: monthStart(nowMs, 1),
    current: await tableOf(db, game, seasonOf(nowMs), player, PAGE_LENGTH),
    last: await tableOf(db, game, seasonOf(nowMs, -1), player, PODIUM),
    heroes: await heroesOf(db, game, player, nowMs),
  };
}

/** Gzipped. */
export async function playOf(db: Database, duel: string): Promise<Uint8Array | undefined> {
  const row = await db.selectFrom('duels').select('play').where('id', '=', duel).executeTakeFirst();
  return row && new Uint8Array(row.play);
}
