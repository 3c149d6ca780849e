/** Gold in and out. */
import { killGold } from './grade.ts';
import type { State, World } from './state.ts';

export function earn(state: State, gold: number): void {
  state.gold += gold;
  state.tally.goldEarned += gold;
  state.digest.gold += gold;
}

/** Returns false, having paid nothing, unless `reserve` times the price would be left. */
export function pay(state: State, price: number, reserve = 0): boolean {
  if (state.gold < price * (1 + reserve)) return false;
  state.gold -= price;
  state.tally.goldSpent += price;
  return true;
}

/** What the hero pays for something that is worth so many kills at a level. */
export function priceOf({ state, tables }: World, kills: number, level = state.hero.level): number {
  return Math.ceil(kills * killGold(level, tables) * (1 - state.body.sheet.discount));
}
