/** What a run says of itself. */
import type { FighterId } from './content/fighters.ts';
import type { Deed } from './content/lessons.ts';
import type { OpponentId } from './content/opponents.ts';
import type { PerkId } from './content/perks.ts';
import type { ViewId } from './protocol-floor.ts';
import type { Pair, Side } from './protocol-view.ts';
import type { Colour, Level, Mode } from './protocol.ts';

/**
 * How HP was lost, each of which is a piece of advice: to a light blow while `open`, with a wind-up `interrupted`, after
 * a blow that `missed` or `bounced` off a guard, to a `slow` blow unanswered, through a `broken` guard, while `held` by a
 * stun, a net or sand, or at the `wall`.
 */
export const WOUNDS = ['open', 'interrupted', 'missed', 'bounced', 'slow', 'broken', 'held', 'wall'] as const;
export type Wound = (typeof WOUNDS)[number];

/** What to try next: the costliest wound of the last fight, or more attack after a loss at the `bell`. */
export type Advice = Wound | 'bell';

export type RoundStats = {
  winner: Side | null;
  by: 'knockout' | 'bell';
  flawless: boolean;
  seconds: number;
  hp: Pair<number>;
  /** The Ladder's. */
  named: OpponentId | null;
};

export type SideStats = { deeds: Record<Deed, number>; damage: number; longestStreak: number };

export type Stats = {
  view: ViewId;
  fighter: FighterId;
  opponent: FighterId;
  level: Level;
  /** How many have ended, and how many of those at the bell. */
  rounds: number;
  bells: number;
  results: RoundStats[];
  wins: Pair<number>;
  winner: Side | null;
  /** Of two people, the winner's name; it may be empty. */
  victor: string;
  colours: Pair<Colour>;
  sides: Pair<SideStats>;
  /** The Ladder's: the opponents beaten, the one fought last, and the perks taken. */
  rung: number;
  named: OpponentId | null;
  perks: PerkId[];
  /** Set after a loss to the machine. */
  advice: Advice | null;
};

export type Marks = {
  mode: Mode;
  view: ViewId;
  players: number;
  fighter: FighterId;
  opponent: FighterId;
  level: Level;
  /** Rounds that the first side has won and lost. On the Ladder, `wins` is the rung. */
  wins: number;
  losses: number;
  /** Once the match has one. */
  winner?: Side;
  /** Of two people, the winner's name, which may be empty, and livery. */
  victor?: string;
  colour?: Colour;
  named?: OpponentId;
  advice?: Advice;
  /** The Drill's lessons that are behind the player. */
  lessons?: number;
};

/*
 * A run's progress is the first side's, against the machine. The Drill counts only `drills`, and two people only `versus`.
 *
 * counts: each `Deed`; `rounds-won`, `knockouts`, `flawless`, `comebacks` (rounds won near the end), `falls`, `damage`,
 *   `perks`, `perk:<id>`, `met:<opponent>`, `beat:<opponent>`, `lost-to:<opponent>`, `played:<fighter>`, `matches`; for a Bout or a Duel won,
 *   `wins`, `wins:<view>`, `wins:<fighter>`, `wins:level-<n>`, `sweeps` (no round lost); for a Ladder cleared, `ladders`,
 *   `ladders:<view>`, `ladders:<fighter>`.
 * bests: `streak` (blows landed with none taken), `rung`, `twists` (on a Ladder cleared).
 */
