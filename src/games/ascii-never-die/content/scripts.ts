/** A trial is a fight with no dice against a script: a Daemon's, or a Draft boss's. */
import type { EffectId } from './effects.ts';

interface Blow {
  damage: number;
  magic: boolean;
  /** The hero's guards do not lessen it. */
  pierces: boolean;
}

/** One turn of a script. A `root` line runs even if the foe is interrupted, muted or frozen. */
export type Line = { root: boolean } & (
  | ({ op: 'hit'; inflicts: EffectId | null } & Blow)
  /** Announces the `blast` on the next line. */
  | { op: 'warn' }
  | ({ op: 'blast' } & Blow)
  | { op: 'raise'; effect: EffectId }
  | { op: 'repair'; hp: number }
  | { op: 'drain'; mp: number }
  /** Strikes only a hero whose HP is above the percent. It pierces, as `collect` does. */
  | { op: 'reap'; abovePercent: number; damage: number }
  /** Strikes once for each stack of the hero's debuffs. */
  | { op: 'collect'; damage: number }
);

/** What is true of the foe on every turn. */
export type Quirk =
  /** It shrugs off this share of physical or of magic damage. */
  | { quirk: 'soak' | 'resist'; share: number }
  /** No one hit takes more from it. */
  | { quirk: 'cap'; damage: number }
  /** It shrugs off this share of a blow of the same type as the last, and such a blow costs the hero `cost` HP. */
  | { quirk: 'adapt'; share: number; cost: number }
  /** While it has a buff, a skill that strikes it costs the hero this much. */
  | { quirk: 'trap'; damage: number }
  /** It starts its turn by going back to full HP if it is below the percent, unless it is muted or frozen. */
  | { quirk: 'restore'; belowPercent: number; evenDead: boolean }
  /** It gains this much each time that the hero casts a skill. */
  | { quirk: 'toll'; hp: number };

export interface Script {
  hp: number;
  /** The hero loses if the foe still stands after this many. */
  rounds: number;
  /** One a round, in order. After the last comes the one at `loopsTo`, which counts from 0. */
  lines: Line[];
  loopsTo: number;
  quirks: Quirk[];
}

interface Marks {
  magic?: boolean;
  pierces?: boolean;
  root?: boolean;
}

const PLAIN = { magic: false, pierces: false, root: false };

export function hit(damage: number, marks: Marks & { inflicts?: EffectId } = {}): Line {
  return { op: 'hit', damage, inflicts: null, ...PLAIN, ...marks };
}

/** Two lines: the warning, and the blow. */
export function blast(damage: number, marks: Marks): Line[] {
  return [
    { op: 'warn', root: marks.root ?? false },
    { op: 'blast', damage, ...PLAIN, ...marks },
  ];
}

export const raise = (effect: EffectId): Line => ({ op: 'raise', effect, root: true });
export const repair = (hp: number): Line => ({ op: 'repair', hp, root: false });
export const drain = (mp: number): Line => ({ op: 'drain', mp, root: false });
export const collect = (damage: number): Line => ({ op: 'collect', damage, root: true });

export function reap(abovePercent: number, damage: number): Line {
  return { op: 'reap', abovePercent, damage, root: true };
}

/** Every hero enters a trial with these figures, whatever the level, stats, gear and ranks. */
export const trials = {
  maxHp: 1000,
  maxMp: 100,
  /** Both attack and spell. */
  blow: 100,
  focus: 0.02,
  /** A Daemon's HP grows with what this many of the hero's best attacks would add over the fight. */
  measuredAttacks: 3,
  /** A Daemon's hint is shown after this many losses. */
  hintAfterLosses: 2,
};
