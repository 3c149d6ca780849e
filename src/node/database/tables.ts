/** The database's rows. Large whole numbers are doubles, which both databases hand back as numbers. */
import type { Kysely } from 'kysely';
import type { RoomRow } from './room-table.ts';
import type { ArenaTables } from './arena-tables.ts';

export interface Tables extends ArenaTables {
  /** `id` is the hash of a device's key. All that a player has sent goes with this row. */
  players: { id: string; name: string };
  /** The ids of barred players, and `run/<id>` for each removed run. Both outlive a player's own erasing. */
  barred: { player: string };
  /** Only those that are on a board. `replay` is the file's text, gzipped. */
  runs: { id: string; player: string; replay: Uint8Array };
  /** Who first sent each run, whether or not it is still their best. */
  fingerprints: { fingerprint: string; player: string };
  /** A player's best on a board. `behind` is the score's negative, so that one index gives the order both ways. */
  entries: { board: string; player: string; run: string; behind: number; batch: number; sent: number };
  /** See `boards/tally.ts`. */
  tallies: { board: string; family: number; least: number; entries: number };
  /** See `boards/ties.ts`. */
  batches: { board: string; behind: number; batch: number; entries: number };
  rooms: RoomRow;
}

export type Database = Kysely<Tables>;
