/** The ways to sort and narrow a list of items. */
import { RARITY_IDS } from '../../content/tables.ts';
import type { ItemView } from '../../protocol.ts';

const rarityOf = (item: ItemView): number => RARITY_IDS.indexOf(item.rarity);

export const SORTS = {
  best: (a: ItemView, b: ItemView): number => b.scoreChange - a.scoreChange,
  rarest: (a: ItemView, b: ItemView): number => rarityOf(b) - rarityOf(a),
  newest: (a: ItemView, b: ItemView): number => b.id - a.id,
};

export const FILTERS = {
  all: (): boolean => true,
  upgrades: (item: ItemView): boolean => item.scoreChange > 0,
  junk: (item: ItemView): boolean =>
    item.scoreChange <= 0 && !item.set && rarityOf(item) < RARITY_IDS.indexOf('rare'),
  setPieces: (item: ItemView): boolean => item.set !== null,
};
