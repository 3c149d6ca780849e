/** When this device last made a backup, and whether it is time for another. */
import { signal } from '@preact/signals';
import type { Library } from '../../state/library-cache.ts';

/** It is true of this device alone, so it lacks the prefix that would put it in a backup. */
const STORAGE_KEY = 'holdout-last-backup';
const QUIET_DAYS = 14;
const MUCH_TO_LOSE_SECONDS = 2 * 3600;

function read(): number {
  try {
    return Number(localStorage.getItem(STORAGE_KEY)) || 0;
  } catch {
    return 0;
  }
}

/** 0 for never. */
export const lastBackupAt = signal(read());

export function noteBackup(): void {
  lastBackupAt.value = Date.now();
  try {
    localStorage.setItem(STORAGE_KEY, String(lastBackupAt.value));
  } catch {
    // The reminder then comes back on the next visit, which is the safe side.
  }
}

export function isBackupDue({ records, saves }: Library): boolean {
  const since = lastBackupAt.value;
  if (Date.now() - since < QUIET_DAYS * 86_400_000) return false;
  const played = [
    ...records.filter(({ endedAt }) => endedAt > since),
    ...saves.filter(({ savedAt }) => savedAt > since),
  ];
  return played.reduce((total, { seconds }) => total + seconds, 0) >= MUCH_TO_LOSE_SECONDS;
}
