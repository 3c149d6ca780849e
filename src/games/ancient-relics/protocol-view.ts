/** What a player sees. Both seats see the same, and nothing of what will fall. */
import type { BaseView } from '../../sim/game.ts';
import type { GoalId } from './content/chamber-format.ts';
import type { CharmId } from './content/charms.ts';
import type { ActId, GuardianId } from './content/guardians.ts';
import type { HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { DoorId, WareId } from './content/tomb.ts';
import type { Cell } from './protocol-cells.ts';

export interface Guardian {
  /** It lasts while the guardian does, and is never used again. */
  id: number;
  kind: GuardianId;
  /** Where it stands side by side with the others, from 0 up to `MOST_GUARDIANS`. It never changes. */
  lane: number;
  hp: number;
  mostHp: number;
  /** The moves until it acts, from 1 to `MOST_STEPS`, which is also how far away it stands. */
  steps: number;
  /** What it will do then, and exactly how much. */
  act: ActId;
  amount: number;
  poison: number;
  /** The relic that it has named. */
  riddle: RelicId | null;
}

/** Survival's, and that of two together, who share their health, gold and charms. */
export interface Tomb {
  /** From 1. Between rooms, the one just cleared. */
  room: number;
  door: DoorId;
  /** The moves left before the guardians grow furious; below 0, they are. */
  calmMoves: number;
  hp: number;
  mostHp: number;
  shield: number;
  mostShield: number;
  gold: number;
  charms: CharmId[];
  /** The share that whetstones add to damage. */
  sharpness: number;
  /** In the order of their lanes. `nearestOf` and `farthestOf` say whom a strike and a shot will hit. */
  guardians: Guardian[];
}

export interface Player {
  hero: HeroId;
  /** The power is ready when this reaches the hero's `charge`. */
  charge: number;
  /** What this seat's moves have scored. */
  score: number;
}

export interface Goal {
  goal: GoalId;
  wanted: number;
  left: number;
}

/** Every figure of the HUD. A script tells it again as it changes, so that nothing need be shown early. */
export interface Standing {
  score: number;
  moves: number;
  /** In Dig and the daily. In versus, the turns left to both players together. Null in the tomb. */
  movesLeft: number | null;
  /** The seat that moves, or chooses, next. */
  turn: number;
  players: Player[];
  /** Dig's; otherwise empty. */
  goals: Goal[];
  /** In Dig, what clearing the chamber with the moves now left is worth; 0 after a loss and in other modes. */
  stars: number;
  /** The relic that a twist favours in the next move. */
  favoured: RelicId | null;
  /** The kind that the last move matched first, for the charm that pays for repeating it. */
  lastMatched: RelicId | null;
  tomb: Tomb | null;
}

export interface Door {
  door: DoorId;
  guardians: GuardianId[];
}

export interface Ware {
  ware: WareId;
  price: number;
  /** There is the gold for it, and it would do something. */
  canBuy: boolean;
}

/** After a room comes `charm`, unless its door gave none, and then `door`. Wares are sold in both. */
export type Phase = 'move' | 'charm' | 'door' | 'won' | 'lost';

/** `entities` is always empty. */
export interface View extends BaseView, Standing {
  phase: Phase;
  seat: number;
  /** A move has been taken, and its tick is still to come. */
  held: boolean;
  cells: Cell[];
  /** These three are empty outside their phases. */
  offer: CharmId[];
  doors: Door[];
  wares: Ware[];
  /** Of a finished versus; null for a draw, and everywhere else. */
  winner: number | null;
}

/** Of two as near, the one in the first lane. */
export function nearestOf<One extends Guardian>(guardians: readonly One[]): One | undefined {
  let found: One | undefined;
  for (const one of guardians) if (one.hp > 0 && (!found || one.steps < found.steps)) found = one;
  return found;
}

/** Of two as far, the one in the last lane. */
export function farthestOf<One extends Guardian>(guardians: readonly One[]): One | undefined {
  let found: One | undefined;
  for (const one of guardians) if (one.hp > 0 && (!found || one.steps >= found.steps)) found = one;
  return found;
}
