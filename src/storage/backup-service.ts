/** What the page asks of the backup worker. Files go as blobs, which cross threads without a copy. */
import type { WholeRun } from '../engine/whole-run.ts';
import { Refusal } from '../sim/refusal.ts';
import { exportBackup, exportSave } from './export.ts';
import { BACKUP_FILE, type Preferences } from './formats/backup-file.ts';
import type { OnProgress } from './formats/backup-reader.ts';
import type { Import } from './import-plan.ts';
import type { Preview } from './import-preview.ts';
import { importFile, previewImport, readImport, type Choices } from './import.ts';

/** A refusal is an answer, since an error loses its reason on the way between threads. */
export type Answer<Value> = { value: Value } | { refusal: Pick<Refusal, 'reason' | 'fault'> };

export interface BackupService {
  writeBackup(
    preferences: Preferences,
    onProgress: OnProgress,
  ): Promise<Answer<{ file: Blob; leftOut: number }>>;
  writeSave(run: WholeRun): Promise<Answer<Blob>>;
  read(file: Blob, onProgress: OnProgress): Promise<Answer<Preview>>;
  /** Stores what `read` has read. Answers how many replays there was no room for. */
  merge(choices: Choices, onProgress: OnProgress): Promise<Answer<number>>;
}

async function answer<Value>(work: () => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { reason: error.reason, fault: error.fault } };
    throw error;
  }
}

/** Each report is a message to the page, so only whole percents are told. */
function inPercents(onProgress: OnProgress): OnProgress {
  let told = -1;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent !== told) onProgress((told = percent) / 100);
  };
}

const asFile = (text: string): Blob => new Blob([text], { type: 'text/plain' });

export function createBackupService(): BackupService {
  let opened: Import | null = null;
  return {
    writeBackup: (preferences, onProgress) =>
      answer(async () => {
        const { text, leftOut } = await exportBackup(preferences, inPercents(onProgress));
        return { file: asFile(text), leftOut };
      }),
    writeSave: (run) => answer(async () => asFile(await exportSave(run))),
    read: (file, onProgress) =>
      answer(async () => {
        // One byte past the limit is enough to refuse a huge file.
        const bytes = new Uint8Array(await file.slice(0, BACKUP_FILE.mostBytes + 1).arrayBuffer());
        opened = await readImport(bytes, inPercents(onProgress));
        return previewImport(opened);
      }),
    merge: (choices, onProgress) =>
      answer(async () => {
        if (!opened) throw new Error('No file has been read');
        return importFile(opened, choices, inPercents(onProgress));
      }),
  };
}
