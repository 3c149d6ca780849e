/** The slots that the app keeps beside a game's own. */

/** Holds a game's last deleted save, so that the deletion can be undone. */
export const BIN_SLOT = 'deleted';

/** An import or a copy never replaces a save: with the game's own slots full, it gets a spare one. */
export function spareSlot(number: number): string {
  return `spare-${number}`;
}

export function isSpareSlot(slot: string): boolean {
  return /^spare-\d+$/.test(slot);
}
