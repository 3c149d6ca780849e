import type { RunRecord } from '../../../engine/session.ts';
import type { Progress } from '../../../sim/game.ts';
import { lifetimeProgress } from '../../../storage/library.ts';
import { recordsOf, refreshLibrary } from '../../state/library-cache.ts';

/** The player's lifetime without a run, and with it. */
export async function lifetimesAround(record: RunRecord): Promise<[before: Progress, after: Progress]> {
  const records = recordsOf(record.game, await refreshLibrary());
  const others = records.filter(({ id }) => id !== record.id);
  return Promise.all([lifetimeProgress(record.game, others), lifetimeProgress(record.game, records)]);
}
