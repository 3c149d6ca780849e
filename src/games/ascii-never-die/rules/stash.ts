/** What is kept and what is sold. */
import type { SlotId } from '../content/items.ts';
import type { Item } from '../protocol.ts';
import { checkBurden, removeItems, sell, spareItems } from './gear.ts';
import { isAtLeast, scoreOf } from './items.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

export function moveItem(world: World, item: Item, stashed: boolean): void {
  const { state, tables } = world;
  const [to, most] = stashed ? [state.stash, tables.shop.stashItems] : [state.bag, tables.carrying.bagItems];
  if (!hasOpened(world, 'inventory') || to.length >= most) return;
  removeItems(state, [item]);
  (stashed ? state.stash : state.bag).push(item);
  const inStash = (id: number): boolean => state.stash.some((other) => other.id === id);
  state.shelved = [...new Set([...state.shelved, item.id])].filter(inStash);
  checkBurden(world);
}

function lowestScoring(world: World, items: readonly Item[], count: number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(world, item) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ item }) => item);
}

/** Of each piece of each set, only the best spare is worth keeping for the set's sake. */
function isBestSpare(world: World, item: Item): boolean {
  const twins = spareItems(world.state).filter(
    (other) => other !== item && other.set === item.set && other.base === item.base,
  );
  // Of two that score alike, the older is the better.
  return twins.every((twin) => (scoreOf(world, item) - scoreOf(world, twin) || twin.id - item.id) > 0);
}

function isKeeper(world: World, item: Item): boolean {
  const { keepFrom, keepSets } = world.state.orders;
  if (item.locked || (keepFrom !== null && isAtLeast(item.rarity, keepFrom))) return true;
  return keepSets && item.set !== null && isBestSpare(world, item);
}

/** Puts what the orders keep into the stash, which may overflow until `sellSurplus`. */
export function stashKeepers(world: World): void {
  if (!hasOpened(world, 'inventory')) return;
  const { state } = world;
  const keepers = state.bag.filter((item) => isKeeper(world, item));
  const outdone = state.stash.filter(
    (old) =>
      old.set !== null &&
      !state.shelved.includes(old.id) &&
      keepers.some(({ set, base }) => set === old.set && base === old.base) &&
      !isKeeper(world, old),
  );
  removeItems(state, [...keepers, ...outdone]);
  state.stash.push(...keepers);
  state.bag.push(...outdone);
}

/**
 * Moves to the bag, for sale, what the hero stashed unasked and has better spares of. The pieces of the set that drops
 * where the hero is stay, since the rest of it may yet be found.
 */
export function tidyStash(world: World): void {
  const { state, tables } = world;
  const { sparesPerSlot } = tables.shop;
  const isCollected = (item: Item): boolean =>
    item.set !== null && tables.sets[item.set].region === state.region && isBestSpare(world, item);
  const bySlot = new Map<SlotId, Item[]>();
  for (const item of state.stash) {
    const { slot } = tables.bases[item.base];
    if (!item.locked && !state.shelved.includes(item.id))
      bySlot.set(slot, [...(bySlot.get(slot) ?? []), item]);
  }
  const outdone = [...bySlot.values()]
    .filter((spares) => spares.length > sparesPerSlot)
    .flatMap((spares) => lowestScoring(world, spares, spares.length - sparesPerSlot))
    .filter((item) => !isCollected(item));
  removeItems(state, outdone);
  state.bag.push(...outdone);
}

/** Sells the bag, and the lowest-scoring of what the stash has no room for. */
export function sellSurplus(world: World): void {
  const { state, tables } = world;
  const excess = state.stash.length - tables.shop.stashItems;
  const unlocked = excess > 0 ? state.stash.filter(({ locked }) => !locked) : [];
  sell(world, [...state.bag, ...lowestScoring(world, unlocked, excess)]);
}
