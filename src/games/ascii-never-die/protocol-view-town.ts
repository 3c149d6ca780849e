/** The town's part of the view: the stash, the smithy, potions and the shop. */
import type { RarityId } from './content/items.ts';
import type { SetId } from './content/sets.ts';
import type { PotionId } from './content/town.ts';
import type { StandingOrders } from './protocol-things.ts';
import type { ItemView } from './protocol-view.ts';

export interface PotionView {
  id: PotionId;
  open: boolean;
  carried: number;
  /** How many the hero restocks to in town. */
  stock: number;
  price: number;
  /** What is left of an elixir that is working. */
  activeSeconds: number;
}

export interface TownView {
  orders: StandingOrders;
  stash: ItemView[];
  /** The sets of which a piece is worn. */
  sets: { id: SetId; pieces: number }[];
  /** What fusing three items of each rarity costs. The new item is one rarity up, on the first one's base. */
  fusePrices: Record<RarityId, number>;
  potions: PotionView[];
  shop: { wares: { item: ItemView; price: number }[]; restockInSeconds: number };
}
