/** An enemy does one thing at a time. */
import type { Action } from '../protocol-field.ts';
import { mayReport, note, ticks, type Arena, type Enemy } from './state.ts';
import { PULSE_TICKS } from './traits.ts';

export function begin({ state }: Arena, enemy: Enemy, action: Action, seconds: number): void {
  enemy.action = action;
  enemy.actionAt = state.tick;
  enemy.actionUntil = state.tick + ticks(seconds);
}

/** From 0 to 1, and 0 once the time is past. */
export function shareOf(tick: number, from: number, until: number): number {
  return tick > until || until <= from ? 0 : Math.max(0, tick - from) / (until - from);
}

/** Rallies an enemy until the next pulse. */
export function rouse({ state }: Arena, enemy: Enemy): void {
  enemy.ralliedUntil = state.tick + PULSE_TICKS + 1;
}

export function isAttacking({ action }: Enemy): boolean {
  return action === 'winding-up' || action === 'striking';
}

/** An elite shrugs it off. */
export function stun(world: Arena, enemy: Enemy, seconds: number): void {
  if (!enemy.nature.elite) begin(world, enemy, 'stunned', seconds);
}

export function crash(world: Arena, enemy: Enemy, seconds: number): void {
  const { id, kind, x, y } = enemy;
  begin(world, enemy, 'stunned', seconds);
  note(world, 'crashes');
  if (mayReport(world, 'crashed')) world.emit({ type: 'crashed', id, enemy: kind, x, y });
}

/** Holds any but a boss in place. */
export function entangle(world: Arena, enemy: Enemy, until: number): void {
  if (enemy.nature.boss) return;
  if (enemy.nettedUntil <= world.state.tick) note(world, 'netted');
  enemy.nettedUntil = Math.max(enemy.nettedUntil, until);
}
