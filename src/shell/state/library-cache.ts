/** What the menus know of the stored saves and records. */
import { signal } from '@preact/signals';
import type { Gold } from '../../engine/daily-schemas.ts';
import type { RunRecord } from '../../engine/session.ts';
import { games } from '../../games/about.ts';
import type { Progress } from '../../sim/game.ts';
import * as storage from '../../storage/library.ts';

export interface Library {
  /** The lists are newest first. */
  saves: readonly storage.SaveInfo[];
  bin: readonly storage.DeletedSave[];
  records: readonly RunRecord[];
  golds: readonly Gold[];
  storageWorks: boolean;
  /** True while a long list of records is still being read. */
  pending?: boolean;
}

/** Null until the first read has come back. */
export const library = signal<Library | null>(null);

const known = new Map<string, RunRecord | null>();
let lastRead: Promise<unknown> = Promise.resolve();

function countedAsToday(record: RunRecord): RunRecord {
  const progress = games.find(({ id }) => id === record.game)?.progressOf?.(record) ?? record.progress;
  return progress === record.progress ? record : { ...record, progress };
}

async function read(): Promise<Library> {
  const [saves, bin, golds, storageWorks] = await Promise.all([
    storage.listSaves(),
    storage.listBin(),
    storage.listGolds(),
    storage.storageWorks(),
  ]);
  const showSavesFirst = (): void => {
    library.value ??= { saves, bin, golds, records: [], storageWorks, pending: true };
  };
  if (storageWorks) await storage.readNewRecords(known, showSavesFirst).catch(console.error);
  const records = [...known.values()].filter((record) => record !== null).map(countedAsToday);
  library.value = { saves, bin, golds, records: records.sort((a, b) => b.endedAt - a.endedAt), storageWorks };
  return library.value;
}

/** One read at a time, so that each finds the records of the one before. */
export function refreshLibrary(): Promise<Library> {
  const reading = lastRead.then(read);
  lastRead = Promise.allSettled([reading]);
  return reading;
}

export function recordsOf(game: string, stored = library.value): RunRecord[] {
  return stored?.records.filter((record) => record.game === game) ?? [];
}

export async function readLifetime(game: string): Promise<Progress> {
  return storage.lifetimeProgress(game, recordsOf(game, await refreshLibrary()));
}
