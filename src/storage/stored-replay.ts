import * as v from 'valibot';
import { joinBatches } from '../engine/log.ts';
import { withEntries } from '../engine/segment.ts';
import { headSchema, recordSchema } from '../engine/store.ts';
import { reading, rowsOf } from './database.ts';
import { writeReplayFile } from './formats/replay-file.ts';

export async function readStoredReplay(runId: string): Promise<string | null> {
  const [head, record, batches] = await reading((transaction) =>
    Promise.all([
      transaction.objectStore('heads').get(runId),
      transaction.objectStore('records').get(runId),
      transaction.objectStore('batches').getAll(rowsOf(runId)),
    ]),
  );
  const log = joinBatches(batches);
  if (!v.is(headSchema, head) || !v.is(recordSchema, record) || log.first > 0) return null;
  const result = { outcome: record.outcome, tick: head.tick, score: record.summary.score, hash: record.hash };
  return writeReplayFile({
    game: head.game,
    seed: head.seed,
    result,
    segments: withEntries(head.segments, log),
  });
}
