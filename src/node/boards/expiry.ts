/** Clears the boards of days long past, with the replays that only they held. Several processes may do it at once. */
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_IDS } from '../../games/rules.ts';
import { dateOf, dayOf } from '../../sim/daily.ts';
import type { Database } from '../database/tables.ts';
import { causeOf } from '../faults.ts';
import { repeat } from '../hosting/repeat.ts';
import type { Services } from '../hosting/services.ts';
import { dailyKey } from './names.ts';
import { removeEntry } from './writing.ts';

const PAUSE_MS = 3_600_000;
const ENTRIES_READ_AT_ONCE = 100;

/** Clears the daily boards from before `day`, and answers how many entries they had. */
export async function expireDailies(db: Database, day: number, signal?: AbortSignal): Promise<number> {
  let removed = 0;
  for (const game of GAME_IDS) {
    // Dates sort as text, and before any mode's name.
    const [from, until] = [dailyKey(game, dateOf(0)), dailyKey(game, dateOf(day))];
    const expired = db
      .selectFrom('entries')
      .select(['player', 'board'])
      .where('board', '>=', from)
      .where('board', '<', until)
      .limit(ENTRIES_READ_AT_ONCE);
    for (let entries = await expired.execute(); entries.length > 0; entries = await expired.execute()) {
      for (const { player, board } of entries) {
        if (signal?.aborted) return removed;
        await removeEntry(db, player, board);
        removed++;
        // SQLite answers without ever leaving the thread, which the rooms need too.
        await sleep();
      }
    }
    for (const table of ['tallies', 'batches'] as const)
      await db.deleteFrom(table).where('board', '>=', from).where('board', '<', until).execute();
  }
  return removed;
}

/** Answers a function that stops it, after the entry in hand. */
export function startExpiry({ database, log }: Services, daysKept: number): () => Promise<void> {
  return repeat(
    PAUSE_MS,
    async (signal) => {
      const entries = database && (await expireDailies(database, dayOf(Date.now()) - daysKept, signal));
      if (entries) log.info({ entries }, 'cleared old daily boards');
    },
    (error) => log.warn({ cause: causeOf(error) }, 'clearing old daily boards was cut short'),
  );
}
