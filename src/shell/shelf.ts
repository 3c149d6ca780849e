/** What the menus know of the stored saves and records. */
import { signal } from '@preact/signals';
import type { RunRecord } from '../engine/session.ts';
import { games } from '../games/about.ts';
import * as library from '../storage/library.ts';

export interface Shelf {
  /** Both lists are newest first. */
  saves: readonly library.SaveInfo[];
  records: readonly RunRecord[];
  storageWorks: boolean;
}

/** Null until the first read has come back. */
export const shelf = signal<Shelf | null>(null);

let newestRead = 0;

export async function readShelf(): Promise<void> {
  const read = ++newestRead;
  const [saves, records, storageWorks] = await Promise.all([
    library.listSaves(),
    Promise.all(games.map(({ id }) => library.listRecords(id))),
    library.storageWorks(),
  ]);
  if (read !== newestRead) return;
  shelf.value = { saves, records: records.flat().sort((a, b) => b.endedAt - a.endedAt), storageWorks };
}
