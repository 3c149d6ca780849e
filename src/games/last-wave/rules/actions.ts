/** An enemy does one thing at a time. */
import type { Action } from '../protocol-field.ts';
import { ticks, type Arena, type Enemy } from './state.ts';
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
