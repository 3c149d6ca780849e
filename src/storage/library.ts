/** What the page reads: saves, records and totals. With no storage, there is nothing to list. */
import * as v from 'valibot';
import type { RunRecord } from '../engine/session.ts';
import { headSchema, isNewerHead, recordSchema } from '../engine/store.ts';
import type { Progress, Summary } from '../sim/game.ts';
import { reading } from './database.ts';
import { sumProgress } from './lifetime.ts';
import { BIN_SLOT } from './slot-names.ts';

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
  /** False for a save that is damaged or newer than the app: only its id, game and slot are real. */
  readable: boolean;
  /** Set when it is unreadable only because a newer version wrote it. */
  isNewer?: boolean;
}

const RECORDS_A_PAGE = 500;
const NO_PROGRESS: Progress = { counts: {}, bests: {}, unlocks: [] };
const UNREADABLE = {
  seed: 0,
  mode: '',
  summary: { score: 0, marks: {}, assists: [], stats: {} },
  progress: NO_PROGRESS,
  seconds: 0,
  savedAt: 0,
  readable: false,
};

export function storageWorks(): Promise<boolean> {
  return reading(async () => true).catch(() => false);
}

function readSlots(): Promise<SaveInfo[]> {
  return reading(async (transaction) => {
    const saves: SaveInfo[] = [];
    for await (const { key, value } of transaction.objectStore('slots')) {
      const [[game, slot], { runId }] = [key, value];
      if (runId === null) continue;
      const head = await transaction.objectStore('heads').get(runId);
      if (v.is(headSchema, head)) {
        const { seed, mode, summary, progress, seconds, savedAt } = head;
        saves.push({ runId, game, slot, seed, mode, summary, progress, seconds, savedAt, readable: true });
      } else saves.push({ runId, game, slot, ...UNREADABLE, isNewer: isNewerHead(head) });
    }
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  }).catch(() => []);
}

/** Newest first. */
export async function listSaves(): Promise<SaveInfo[]> {
  return (await readSlots()).filter(({ slot }) => slot !== BIN_SLOT);
}

export async function deletedSave(game: string): Promise<SaveInfo | undefined> {
  return (await readSlots()).find((save) => save.game === game && save.slot === BIN_SLOT);
}

/** Newest first. */
export async function listRecords(game: string): Promise<RunRecord[]> {
  const rows: unknown[] = await reading((transaction) =>
    transaction.objectStore('records').index('game').getAll(game),
  ).catch(() => []);
  return rows.filter((row) => v.is(recordSchema, row)).sort((a, b) => b.endedAt - a.endedAt);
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
    for (const row of rows) if (v.is(recordSchema, row)) known.set(row.id, row);
  }
}

/** Derived from the runs every time, so that no run can ever count twice. `given` saves reading the records. */
export async function lifetimeProgress(game: string, given?: readonly RunRecord[]): Promise<Progress> {
  const [records, saves] = await Promise.all([given ?? listRecords(game), readSlots()]);
  const open = saves
    .filter((save) => save.game === game)
    .map(({ runId, progress }) => ({ id: runId, progress }));
  return sumProgress([...records, ...open]);
}

/** The text of an ended run's replay file, or null if it is no longer kept. */
export async function readReplay(runId: string): Promise<string | null> {
  const { readStoredReplay } = await import('./stored-replay.ts');
  return readStoredReplay(runId).catch(() => null);
}
