/** The commands about gear, potions and trade. */
import type { Command, StandingOrders } from '../protocol.ts';
import { lock, ownedItems, sell, spareItems, wearBest, wearByHand } from './gear.ts';
import { buyPotion, drink } from './potions.ts';
import { buy } from './shop.ts';
import { enhance, fuse, recompile } from './smithy.ts';
import { moveItem } from './stash.ts';
import type { World } from './state.ts';

function changeStandingOrders(
  { state }: World,
  { keepFrom, keepSets, enhanceTo, hpPercent, mpPercent }: Partial<StandingOrders>,
): void {
  const { orders } = state;
  if (keepFrom !== undefined) orders.keepFrom = keepFrom;
  orders.keepSets = keepSets ?? orders.keepSets;
  orders.enhanceTo = enhanceTo ?? orders.enhanceTo;
  orders.hpPercent = hpPercent ?? orders.hpPercent;
  orders.mpPercent = mpPercent ?? orders.mpPercent;
}

export function applyToItems(world: World, command: Command): void {
  const { state } = world;
  switch (command.type) {
    case 'equip': {
      const item = spareItems(state).find(({ id }) => id === command.item);
      if (item) wearByHand(world, item);
      return;
    }
    case 'lock': {
      const item = ownedItems(state).find(({ id }) => id === command.item);
      if (item && command.locked) lock(world, item);
      else if (item) item.locked = false;
      return;
    }
    case 'sell':
      return sell(
        world,
        spareItems(state).filter(({ id }) => command.items.includes(id)),
      );
    case 'weigh':
      state.weights[command.weight] = command.value;
      return wearBest(world);
    case 'heirloom':
      state.heirloom = command.slot;
      return;

    case 'stash': {
      const item = spareItems(state).find(({ id }) => id === command.item);
      if (item) moveItem(world, item, command.stashed);
      return;
    }
    case 'enhance': {
      const item = ownedItems(state).find(({ id }) => id === command.item);
      if (item) enhance(world, item);
      return;
    }
    case 'recompile': {
      const item = ownedItems(state).find(({ id }) => id === command.item);
      if (item) recompile(world, item);
      return;
    }
    case 'fuse': {
      const spare = spareItems(state);
      fuse(
        world,
        command.items.flatMap((id) => spare.filter((item) => item.id === id)),
      );
      return;
    }
    case 'buy': {
      const item = state.shop.wares.find(({ id }) => id === command.item);
      if (item) buy(world, item);
      return;
    }

    case 'orders':
      return changeStandingOrders(world, command.orders);
    case 'stock':
      state.potions[command.potion].stock = command.count;
      return;
    case 'buy-potion':
      buyPotion(world, command.potion);
      return;
    case 'drink':
      drink(world, command.potion);
      return;
    default:
  }
}
