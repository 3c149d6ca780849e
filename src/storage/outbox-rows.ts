/** What is stored of publishing. None of it goes into a backup: each device is asked for itself. */
import * as v from 'valibot';
import { count, real } from '../sim/schemas.ts';
import type { Reading, Writing } from './database.ts';

/** The key of the one row in `publishing`. */
export const CHOICE = 'choice';

const publishingSchema = v.object({
  /** The only server that runs may go to. */
  server: v.string(),
  /** Why the last try failed, if it did. */
  fault: v.nullable(v.string()),
  /** The server has asked for no request before this. */
  heldUntilMs: real,
});

const stateSchema = v.variant('kind', [
  v.object({ kind: v.literal('waiting'), tries: count }),
  v.object({
    kind: v.literal('placed'),
    boards: v.array(v.object({ board: v.string(), rank: count, isBest: v.boolean() })),
  }),
  v.object({ kind: v.literal('refused'), fault: v.string() }),
  /** It was never sent. */
  v.object({
    kind: v.literal('withheld'),
    cause: v.picklist(['tuned', 'slowed', 'copied', 'bot', 'late', 'outdone', 'gone']),
  }),
]);

const rowSchema = v.object({
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  day: v.nullable(count),
  score: real,
  endedAt: real,
  state: stateSchema,
});

export type Publishing = v.InferOutput<typeof publishingSchema>;
export type OutboxState = v.InferOutput<typeof stateSchema>;
export type OutboxRow = v.InferOutput<typeof rowSchema>;

export function isWaiting({ state }: OutboxRow): boolean {
  return state.kind === 'waiting';
}

/** Null unless the player has chosen to publish. */
export async function readPublishing(transaction: Reading | Writing): Promise<Publishing | null> {
  const row = await transaction.objectStore('publishing').get(CHOICE);
  return v.is(publishingSchema, row) ? row : null;
}

/** Newest first. */
export async function readOutboxRows(transaction: Reading | Writing): Promise<OutboxRow[]> {
  const rows = await transaction.objectStore('outbox').getAll();
  return rows.filter((row) => v.is(rowSchema, row)).sort((a, b) => b.endedAt - a.endedAt);
}
