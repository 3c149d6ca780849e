/** Turns what is stored into a backup, or one run into a save file. */
import { readHead } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { isObject } from '../sim/schemas.ts';
import { reading, type Reading } from './database.ts';
import { BACKUP_FILE, isSave, SAVE_FILE, type Backup, type Preferences } from './formats/backup-file.ts';
import type { OnProgress } from './formats/backup-reader.ts';
import { writeBackupFile, type WrittenBackup } from './formats/backup-writer.ts';
import { readGolds } from './golds.ts';
import { slimRun } from './slim-run.ts';
import { listRuns, readRun, type Place } from './whole-runs.ts';

/** Pinned ones first, and then the newest, in case not all of them fit. */
async function byWorth(transaction: Reading, places: Place[]): Promise<Place[]> {
  const heads = await Promise.all(places.map(({ id }) => transaction.objectStore('heads').get(id)));
  return places
    .map((place, index) => ({ place, pinned: false, savedAt: 0, ...readHead(heads[index]) }))
    .sort((a, b) => Number(b.pinned) - Number(a.pinned) || b.savedAt - a.savedAt)
    .map(({ place }) => place);
}

/** From one transaction, so that a run that ends meanwhile is a save or a record, and never neither. */
function readSavesAndRecords(): Promise<Pick<Backup, 'saves' | 'records'> & { ended: Place[] }> {
  return reading(async (transaction) => {
    const places = [...(await listRuns(transaction)).values()];
    const saves: WholeRun[] = [];
    for (const place of places.filter(isSave)) saves.push(slimRun(await readRun(transaction, place)));
    const rows = await transaction.objectStore('records').getAll();
    const records = rows
      .filter(isObject)
      .map((row) => ({ ...row, id: String(row.id), game: String(row.game) }));
    return {
      saves,
      records,
      ended: await byWorth(
        transaction,
        places.filter((place) => !isSave(place)),
      ),
    };
  });
}

async function* readReplays(places: Place[], onProgress: OnProgress): AsyncGenerator<WholeRun> {
  for (const [done, place] of places.entries()) {
    onProgress((done + 1) / (places.length + 1));
    const run = await reading(async (transaction) => {
      const isReadable = readHead(await transaction.objectStore('heads').get(place.id)) !== null;
      return readRun(transaction, place, { keyframes: !isReadable });
    });
    // Another tab may have dropped it since it was listed.
    if (run.head !== undefined) yield slimRun(run);
  }
}

export async function exportBackup(preferences: Preferences, onProgress: OnProgress): Promise<WrittenBackup> {
  const { ended, ...stored } = await readSavesAndRecords();
  return writeBackupFile(
    BACKUP_FILE,
    { madeAt: Date.now(), preferences, golds: await reading(readGolds), ...stored },
    readReplays(ended, onProgress),
  );
}

export async function exportSave(run: WholeRun): Promise<string> {
  const contents = { madeAt: Date.now(), saves: [slimRun(run)], records: [], golds: [], preferences: {} };
  return (await writeBackupFile(SAVE_FILE, contents)).text;
}
