/** What only the Tour adds to the commands, the view and the events. */
import type { Point } from '../../sim/maths.ts';
import type { ArenaId } from './content/arenas.ts';
import type { DemandId, Gift } from './content/crowd.ts';
import type { EnemyId } from './content/enemies.ts';
import type { RelicId } from './content/relics.ts';
import type { BossId, TourWaveId } from './content/tour.ts';

/** At the gates, where `heal` works too. `gate` is a place in `gates`, and choosing one starts its wave. */
export type TourCommand = { type: 'gate'; gate: number } | { type: 'buy' | 'sell'; relic: RelicId };

/** Paid when the wave is cleared. `healing` restores all HP. A relic with no room waits in the market, for nothing. */
export type Prize =
  { kind: 'gold'; gold: number } | { kind: 'relic'; relic: RelicId } | { kind: 'chest' | 'healing' };

export interface GateView {
  wave: TourWaveId;
  /** The champion or the boss first, and then by how much of the wave each is. */
  enemies: EnemyId[];
  /** More veterans and harder blows, for a better prize. */
  fierce: boolean;
  /** The boss's gate has none. */
  prize: Prize | null;
}

/** After a wave's cards, the clock stands still until a gate is chosen. */
export interface CrossroadsView {
  /** Two, or before wave 8 only the boss's. */
  gates: GateView[];
  /** On sale. One can be bought if there is room and gold. */
  stock: { relic: RelicId; gold: number }[];
  /** What each carried relic sells for. Empty if none can be sold. */
  sales: { relic: RelicId; gold: number }[];
  /** How many more relics can be carried. */
  room: number;
  /** Null at full HP, or if it would do nothing. */
  healGold: number | null;
  healHp: number;
}

export interface DemandView {
  kind: DemandId;
  /** Seconds for `ring` and `daring`, and else a count. */
  reached: number;
  goal: number;
  secondsLeft: number;
  seconds: number;
  /** Where to go: the ring, the flag, the landing place or the marked one. For `daring` it is around the hero. */
  place: Point & { metres: number };
}

export interface TourView {
  /** Both are known from the first tick. */
  arena: ArenaId;
  boss: BossId;
  /** This wave's. */
  fierce: boolean;
  prize: Prize | null;
  /** From 0 to 1. At 1 a gift is thrown. */
  favour: number;
  /** The stands are shooting. */
  bored: boolean;
  demand: DemandView | null;
  /** The fight with a champion or a boss has gone on too long: no spoils, and ever harder blows. */
  overtime: boolean;
  /** The flood runs toward greater angles at 1, and the other way at -1. */
  current: 1 | -1;
  crossroads: CrossroadsView | null;
}

/**
 * A thing on the sand that is to be used. An `anchor` of the colossus is fastened when `progress` is 1. A `mirror`
 * waits for the gorgon's gaze. A `brazier` stands at 1; once kicked it lies along `facing`, and goes from 0 back to 1.
 */
export interface Fixture extends Point {
  id: number;
  kind: 'anchor' | 'mirror' | 'brazier';
  facing: number;
  metres: number;
  progress: number;
}

export type TourEvent =
  | { type: 'gates-offered' }
  | { type: 'gate-chosen'; wave: TourWaveId; fierce: boolean }
  | { type: 'prize-won'; prize: Prize }
  | { type: 'relic-taken' | 'relic-sold'; relic: RelicId }
  | { type: 'demanded' | 'demand-missed'; demand: DemandId }
  /** `demand-advanced` is a flag touched, or a kill counted. */
  | ({ type: 'demand-met' | 'demand-advanced'; demand: DemandId } & Point)
  /** Its pieces lie around this place, as pickups. */
  | ({ type: 'gift'; gift: Gift } & Point)
  | { type: 'crowd-bored' }
  | ({ type: 'brazier-kicked'; radians: number } & Point)
  /** `bolt-stopped` is by a pillar. */
  | ({ type: 'bolt-stopped' | 'chain-fastened' | 'mirror-struck' } & Point);
