/** What is seen. Both seats see the same: nothing but a player's own presses is hidden. */
import type { BaseView } from '../../sim/game.ts';
import type { FighterId } from './content/fighters.ts';
import type { LessonId } from './content/lessons.ts';
import { MOVE_IDS, type MoveId } from './content/moves.ts';
import type { OpponentId } from './content/opponents.ts';
import type { PerkId } from './content/perks.ts';
import type { Stance, ViewId } from './protocol-floor.ts';

/** A seat's side is its number. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];
export type Pair<Item> = [Item, Item];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** In these, a fighter is free to act. They last until something else happens. */
const FREE_STATES = ['stand', 'walk', 'guard'] as const;

// prettier-ignore
export const STATES = [
  ...FREE_STATES,
  // The guard takes a blow, or turns it aside. It is still up.
  'guard-hit', 'parry',
  // The attacker's light blow has bounced off a guard, or any blow has been parried.
  'recoil', 'parried',
  // Its `active` phase cannot be hit.
  'dodge',
  // From a light blow, from a heavy one, and from a broken guard.
  'flinch', 'stagger', 'guard-broken',
  'stunned', 'netted', 'blinded',
  // Before a round, and after it: knocked out, behind at the bell, or its winner.
  'salute', 'fallen', 'yield', 'triumph',
] as const;
export type StateId = (typeof STATES)[number];

export type ActionId = StateId | MoveId;
export const ACTION_IDS: readonly ActionId[] = [...STATES, ...MOVE_IDS];

export const ACTION_PHASES = ['wind-up', 'active', 'recovery'] as const;
export type ActionPhase = (typeof ACTION_PHASES)[number];

/** A move has all three phases, a dodge the last two, and any other state is `active`. */
export interface Action {
  id: ActionId;
  phase: ActionPhase;
  /** Ticks of this phase that are done, from 0. */
  tick: number;
  /** Ticks in this phase; 0 for a state with no set end. */
  ticks: number;
}

const MOVES: ReadonlySet<ActionId> = new Set(MOVE_IDS);
const FREE: ReadonlySet<ActionId> = new Set(FREE_STATES);
export const isMove = (id: ActionId): id is MoveId => MOVES.has(id);
export const isFree = (id: ActionId): boolean => FREE.has(id);

/** All that decides a fighter's figures: see `kitOf`. */
export interface Loadout {
  fighter: FighterId;
  /** Set for the Ladder's named opponent. */
  opponent: OpponentId | null;
  perks: PerkId[];
}

export interface FighterView extends Stance, Loadout {
  hp: number;
  mostHp: number;
  /** Always full in a Bout. */
  stamina: number;
  action: Action;
  /** The way of a walk, a guarded shuffle or a dodge, each from -1 to 1. */
  forward: number;
  right: number;
  /** Until the own move is ready, until the guard can be raised again, and until a hold can take again. */
  cooldownTicks: number;
  blindTicks: number;
  immuneTicks: number;
  bleeding: boolean;
  /** The part that perks add to the next blow, whatever it meets. */
  bonusShare: number;
}

export interface RoundResult {
  /** Null for a draw. */
  winner: Side | null;
  by: 'knockout' | 'bell';
  /** The winner lost no HP. */
  flawless: boolean;
}

/** While `choosing`, the game waits for a `perk`, and the next opponent already stands there. */
export const PHASES = ['salute', 'fight', 'round-over', 'choosing', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export interface LadderView {
  /** From 0: the opponents beaten, and so the place in `order` of the one being fought. */
  rung: number;
  order: OpponentId[];
  offer: PerkId[];
}

export interface DrillView {
  lesson: LessonId;
  /** Its place among this Drill's lessons, from 0. */
  place: number;
  lessons: number;
  done: number;
  times: number;
}

/** What a fighter has before their eyes, and all that the machine is given. */
export interface Sight {
  view: ViewId;
  fighters: Pair<FighterView>;
  /** Until the bell. In the Drill it stands still. */
  clockTicks: number;
}

/** A row of `entities` is a side's `id, x, z`, for a guest to glide between. The id is the side plus 1. */
export const ROW_LENGTH = 3;

export interface View extends BaseView, Sight {
  side: Side;
  phase: Phase;
  /** Ticks done of the phase. */
  phaseTick: number;
  /** From 1. */
  round: number;
  wins: Pair<number>;
  /** Of the rounds that have ended, the latest last. */
  results: RoundResult[];
  /** The match's, once it is over. */
  winner: Side | null;
  score: number;
  ladder: LadderView | null;
  drill: DrillView | null;
}
