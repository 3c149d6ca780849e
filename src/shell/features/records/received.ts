/** The challenges that were opened here. A friend's reply needs no new run, so no record would hold it. */
import { signal } from '@preact/signals';
import { PREFERENCE_PREFIX } from '../../../storage/formats/backup-file.ts';

/** Each has a key of its own, so that importing a backup unites two devices' lists. */
const PREFIX = `${PREFERENCE_PREFIX}rival.`;

export interface Received {
  code: string;
  at: number;
}

const changes = signal(0);

/** Where nothing can be stored, a challenge can still be played. */
function change(write: () => void): void {
  try {
    write();
    changes.value++;
  } catch (error) {
    console.error(error);
  }
}

/** A component that calls it follows a change. */
export function listReceived(): Received[] {
  void changes.value;
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, at]) => ({ code: key.slice(PREFIX.length), at: Number(at) || 0 }));
  } catch {
    return [];
  }
}

export function keepReceived(code: string): void {
  change(() =>
    localStorage.setItem(PREFIX + code, localStorage.getItem(PREFIX + code) ?? String(Date.now())),
  );
}

export function forgetReceived(code: string): void {
  change(() => localStorage.removeItem(PREFIX + code));
}
