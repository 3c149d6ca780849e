/** The town's wares. */
import type { Item } from '../protocol.ts';
import { checkBurden, isUpgrade, lock, recordFind, wear } from './gear.ts';
import { copyOf, rollDrop, rollRarity } from './items.ts';
import { note } from './log.ts';
import { pay, priceOf } from './purse.ts';
import type { World } from './state.ts';

export function restockShop(world: World): void {
  const { state, tables } = world;
  const { wares, luck, restockSeconds } = tables.shop;
  state.shop.wares = Array.from({ length: wares }, () => rollDrop(world, rollRarity(world, luck, 'rare')));
  state.shop.restockAt = state.seconds + restockSeconds;
}

export function warePrice(world: World, { rarity, level }: Item): number {
  const { rarities, shop } = world.tables;
  return priceOf(world, rarities[rarity].price * shop.markup, level);
}

export function buy(world: World, item: Item, reserve = 0): void {
  const { state } = world;
  const gold = warePrice(world, item);
  if (!pay(state, gold, reserve)) return;
  state.shop.wares = state.shop.wares.filter((ware) => ware !== item);
  state.tally.purchases++;
  note(world, { type: 'buy', item: copyOf(item), gold });
  recordFind(world, copyOf(item));
  if (state.habits.equip && isUpgrade(world, item)) {
    wear(world, item);
  } else {
    state.bag.push(item);
    // Or the next visit to town would sell what the player has just paid for.
    lock(world, item);
  }
  checkBurden(world);
}

export function buyUpgrades(world: World): void {
  for (const item of world.state.shop.wares) {
    if (isUpgrade(world, item)) buy(world, item, world.tables.shop.reserve);
  }
}
