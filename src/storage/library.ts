/** What the page reads: saves, records and totals. With no storage, there is nothing to list. */
import type { DailyTry, Gold } from '../engine/daily-schemas.ts';
import type { RunRecord } from '../engine/session.ts';
import { isNewerHead, readHead, readRecord, type SlotKey } from '../engine/store.ts';
import { NO_PROGRESS } from '../sim/career.ts';
import type { Progress, Summary } from '../sim/game.ts';
import { reading, type Reading } from './database.ts';
import { readGolds } from './golds.ts';
import { sumProgress } from './lifetime.ts';

export interface SaveInfo {
  runId: string;
  game: string;
  slot: string;
  seed: number;
  mode: string;
  summary: Summary;
  progress: Progress;
  seconds: number;
  savedAt: number;
  isCopy: boolean;
  ranked: boolean;
  inheritedSeconds: number;
  challenge: string | null;
  daily: DailyTry | null;
  /** False for a save that is damaged or newer than the app: only its id, game and slot are real. */
  readable: boolean;
  /** Set when it is unreadable only because a newer version wrote it. */
  isNewer?: boolean;
}

export interface DeletedSave extends SaveInfo {
  deletedAt: number;
}

const RECORDS_A_PAGE = 500;
const UNREADABLE = {
  seed: 0,
  mode: '',
  summary: { score: 0, marks: {}, assists: [], stats: {} },
  progress: NO_PROGRESS,
  seconds: 0,
  savedAt: 0,
  isCopy: false,
  ranked: false,
  inheritedSeconds: 0,
  challenge: null,
  daily: null,
  readable: false,
};

export function storageWorks(): Promise<boolean> {
  return reading(async () => true).catch(() => false);
}

export function hasChosenToPublish(): Promise<boolean> {
  return reading(async (transaction) => (await transaction.objectStore('publishing').count()) > 0);
}

async function infoOn(transaction: Reading, runId: string, key: SlotKey): Promise<SaveInfo> {
  const row = await transaction.objectStore('heads').get(runId);
  const head = readHead(row);
  if (!head) return { runId, ...key, ...UNREADABLE, isNewer: isNewerHead(row) };
  const { seed, mode, summary, progress, seconds, savedAt, isCopy, ranked, inheritedSeconds, challenge } =
    head;
  const identity = { isCopy, ranked, inheritedSeconds, challenge, daily: head.daily };
  return { runId, ...key, ...identity, seed, mode, summary, progress, seconds, savedAt, readable: true };
}

/** Newest first. */
export function listSaves(): Promise<SaveInfo[]> {
  return reading(async (transaction) => {
    const saves: SaveInfo[] = [];
    for await (const { key, value } of transaction.objectStore('slots')) {
      if (value.runId !== null)
        saves.push(await infoOn(transaction, value.runId, { game: key[0], slot: key[1] }));
    }
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  }).catch(() => []);
}

/** The last deleted first. They have no slot. */
export function listBin(): Promise<DeletedSave[]> {
  return reading(async (transaction) => {
    const saves: DeletedSave[] = [];
    for await (const { key, value } of transaction.objectStore('bin')) {
      saves.push({ ...(await infoOn(transaction, key, { game: value.game, slot: '' })), ...value });
    }
    return saves.sort((a, b) => b.deletedAt - a.deletedAt);
  }).catch(() => []);
}

export function listGolds(): Promise<Gold[]> {
  return reading(readGolds).catch(() => []);
}

/** Newest first. */
export async function listRecords(game: string): Promise<RunRecord[]> {
  const rows: unknown[] = await reading((transaction) =>
    transaction.objectStore('records').index('game').getAll(game),
  ).catch(() => []);
  return rows.flatMap((row) => readRecord(row) ?? []).sort((a, b) => b.endedAt - a.endedAt);
}

/**
 * Brings `known` up to date with every game's records; one that cannot be read is null there. A record never
 * changes, so only pages with a new one are read, each in a turn of its own. `onSlow` tells of more than one.
 */
export async function readNewRecords(
  known: Map<string, RunRecord | null>,
  onSlow: () => void,
): Promise<void> {
  const ids = await reading((transaction) => transaction.objectStore('records').getAllKeys());
  const stored = new Set(ids);
  for (const id of known.keys()) if (!stored.has(id)) known.delete(id);
  if (ids.length - known.size > RECORDS_A_PAGE) onSlow();
  for (let first = 0; first < ids.length; first += RECORDS_A_PAGE) {
    const page = ids.slice(first, first + RECORDS_A_PAGE).filter((id) => !known.has(id));
    if (page.length === 0) continue;
    const range = IDBKeyRange.bound(page[0], page.at(-1));
    const rows = await reading((transaction) => transaction.objectStore('records').getAll(range));
    for (const id of page) known.set(id, null);
    for (const record of rows.map(readRecord)) if (record) known.set(record.id, record);
  }
}

/** Derived from the runs every time, so that no run can ever count twice. `given` saves reading the records. */
export async function lifetimeProgress(game: string, given?: readonly RunRecord[]): Promise<Progress> {
  const [records, saves, bin] = await Promise.all([given ?? listRecords(game), listSaves(), listBin()]);
  const open = [...saves, ...bin]
    .filter((save) => save.game === game)
    .map(({ runId, progress }) => ({ id: runId, progress }));
  return sumProgress([...records, ...open]);
}

/** The text of an ended run's replay file, or null if it is no longer kept. */
export async function readReplay(runId: string): Promise<string | null> {
  const { exportStoredReplay } = await import('./stored-replay.ts');
  return exportStoredReplay(runId).catch(() => null);
}
