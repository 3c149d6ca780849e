/**
 * What Gladiator's rules, screen and bots say to each other. See also `protocol-view.ts`, `protocol-kit.ts` (a fighter's
 * figures), `protocol-floor.ts` (walking) and `protocol-report.ts`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import { hypot } from '../../sim/maths.ts';
import type { FighterId } from './content/fighters.ts';
import type { LessonId } from './content/lessons.ts';
import type { Hold, MoveId } from './content/moves.ts';
import type { OpponentId } from './content/opponents.ts';
import type { PerkId } from './content/perks.ts';
import type { Tables } from './content/tables.ts';
import { FULL_STICK, type Place, type ViewId } from './protocol-floor.ts';
import type { Pair, RoundResult, Side, View } from './protocol-view.ts';

export const MODES = ['bout', 'duel', 'ladder', 'drill'] as const;
export type Mode = (typeof MODES)[number];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** Liveries. */
export const COLOURS = { teal: '#27b5b0', crimson: '#e8453c' };
export type Colour = keyof typeof COLOURS;

export const LONGEST_NAME = 16;

export interface Seat {
  readonly name: string;
  readonly colour: Colour;
  /** In place of the setup's `fighter` for the first seat, and of its `opponent` for the second. */
  readonly fighter?: FighterId | undefined;
}

/** Every field has a default. With one player the machine has the second side; only a Bout or a Duel takes two. */
export interface Setup extends BaseSetup {
  readonly mode: Mode;
  /** The Ladder's or the Drill's choice. In a Bout or a Duel it is the mode. */
  readonly view: ViewId;
  readonly fighter: FighterId;
  /** Left out, the seed picks one. */
  readonly opponent?: FighterId | undefined;
  /** Its digit as text is taken too, as an address or a lobby gives it. */
  readonly level: Level;
  /** One for each player. */
  readonly seats: readonly Seat[];
  /** The perks that the Ladder does not offer. */
  readonly locked?: readonly PerkId[] | undefined;
}

/** The sides' liveries. The second is the one that the first leaves. */
export function coloursOf({ seats }: Pick<Setup, 'seats'>): Pair<Colour> {
  return seats[0]?.colour === 'crimson' ? ['crimson', 'teal'] : ['teal', 'crimson'];
}

/** `heavy` and `dodge` do nothing in a Bout. A dodge goes the way of the stick, or backward. */
export const BUTTONS = ['light', 'heavy', 'own', 'dodge'] as const;
export type Button = (typeof BUTTONS)[number];

/** What works a fighter, for a person, a bot and the machine alike. `steer` and `guard` are held: send them on change. */
export type Input =
  /** Toward the opponent, and to the fighter's own right. */
  | { type: 'steer'; forward: number; right: number }
  /** Pressed early in a slow wind-up, it calls the blow off: a feint. */
  | { type: 'guard'; held: boolean }
  /** It waits a moment for the fighter to be free, and goes before a held guard. */
  | { type: 'press'; button: Button };

export type Command = Input | { type: 'perk'; perk: PerkId } | { type: 'skip-lesson' };

/** The command for a stick whose full throw has a length of 1. */
export function steer(forward: number, right = 0): Extract<Input, { type: 'steer' }> {
  const scale = FULL_STICK / Math.max(1, hypot(forward, right));
  return { type: 'steer', forward: Math.round(forward * scale) + 0, right: Math.round(right * scale) + 0 };
}

export type BlowResult = 'hit' | 'guarded' | 'guard-broken' | 'parried' | 'dodged' | 'whiffed';

/** A blow's one result. */
export interface Blow {
  type: 'blow';
  /** The attacker. */
  side: Side;
  move: MoveId;
  result: BlowResult;
  /** Where it met the victim, or its tip if it met nothing. */
  at: Place;
  heightMetres: number;
  damage: number;
  /** A hit on a wind-up, or on a fighter who had not recovered from a blow of their own. */
  read: 'counter' | 'punish' | null;
  /** What it left the victim in. */
  hold: Hold | null;
  lethal: boolean;
}

/** The perks' deeds that are seen, on the fighter that they befall. */
export type Effect = 'thorns' | 'leech' | 'poise' | 'reprieve';

/** Events are the same for both seats, and each reaches a guest: none has an `x` of its own, which would let it be lost. */
export type Event =
  | { type: 'round-announced'; round: number; opponent: OpponentId | null }
  | { type: 'round-began' }
  | ({ type: 'round-ended' } & RoundResult)
  /** The first tick of a wind-up, and the first active one. */
  | { type: 'wound-up' | 'swung'; side: Side; move: MoveId }
  | Blow
  | { type: 'dodged' | 'feinted' | 'guard-raised' | 'fell'; side: Side }
  /** A press that came to nothing. */
  | { type: 'refused'; side: Side; button: Button; lacks: 'stamina' | 'cooldown' }
  /** A blow has driven this side into the wall. */
  | { type: 'wall-hit'; side: Side; damage: number; at: Place }
  | { type: 'effect'; side: Side; effect: Effect; hp: number }
  | { type: 'perks-offered' }
  | { type: 'perk-taken'; perk: PerkId }
  | { type: 'lesson-began' | 'lesson-advanced' | 'lesson-done'; lesson: LessonId }
  /** Null for a draw. */
  | { type: 'match-ended'; winner: Side | null };

/** A summary's `stats` and `marks` are in `protocol-report.ts`. A match between two people always ends as `won`. */
export interface Gladiator {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
