/** What the app and a server say of an online Arena. A label, a card and a duel's turns are the game's own. */
import * as v from 'valibot';
import { count, real, seed } from '../sim/schemas.ts';

/** Enlisted at once, for each player and game. */
export const MOST_HEROES = 3;
/** In any 24 hours. */
export const MOST_DUELS_A_DAY = 8;
export const HOURS_BETWEEN_DUELS = 4;
/** How long a duel is kept, and how long a hero fights on after its player last looked. */
export const DAYS_KEPT = 30;

const id = v.pipe(v.string(), v.hexadecimal());

/** The app says how the hero was played. A server cannot check that. */
export const enlistingSchema = v.object({ card: v.unknown(), tuned: v.boolean(), copied: v.boolean() });

const record = { rating: real, wins: count, losses: count };

export function arenaPageSchema<Label>(
  label: v.GenericSchema<unknown, Label>,
): v.GenericSchema<unknown, ArenaPage<Label>> {
  const standing = v.object({ rank: count, hero: id, label, ...record });
  const table = v.object({
    season: v.string(),
    total: count,
    top: v.array(standing),
    own: v.array(standing),
  });
  const result = v.object({
    ...{ duel: id, atMs: count, side: v.picklist([0, 1]), won: v.boolean(), change: real },
    rival: v.nullable(label),
  });
  const hero = v.object({ id, birth: v.string(), label, ...record, dueMs: count, results: v.array(result) });
  return v.object({ nowMs: count, endsMs: count, current: table, last: table, heroes: v.array(hero) });
}

export interface Standing<Label = unknown> {
  /** One more than the number of higher ratings. */
  rank: number;
  hero: string;
  label: Label;
  rating: number;
  wins: number;
  losses: number;
}

export interface SeasonTable<Label = unknown> {
  /** A month in UTC, as `2027-03`. */
  season: string;
  total: number;
  top: Standing<Label>[];
  /** The asking player's, wherever they stand. */
  own: Standing<Label>[];
}

export interface DuelResult<Label = unknown> {
  duel: string;
  atMs: number;
  /** Which of the duel's two cards is this hero's. */
  side: 0 | 1;
  won: boolean;
  change: number;
  /** Null once the rival's player is erased. The duel can then no longer be watched. */
  rival: Label | null;
}

export interface EnlistedHero<Label = unknown> extends Pick<Standing<Label>, 'label' | keyof typeof record> {
  id: string;
  birth: string;
  /** When a rival is next looked for. */
  dueMs: number;
  /** The newest first. */
  results: DuelResult<Label>[];
}

export interface ArenaPage<Label = unknown> {
  nowMs: number;
  /** Of the current season. */
  endsMs: number;
  current: SeasonTable<Label>;
  last: SeasonTable<Label>;
  heroes: EnlistedHero<Label>[];
}

/** `won` and `turns` are as the first card sees them. */
export const foughtSchema = v.object({
  cards: v.tuple([v.unknown(), v.unknown()]),
  seed,
  won: v.boolean(),
  turns: v.unknown(),
});
