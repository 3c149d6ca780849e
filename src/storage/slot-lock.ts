import type { SlotKey } from '../engine/store.ts';

/** After a reload, the page's old worker takes a moment to die and let go. */
const LOCK_TIMEOUT_MS = 1500;

/** The locks that this worker holds, and whom to tell of each one's loss. */
const holding = new Map<string, () => void>();

/**
 * Holds a Web Lock on a slot for as long as this worker lives, so that another tab knows to ask first.
 * It is a courtesy: what protects the save is the owner check in every write.
 */
export function lockSlot({ game, slot }: SlotKey, takeOver: boolean, onLost: () => void): Promise<boolean> {
  // There are no locks on a plain HTTP address.
  if (!('locks' in navigator)) return Promise.resolve(true);
  const name = `holdout/${game}/${slot}`;
  // A worker that found the slot empty comes back to start a run in it, and must not wait for itself.
  if (holding.has(name)) {
    holding.set(name, onLost);
    return Promise.resolve(true);
  }
  return new Promise((resolve) => {
    const options = takeOver ? { steal: true } : { signal: AbortSignal.timeout(LOCK_TIMEOUT_MS) };
    navigator.locks
      .request(name, options, () => {
        holding.set(name, onLost);
        resolve(true);
        return new Promise(() => undefined);
      })
      .catch((error: unknown) => {
        const tell = holding.get(name);
        holding.delete(name);
        if (tell) tell();
        // A browser that blocks storage refuses locks too, and then there is no save to fight over.
        else resolve(error instanceof Error && error.name === 'SecurityError');
      });
  });
}
