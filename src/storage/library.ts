/** What the page reads: saves, records and totals. With no storage, there is nothing to list. */
import * as v from 'valibot';
import type { RunRecord } from '../engine/session.ts';
import { headSchema, recordSchema } from '../engine/store.ts';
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
}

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
      } else saves.push({ runId, game, slot, ...UNREADABLE });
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

/** Derived from the runs every time, so that no run can ever count twice. */
export async function lifetimeProgress(game: string): Promise<Progress> {
  const [records, saves] = await Promise.all([listRecords(game), readSlots()]);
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
