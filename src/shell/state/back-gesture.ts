/** A second history entry lies over the play page, so that going back pauses the run instead of leaving it. */
import { entryNotes, noteOnEntry } from './history-entry.ts';

/** The address under the guard, while the guard is the current entry. */
let guardedHash: string | null = null;
/** History moves a moment after it is asked to, and a second tap must not move it twice. */
let leaving = false;

const isOnGuard = (): boolean => entryNotes().guard === true;

export function guardBackGesture(): void {
  if (!isOnGuard()) history.pushState({ ...entryNotes(), guard: true }, '');
  guardedHash = location.hash;
}

/** Calls back when the player steps off the guard entry. */
export function onBackGesture(back: () => void, signal: AbortSignal): void {
  guardedHash = isOnGuard() ? location.hash : null;
  const stepped = (): void => {
    const leftGuard = guardedHash === location.hash && !isOnGuard();
    guardedHash = isOnGuard() ? location.hash : null;
    if (leftGuard) back();
  };
  addEventListener('popstate', stepped, { signal });
}

function replaceEntry(address: string): void {
  const { from } = entryNotes();
  location.replace(address);
  noteOnEntry({ from });
}

/** Leaves no play page behind: it goes back if the player came from `address`, and else puts that in the page's place. */
export function leaveFor(address: string): void {
  if (leaving) return;
  guardedHash = null;
  const cameFromThere = entryNotes().from === address;
  const steps = Number(isOnGuard()) + Number(cameFromThere);
  if (steps === 0) return replaceEntry(address);
  leaving = true;
  const arrive = (): void => {
    leaving = false;
    if (location.hash !== address) replaceEntry(address);
  };
  addEventListener('popstate', arrive, { once: true });
  history.go(-steps);
}
