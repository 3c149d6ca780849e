/** What sets the modes apart. */
import type { HeldItemId } from './items.ts';

export const MODES = ['classic', 'fortify', 'range', 'siege', 'classic-4', 'classic-7'] as const;
export type Mode = (typeof MODES)[number];

export interface StartRow {
  day: number;
  /** Added to each gun's starting ammo. */
  packs: number;
  magUps: number;
  tray: Partial<Record<HeldItemId, number>>;
}

/** Classic from a later day, with supplies to match. Each is a mode, and so has its own score table. */
export const starts: Partial<Record<Mode, StartRow>> = {
  'classic-4': { day: 4, packs: 3, magUps: 1, tray: { brick: 2, medkit: 1, mine: 1, molotov: 1 } },
  'classic-7': { day: 7, packs: 6, magUps: 3, tray: { brick: 4, medkit: 2, mine: 2, molotov: 2, shield: 1 } },
};
