/** Hands the player a backup or a save as a file, and takes in the preferences that a backup carries. */
import type { WholeRun } from '../../engine/whole-run.ts';
import { download } from '../../kit/download.ts';
import { reloadSettings } from '../../kit/settings.ts';
import { readEverything } from '../../storage/export.ts';
import {
  BACKUP_FILE,
  PREFERENCE_PREFIX,
  SAVE_FILE,
  writeBackupFile,
  type Backup,
} from '../../storage/formats/backup-file.ts';
import { noteBackup } from './last-backup.ts';

const today = (): string => new Date().toISOString().slice(0, 10);

function readPreferences(): Backup['preferences'] {
  try {
    return Object.fromEntries(
      Object.entries(localStorage).filter(([key]) => key.startsWith(PREFERENCE_PREFIX)),
    );
  } catch {
    return {};
  }
}

export async function downloadBackup(): Promise<void> {
  const backup = { madeAt: Date.now(), ...(await readEverything()), preferences: readPreferences() };
  await download(await writeBackupFile(BACKUP_FILE, backup), `holdout-backup-${today()}.txt`);
  noteBackup();
}

export async function downloadSave(run: WholeRun): Promise<void> {
  const backup = { madeAt: Date.now(), runs: [run], records: [], preferences: {} };
  await download(await writeBackupFile(SAVE_FILE, backup), `holdout-${run.game}-${today()}.txt`);
}

/** What is set on this device stays. */
export function newPreferences({ preferences }: Backup): [string, string][] {
  const here = readPreferences();
  return Object.entries(preferences).filter(([key]) => !(key in here));
}

export function adoptPreferences(backup: Backup): void {
  try {
    for (const [key, value] of newPreferences(backup)) localStorage.setItem(key, value);
  } catch {
    // The runs are in; settings that do not fit are not worth failing for.
  }
  reloadSettings();
}
