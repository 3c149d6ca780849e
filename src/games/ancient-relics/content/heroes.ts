import { idsOf } from '../../../sim/ids.ts';
import type { RelicId } from './relics.ts';

/** A `pick` digs out one cell, whatever is in it; a `sweep` is a blast along a row. */
export type PowerId = 'pick' | 'sweep';

/** The relic that a pick digs out counts as this many. A power's own move charges nothing. */
export const powers = { findWorth: 5 };

interface Hero {
  readonly power: PowerId;
  readonly chargesFrom: readonly RelicId[];
  /** The relics that one use takes. */
  readonly charge: number;
  readonly hp: number;
  readonly mostShield: number;
}

const rows = {
  raider: { power: 'pick', chargesFrom: ['coin', 'moon'], charge: 10, hp: 50, mostShield: 16 },
  knight: { power: 'sweep', chargesFrom: ['scarab', 'ankh'], charge: 14, hp: 50, mostShield: 20 },
} satisfies Record<string, Hero>;

export type HeroId = keyof typeof rows;
export const heroes: Record<HeroId, Hero> = rows;
export const HERO_IDS = idsOf(rows);
