/** What the traits of heroes, relics and twists share. */
import type { PerkTraitId } from '../content/perks.ts';
import { hpFactorOf } from './schedule.ts';
import { ticks, type Arena } from './state.ts';

export function hasPerk({ state }: Arena, id: PerkTraitId): boolean {
  return state.build.perks.includes(id);
}

/** The one number that a trait keeps between ticks. It starts at 0. */
export function chargeOf({ state }: Arena, name: string): number {
  return state.charges[name] ?? 0;
}

/** True at most once in every `gapSeconds`. */
export function isDue(world: Arena, name: string, gapSeconds: number): boolean {
  const { charges, tick } = world.state;
  if (tick < chargeOf(world, name)) return false;
  charges[name] = tick + ticks(gapSeconds);
  return true;
}

/** No card raises a trait's damage, so it keeps up with the enemies by itself. */
export function mightOf(world: Arena, damage: number): number {
  return damage * world.state.build.stats.damage * hpFactorOf(world);
}

export function dodgeBegins({ state: { hero, tick }, tables }: Arena): boolean {
  return hero.dodgeUntil > 0 && tick === hero.dodgeUntil - ticks(tables.body.dodgeSeconds) + 1;
}

export function dodgeEnds({ state: { hero, tick } }: Arena): boolean {
  return tick === hero.dodgeUntil;
}
