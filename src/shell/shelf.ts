/** What the menus know of the stored saves and records. */
import { signal } from '@preact/signals';
import type { RunRecord } from '../engine/session.ts';
import type { Progress } from '../sim/game.ts';
import * as library from '../storage/library.ts';

export interface Shelf {
  /** The lists are newest first. */
  saves: readonly library.SaveInfo[];
  bin: readonly library.DeletedSave[];
  records: readonly RunRecord[];
  storageWorks: boolean;
  /** True while a long list of records is still being read. */
  pending?: boolean;
}

/** Null until the first read has come back. */
export const shelf = signal<Shelf | null>(null);

const known = new Map<string, RunRecord | null>();
let lastRead: Promise<unknown> = Promise.resolve();

async function read(): Promise<Shelf> {
  const [saves, bin, storageWorks] = await Promise.all([
    library.listSaves(),
    library.listBin(),
    library.storageWorks(),
  ]);
  const showSavesFirst = (): void => {
    shelf.value ??= { saves, bin, records: [], storageWorks, pending: true };
  };
  if (storageWorks) await library.readNewRecords(known, showSavesFirst).catch(console.error);
  const records = [...known.values()].filter((record) => record !== null);
  shelf.value = { saves, bin, records: records.sort((a, b) => b.endedAt - a.endedAt), storageWorks };
  return shelf.value;
}

/** One read at a time, so that each finds the records of the one before. */
export function readShelf(): Promise<Shelf> {
  const reading = lastRead.then(read);
  lastRead = Promise.allSettled([reading]);
  return reading;
}

export function recordsOf(game: string, stored = shelf.value): RunRecord[] {
  return stored?.records.filter((record) => record.game === game) ?? [];
}

export async function readLifetime(game: string): Promise<Progress> {
  return library.lifetimeProgress(game, recordsOf(game, await readShelf()));
}
