/** Hands the player a backup or a save as a file. */
import type { WholeRun } from '../../../engine/whole-run.ts';
import { download } from '../../../kit/download.ts';
import type { OnProgress } from '../../../storage/formats/backup-reader.ts';
import { BackupWorker } from './backup-worker.ts';
import { noteBackup } from './last-backup.ts';
import { readPreferences } from './preferences.ts';

const today = (): string => new Date().toISOString().slice(0, 10);

function inWorker<Made>(make: (worker: BackupWorker) => Promise<Made>): Promise<Made> {
  const worker = new BackupWorker();
  return make(worker).finally(() => worker.end());
}

/** Answers how many replays the file had no room for, or null if it was not handed over. */
export async function downloadBackup(onProgress: OnProgress): Promise<number | null> {
  const { file, leftOut } = await inWorker((worker) => worker.writeBackup(readPreferences(), onProgress));
  if (!(await download(file, `holdout-backup-${today()}.txt`))) return null;
  noteBackup();
  return leftOut;
}

export async function downloadSave(run: WholeRun): Promise<void> {
  await download(await inWorker((worker) => worker.writeSave(run)), `holdout-${run.game}-${today()}.txt`);
}
