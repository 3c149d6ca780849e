/** What foes do besides a plain attack. */
import type { EffectId } from './effects.ts';

export interface Move {
  /** Each hit's damage, as a share of the foe's. */
  power: number;
  hits: number;
  magic: boolean;
  /** The foe spends a turn announcing it, so a rule can answer. */
  announced: boolean;
  inflicts: EffectId | null;
  grants: EffectId | null;
  /** The share of its full HP that the foe gets back. */
  heals: number;
  /** Gold taken, in kills' worth. A thief that has some runs for it; killing it gets it back. */
  steals: number;
}

const PLAIN = {
  power: 0,
  hits: 1,
  magic: false,
  announced: false,
  inflicts: null,
  grants: null,
  heals: 0,
  steals: 0,
};

const move = (row: Partial<Move>): Move => ({ ...PLAIN, ...row });
const big = (row: Partial<Move>): Move => move({ announced: true, ...row });

export const moves = {
  crash: big({ power: 2.8 }),
  /** A caster's own `inflicts` comes with it. */
  hex: move({ power: 1.3, magic: true }),
  'self-repair': move({ heals: 0.25 }),
  skim: move({ power: 0.6, steals: 3 }),
  flood: move({ power: 0.55, hits: 3 }),
  harden: move({ power: 0.5, grants: 'firewalled' }),
  'spin-up': move({ power: 0.5, grants: 'overclocked' }),

  'cold-boot': big({ power: 2.8 }),
  'unsaved-changes': big({ power: 2.6, magic: true, inflicts: 'garbled' }),
  'midnight-job': big({ power: 1, hits: 3, inflicts: 'lag' }),
  backpressure: big({ power: 3, inflicts: 'throttled' }),
  'heap-overflow': big({ power: 3, magic: true, inflicts: 'leak' }),
  borrow: move({ power: 1, heals: 0.03, inflicts: 'leak' }),
  'surface-scan': big({ power: 0.8, hits: 4, magic: true, inflicts: 'burn' }),
  intercept: big({ power: 2.8, inflicts: 'muted' }),
  spoof: move({ power: 0.8, grants: 'incognito' }),
  dereference: big({ power: 3.2, magic: true, inflicts: 'frozen' }),
  'see-recursion': big({ power: 0.65, hits: 5, inflicts: 'corrupted' }),
  'fatal-exception': big({ power: 3.2, inflicts: 'burn' }),
  'halt-and-catch-fire': big({ power: 1.2, hits: 3, magic: true, inflicts: 'burn' }),
};

export type MoveId = keyof typeof moves;
