/** Making a fighter, and the small things that every rule asks of one. */
import type { Deed } from '../content/lessons.ts';
import type { Tables } from '../content/tables.ts';
import { kitOf, ticksOf, type Kit, type KitMove } from '../protocol-kit.ts';
import {
  isMove,
  otherSide,
  type ActionId,
  type ActionPhase,
  type Loadout,
  type Side,
} from '../protocol-view.ts';
import type { Fighter, Match } from './state.ts';

/** On their mark, with full HP. */
export function newFighter(tables: Tables, side: Side, { fighter, opponent, perks }: Loadout): Fighter {
  const hp = kitOf(tables, { fighter, opponent, perks }).mostHp;
  return {
    side,
    fighter,
    opponent,
    perks,
    x: (side - 0.5) * tables.arena.startGapMetres,
    z: 0,
    heading: side * Math.PI,
    slide: { x: 0, z: 0 },
    hp,
    startHp: hp,
    lostHp: 0,
    bleedHp: 0,
    reprieved: false,
    stamina: tables.stamina.most,
    action: { id: 'salute', phase: 'active', tick: 0, ticks: 0 },
    blow: 'open',
    bonusShare: 0,
    poise: 0,
    way: { forward: 0, right: 0 },
    timers: { cooldown: 0, blind: 0, immune: 0, rest: 0, parry: 0, rearm: 0, feinted: 0 },
    waitedTicks: 0,
    helplessTicks: 0,
    streak: 0,
  };
}

export function kitFor({ tables }: Match, fighter: Fighter): Kit {
  return kitOf(tables, fighter);
}

export function foeOf({ state }: Match, { side }: Fighter): Fighter {
  return state.fighters[otherSide(side)];
}

export function moveInHand(match: Match, fighter: Fighter): KitMove | null {
  const { id } = fighter.action;
  return isMove(id) ? kitFor(match, fighter).moves[id] : null;
}

export function act(fighter: Fighter, id: ActionId, ticks = 0, phase: ActionPhase = 'active'): void {
  fighter.action = { id, phase, tick: 0, ticks };
}

/** A timed state lasts a tick at least: 0 would mean for ever. */
export const lastingTicks = (seconds: number): number => Math.max(1, ticksOf(seconds));

export function note({ state }: Match, { side }: Fighter, deed: Deed): void {
  state.tallies[side].deeds[deed]++;
}

export function isNearTheEnd(match: Match, fighter: Fighter): boolean {
  return fighter.hp < kitFor(match, fighter).mostHp * match.tables.blows.lowShare;
}

export function spendStamina({ setup, tables }: Match, fighter: Fighter, stamina: number): void {
  if (setup.view === 'bout') return;
  fighter.stamina = Math.max(0, fighter.stamina - stamina);
  fighter.timers.rest = ticksOf(tables.stamina.restSeconds);
}

const GUARDING: ReadonlySet<ActionId> = new Set(['guard', 'guard-hit', 'parry']);
export const isGuarding = ({ action }: Fighter): boolean => GUARDING.has(action.id);

const HELD: ReadonlySet<ActionId> = new Set(['stunned', 'netted', 'blinded']);
export const isHeld = ({ action }: Fighter): boolean => HELD.has(action.id);

const REELING: ReadonlySet<ActionId> = new Set([...HELD, 'flinch', 'stagger', 'guard-broken']);
export const isReeling = ({ action }: Fighter): boolean => REELING.has(action.id);
