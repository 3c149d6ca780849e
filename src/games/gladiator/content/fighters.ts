/** The five fighters. */
import { idsOf } from '../../../sim/ids.ts';
import type { MoveId, MoveKind } from './moves.ts';
import type { Traits } from './traits.ts';

export interface Fighter {
  readonly hp: number;
  readonly attack: number;
  readonly defence: number;
  readonly speed: number;
  /** The part of a heavy blow that comes through the guard. */
  readonly breachShare: number;
  readonly moves: Readonly<Record<MoveKind, MoveId>>;
  readonly traits: Partial<Traits>;
}

// prettier-ignore
const rows = {
  /** Walks his foe to the wall behind a shield. */
  murmillo: { hp: 120, attack: 12, defence: 5, speed: 5, breachShare: 0.5, moves: { light: 'stab', heavy: 'chop', own: 'bash' }, traits: {} },
  /** Keeps away: at the trident's tip, a guarded thrust is out of a sword's reach. */
  retiarius: { hp: 90, attack: 10, defence: 2, speed: 7, breachShare: 0.75, moves: { light: 'thrust', heavy: 'sweep', own: 'net' }, traits: {} },
  /** Has to get close, and makes the most of each opening. */
  dimachaerus: { hp: 100, attack: 15, defence: 1, speed: 6, breachShare: 0.8, moves: { light: 'slash', heavy: 'cross', own: 'first-cut' }, traits: {} },
  /** Slow, and answers any blade that she has timed. */
  'lady-knight': { hp: 120, attack: 12, defence: 0, speed: 4.75, breachShare: 0.87, moves: { light: 'swipe', heavy: 'cleave', own: 'lunge' }, traits: { parrySeconds: 0.12 } },
  /** The quickest blow, and a pick that reaches round a guard. */
  'tomb-raider': { hp: 105, attack: 12, defence: 2, speed: 6, breachShare: 0.75, moves: { light: 'hook', heavy: 'spike', own: 'sand' }, traits: { chipShare: 0.1 } },
} satisfies Record<string, Fighter>;

export type FighterId = keyof typeof rows;
export const fighters: Record<FighterId, Fighter> = rows;
export const FIGHTER_IDS = idsOf(rows);
