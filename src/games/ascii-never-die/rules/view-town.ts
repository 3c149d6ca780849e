import { byId } from '../../../sim/ids.ts';
import { POTION_IDS, RARITY_IDS } from '../content/tables.ts';
import type { PotionId } from '../content/town.ts';
import type { PotionView, TownView } from '../protocol.ts';
import { isOnSale } from './potions.ts';
import { priceOf } from './purse.ts';
import { setsWorn } from './sets.ts';
import { warePrice } from './shop.ts';
import { fusePrice } from './smithy.ts';
import type { World } from './state.ts';
import { secondsUntil } from './task.ts';
import { viewItem } from './view-hero.ts';

function viewPotion(world: World, id: PotionId): PotionView {
  const { carried, stock, activeUntil } = world.state.potions[id];
  const price = priceOf(world, world.tables.potions[id].price);
  return {
    id,
    open: isOnSale(world, id),
    carried,
    stock,
    price,
    activeSeconds: secondsUntil(world.state, activeUntil),
  };
}

export function viewTown(world: World): TownView {
  const { state } = world;
  const { orders, shop } = state;
  return {
    orders: { ...orders },
    stash: state.stash.map((item) => viewItem(world, item)),
    sets: setsWorn(state.hero),
    fusePrices: byId(RARITY_IDS, (rarity) => fusePrice(world, rarity)),
    potions: POTION_IDS.map((id) => viewPotion(world, id)),
    shop: {
      wares: shop.wares.map((item) => ({ item: viewItem(world, item), price: warePrice(world, item) })),
      restockInSeconds: secondsUntil(state, shop.restockAt),
    },
  };
}
