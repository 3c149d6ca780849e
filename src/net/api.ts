/** What the app and a server say to each other over HTTP. docs/server-api.md describes it. */
import * as v from 'valibot';
import { count } from '../sim/schemas.ts';

/** A device's key: whoever holds it is that player. */
export const DEVICE_KEY = /^[\w.~+/=-]{16,256}$/;
export const MOST_RUN_BYTES = 8e6;
/** A daily counts for its day until this many more days have ended. */
export const DAYS_TO_SEND = 7;
export const PAGE_LENGTH = 50;

/** Each cause of a refusal, with its HTTP status. At 429 and above, the same request may succeed later. */
export const FAULTS = {
  'bad-request': 400,
  'bad-name': 400,
  unreadable: 400,
  'bad-key': 401,
  barred: 403,
  'not-found': 404,
  'no-database': 404,
  'already-sent': 409,
  'too-many-heroes': 409,
  'too-large': 413,
  'does-not-hold': 422,
  'other-rules': 422,
  impossible: 422,
  unranked: 422,
  tuned: 422,
  slowed: 422,
  copied: 422,
  bot: 422,
  'other-setup': 422,
  'day-to-come': 422,
  'too-slow': 422,
  'too-many': 429,
  broken: 500,
  busy: 503,
  'database-away': 503,
} as const;

export type Fault = keyof typeof FAULTS;

const entrySchema = v.object({
  /** One more than the number of higher scores, so equal scores share it. */
  rank: count,
  name: v.string(),
  score: count,
  /** The id under which its replay is served. */
  run: v.pipe(v.string(), v.hexadecimal()),
});

export const boardSchema = v.object({
  entries: v.array(entrySchema),
  total: count,
  page: count,
  pages: count,
  /** Only for a request whose key is on the board: its run, and the places around it. */
  own: v.optional(v.object({ run: v.string(), around: v.array(entrySchema) })),
});

export const placedSchema = v.object({
  run: v.string(),
  /** `board` is a mode or a date. `rank` is that of the player's best there, and `isBest` says if it is this run. */
  boards: v.array(v.object({ board: v.string(), rank: count, isBest: v.boolean() })),
});

export type BoardEntry = v.InferOutput<typeof entrySchema>;
export type BoardPage = v.InferOutput<typeof boardSchema>;
export type Placed = v.InferOutput<typeof placedSchema>;
