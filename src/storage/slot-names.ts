/** The slots that the app keeps beside a game's own. */

/** How long a deleted save can be restored. */
export const BIN_MS = 30 * 86_400_000;

/** Holds the shared match that this device hosts. */
export const SHARED_SLOT = 'shared';

/** The day's run and a friend's challenge each have a slot, so that neither replaces a save. */
export const DAILY_SLOT = 'daily';
export const CHALLENGE_SLOT = 'challenge';

/** An import or a copy never replaces a save: with the game's own slots full, it gets a spare one. */
export function spareSlot(number: number): string {
  return `spare-${number}`;
}

export function isSpareSlot(slot: string): boolean {
  return /^spare-\d+$/.test(slot);
}
