/** A second history entry lies over the play page, so that going back pauses the run instead of leaving it. */

const GUARD = 'holdout-run';

/** The address under the guard, while the guard is the current entry. */
let guardedHash: string | null = null;

export function guardBackGesture(): void {
  if (history.state !== GUARD) history.pushState(GUARD, '');
  guardedHash = location.hash;
}

/** Calls back when the player steps off the guard entry. */
export function onBackGesture(back: () => void, signal: AbortSignal): void {
  guardedHash = history.state === GUARD ? location.hash : null;
  const stepped = (): void => {
    const leftGuard = guardedHash === location.hash && history.state !== GUARD;
    guardedHash = history.state === GUARD ? location.hash : null;
    if (leftGuard) back();
  };
  addEventListener('popstate', stepped, { signal });
}

/** Puts another page in the play page's place, so that going back from there never starts a run. */
export function leaveFor(address: string): void {
  guardedHash = null;
  if (history.state !== GUARD) return location.replace(address);
  addEventListener('popstate', () => location.replace(address), { once: true });
  // The entry stops being a guard at once, so that a second tap does not go back twice.
  history.replaceState(null, '');
  history.back();
}
