/** What is kept and what is sold. */
import type { Item } from '../protocol.ts';
import { checkBurden, removeItems, sell } from './gear.ts';
import { isAtLeast, scoreOf } from './items.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

export function moveItem(world: World, item: Item, stashed: boolean): void {
  const { state, tables } = world;
  const [to, most] = stashed ? [state.stash, tables.shop.stashItems] : [state.bag, tables.carrying.bagItems];
  if (!hasOpened(world, 'inventory') || to.length >= most) return;
  removeItems(state, [item]);
  (stashed ? state.stash : state.bag).push(item);
  checkBurden(world);
}

/** Puts what the orders keep into the stash, which may overflow until `sellSurplus`. */
export function stashKeepers(world: World): void {
  if (!hasOpened(world, 'inventory')) return;
  const { state } = world;
  const { keepFrom, keepSets } = state.orders;
  const keepers = state.bag.filter(
    ({ locked, set, rarity }) =>
      locked || (keepSets && set !== null) || (keepFrom !== null && isAtLeast(rarity, keepFrom)),
  );
  removeItems(state, keepers);
  state.stash.push(...keepers);
}

/** Sells the bag, and the lowest-scoring of what the stash has no room for. */
export function sellSurplus(world: World): void {
  const { state, tables } = world;
  const excess = state.stash.length - tables.shop.stashItems;
  const scored =
    excess > 0
      ? state.stash.filter(({ locked }) => !locked).map((item) => ({ item, score: scoreOf(world, item) }))
      : [];
  const worst = scored.sort((a, b) => a.score - b.score).slice(0, excess);
  sell(world, [...state.bag, ...worst.map(({ item }) => item)]);
}
