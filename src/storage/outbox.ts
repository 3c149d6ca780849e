/** The ended runs that wait to be sent to a server's boards, and what became of the latest. */
import * as v from 'valibot';
import { engineCommandSchema, FULL_SPEED, joinBatches } from '../engine/log.ts';
import { isWhole } from '../engine/segment.ts';
import type { RunRecord } from '../engine/session.ts';
import { readHead, readRecord } from '../engine/store.ts';
import { reading, rowsOf, writing, type Writing } from './database.ts';
import {
  CHOICE,
  isWaiting,
  readOutboxRows,
  readPublishing,
  type OutboxRow,
  type OutboxState,
  type Publishing,
} from './outbox-rows.ts';

/** Only a player's best counts. The others stand by in case the server refuses it. */
const WAITING_PER_BOARD = 3;
const SETTLED_KEPT = 40;

type Cause = Extract<OutboxState, { kind: 'withheld' }>['cause'];

export interface Outbox {
  publishing: Publishing | null;
  /** Newest first. */
  rows: OutboxRow[];
}

/** Why a run could not count on any board, as far as this device can tell. */
async function causeToWithhold(transaction: Writing, record: RunRecord): Promise<Cause | null> {
  if (record.isCopy) return 'copied';
  if (record.speedPercent < FULL_SPEED) return 'slowed';
  if (record.daily?.late) return 'late';
  const head = readHead(await transaction.objectStore('heads').get(record.id));
  const log = joinBatches(await transaction.objectStore('batches').getAll(rowsOf(record.id)));
  const start = head?.segments[0]?.start;
  if (!start || !isWhole(head.segments, log)) return 'gone';
  if ('keyframe' in start) return 'copied';
  if (start.setup.tuning) return 'tuned';
  const seatsBot = (command: object): boolean =>
    'bot' in command && v.is(engineCommandSchema, command) && command.bot !== null;
  return log.slice(0).some(([, , command]) => seatsBot(command)) ? 'bot' : null;
}

function put(transaction: Writing, row: OutboxRow): Promise<unknown> {
  return transaction.objectStore('outbox').put(row, row.id);
}

async function add(transaction: Writing, record: RunRecord): Promise<void> {
  const { id, game, mode, endedAt, daily, summary } = record;
  if (summary.score <= 0 || (await transaction.objectStore('outbox').count(id)) > 0) return;
  const cause = await causeToWithhold(transaction, record);
  if (!cause && !record.ranked) return;
  const state: OutboxState = cause ? { kind: 'withheld', cause } : { kind: 'waiting', tries: 0 };
  await put(transaction, { id, game, mode, day: daily?.day ?? null, score: summary.score, endedAt, state });
}

/** Leaves each board's best runs waiting, and the latest news. */
async function trim(transaction: Writing, waitingPerBoard: number): Promise<void> {
  const rows = await readOutboxRows(transaction);
  const counts = new Map<string, number>();
  for (const row of rows.filter(isWaiting).sort((a, b) => b.score - a.score || a.endedAt - b.endedAt)) {
    const board = [row.game, row.mode, row.day].join();
    const better = counts.get(board) ?? 0;
    counts.set(board, better + 1);
    if (better >= waitingPerBoard)
      await put(transaction, { ...row, state: { kind: 'withheld', cause: 'outdone' } });
  }
  for (const { id } of rows.filter((row) => !isWaiting(row)).slice(SETTLED_KEPT))
    await transaction.objectStore('outbox').delete(id);
}

/** It shares the transaction that stores the records, so closing the page at the end of a run loses nothing. */
export async function queueEnded(transaction: Writing, records: readonly RunRecord[]): Promise<void> {
  if (!(await readPublishing(transaction))) return;
  for (const record of records) await add(transaction, record);
  await trim(transaction, WAITING_PER_BOARD);
}

/** Starts afresh with this server, and with each board's best among the kept replays that `counts` picks. */
export function openOutbox(server: string, counts: (record: RunRecord) => boolean): Promise<void> {
  return writing('strict', async (transaction) => {
    await transaction.objectStore('outbox').clear();
    const publishing: Publishing = { server, fault: null, heldUntilMs: 0 };
    await transaction.objectStore('publishing').put(publishing, CHOICE);
    for (const id of await transaction.objectStore('heads').getAllKeys()) {
      const record = readRecord(await transaction.objectStore('records').get(id));
      if (record && counts(record)) await add(transaction, record);
    }
    await trim(transaction, 1);
  });
}

export function closeOutbox(): Promise<void> {
  return writing('strict', async (transaction) => {
    for (const name of ['publishing', 'outbox'] as const) await transaction.objectStore(name).clear();
  });
}

export function readOutbox(): Promise<Outbox> {
  return reading(async (transaction) => ({
    publishing: await readPublishing(transaction),
    rows: await readOutboxRows(transaction),
  }));
}

/** Notes how a try went, unless the player has meanwhile stopped publishing there. A null `state` drops the row. */
export function noteTry(publishing: Publishing, row: OutboxRow, state: OutboxState | null): Promise<void> {
  return writing('strict', async (transaction) => {
    if ((await readPublishing(transaction))?.server !== publishing.server) return;
    await transaction.objectStore('publishing').put(publishing, CHOICE);
    await (state ? put(transaction, { ...row, state }) : transaction.objectStore('outbox').delete(row.id));
  });
}
