/** What wins unlock. The rules put these ids in `progress`, and the start page offers what a player has. */
import type { HazardId } from './arena.ts';
import type { HeroId, LookId } from './heroes.ts';
import type { WeaponId } from './weapons.ts';

export const unlockId = {
  /** By a win at the level below. Level 0 is always open. */
  danger: (level: number): string => `danger:${level}`,
  /** As a starting weapon for any hero, by a win with it at its top level. */
  weapon: (weapon: WeaponId): string => `weapon:${weapon}`,
  hazard: (hazard: HazardId): string => `hazard:${hazard}`,
  look: (hero: HeroId, look: LookId): string => `look:${hero}:${look}`,
};

/** A win with the hero opens the hazard. */
export const HAZARD_BY_HERO: Record<HeroId, HazardId> = {
  knight: 'spikes',
  mage: 'geysers',
  ranger: 'chariots',
  murmillo: 'spikes',
  retiarius: 'geysers',
  dimachaerus: 'spikes',
  'lady-knight': 'chariots',
  'tomb-raider': 'geysers',
};

/** A win at this danger or above opens the look for that hero. `classic` is always open. */
export const DANGER_BY_LOOK: Record<Exclude<LookId, 'classic'>, number> = { ivory: 0, obsidian: 3, gold: 5 };
