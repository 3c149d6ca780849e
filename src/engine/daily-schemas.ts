/** What is stored of the daily. The menus read it, so it needs none of the engine. */
import * as v from 'valibot';
import { count, real } from '../sim/schemas.ts';

export const GOLD_TRIES = 3;

/** What a run that has a day's seed notes of that day when it begins. */
export const dailyTrySchema = v.object({
  day: count,
  /** True for a run begun after its day. When it ends makes no difference. */
  late: v.boolean(),
  /** The gold that it is measured against. Null if it is not the day's very run, or the game has no career. */
  goldId: v.nullable(v.string()),
});

export type DailyTry = v.InferOutput<typeof dailyTrySchema>;

export const goldSchema = v.object({
  id: v.string(),
  game: v.string(),
  day: count,
  score: real,
  /** Which of the expert's tries it was, from 0, so that it can be played again. */
  attempt: count,
});

export type Gold = v.InferOutput<typeof goldSchema>;

/** A game's latest search for a gold, as of its last whole try. */
export const goldSearchSchema = v.object({
  triesDone: count,
  best: goldSchema,
  /** The best try, as the text of a replay file. */
  replay: v.string(),
});

export type GoldSearch = v.InferOutput<typeof goldSearchSchema>;
