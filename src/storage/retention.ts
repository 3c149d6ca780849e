/** Which ended runs keep their replay. Their records are never dropped. */
import type { RunRecord } from '../engine/session.ts';
import { readHead, readRecord } from '../engine/store.ts';
import { rowsOf, type Writing } from './database.ts';
import { isWaiting, readOutboxRows } from './outbox-rows.ts';

const LATEST_KEPT = 20;
const BEST_KEPT_PER_MODE = 3;

function worthKeeping(records: readonly RunRecord[]): Set<string> {
  const latest = records.toSorted((a, b) => b.endedAt - a.endedAt).slice(0, LATEST_KEPT);
  const ranking = records.filter(({ ranked }) => ranked).sort((a, b) => b.summary.score - a.summary.score);
  // Scores of earlier rules may be listed apart, so each version keeps its own best.
  const listOf = ({ mode, rulesVersion }: RunRecord): string => `${mode} ${rulesVersion}`;
  const best = [...new Set(ranking.map(listOf))].flatMap((list) =>
    ranking.filter((record) => listOf(record) === list).slice(0, BEST_KEPT_PER_MODE),
  );
  return new Set([...latest, ...best].map(({ id }) => id));
}

export async function deleteRun(transaction: Writing, runId: string): Promise<void> {
  await transaction.objectStore('bin').delete(runId);
  await transaction.objectStore('heads').delete(runId);
  await transaction.objectStore('batches').delete(rowsOf(runId));
  await transaction.objectStore('keyframes').delete(rowsOf(runId));
}

/** Only a run that has a record, and that this version can read, is ever deleted. */
export async function pruneReplays(transaction: Writing, game: string): Promise<void> {
  const heads = await transaction.objectStore('heads').index('game').getAll(game);
  const unpinned = heads.flatMap((row) => readHead(row) ?? []).filter(({ pinned }) => !pinned);
  // A best or latest run has never been pruned, so the records of the runs still stored are enough.
  const rows = await Promise.all(unpinned.map(({ id }) => transaction.objectStore('records').get(id)));
  const records = rows.flatMap((row) => readRecord(row) ?? []);
  const kept = worthKeeping(records);
  for (const { id } of (await readOutboxRows(transaction)).filter(isWaiting)) kept.add(id);
  for (const { id } of records) if (!kept.has(id)) await deleteRun(transaction, id);
}
