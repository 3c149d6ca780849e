import type { DBSchema } from 'idb';

/** Rows are `unknown` wherever another version of the app, or damage, could have shaped them. */
export interface Schema extends DBSchema {
  /** Who may write to a slot, and the run in it. The row outlives the run, to turn stale tabs away. */
  slots: { key: [game: string, slot: string]; value: { owner: string; runId: string | null } };
  heads: { key: string; value: unknown; indexes: { game: string } };
  batches: { key: [runId: string, endOfBatch: number]; value: unknown };
  keyframes: { key: [runId: string, tick: number]; value: unknown };
  records: { key: string; value: unknown; indexes: { game: string } };
  /** Deleted saves, by run. Their rows stay where they were. */
  bin: { key: string; value: { game: string; deletedAt: number } };
  /** The daily's golds, by their ids. */
  golds: { key: string; value: unknown };
  /** By game, its latest search for one. */
  searches: { key: string; value: unknown };
  /** One row, while the player has chosen to publish. */
  publishing: { key: string; value: unknown };
  /** By run: those that wait to be sent, and what became of the latest. */
  outbox: { key: string; value: unknown };
}
