/** Enhancing, recompiling and fusing. */
import { chance, pickSeveral } from '../../../sim/random.ts';
import type { RarityId } from '../content/items.ts';
import { AFFIX_IDS, RARITY_IDS } from '../content/tables.ts';
import { FUSED_ITEMS } from '../content/town.ts';
import type { Item, ItemView } from '../protocol.ts';
import { isUpgrade, recordFind, removeItems, wear, wearBest, wornItems } from './gear.ts';
import { copyOf, makeItem } from './items.ts';
import { note } from './log.ts';
import { pay, priceOf } from './purse.ts';
import { refreshSheet } from './sheet.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

export function nextEnhancement(world: World, item: Item): ItemView['enhance'] {
  const next = world.tables.smithy.enhancements[item.plus];
  return next ? { odds: next.odds, slips: next.slips, price: priceOf(world, next.price, item.level) } : null;
}

/** Makes one try, if `reserve` times its price would be left. The caller refreshes the sheet. */
function tryEnhancing(world: World, item: Item, reserve: number): boolean {
  const { state } = world;
  const next = nextEnhancement(world, item);
  if (!next || !hasOpened(world, 'enhancing') || !pay(state, next.price, reserve)) return false;
  const result = chance(state.random, next.odds) ? 'raised' : next.slips ? 'slipped' : 'failed';
  if (result === 'raised') item.plus++;
  if (result === 'slipped') item.plus = Math.max(0, item.plus - 1);
  state.tally.bestPlus = Math.max(state.tally.bestPlus, item.plus);
  note(world, { type: 'enhance', item: copyOf(item), result });
  return true;
}

export function enhance(world: World, item: Item): void {
  if (tryEnhancing(world, item, 0)) refreshSheet(world);
}

/** One try for each worn item that is short of the orders, the least enhanced first. */
export function enhanceWorn(world: World): void {
  const { state, tables } = world;
  const short = wornItems(state.hero).filter(({ plus }) => plus < state.orders.enhanceTo);
  const tried = short
    .sort((a, b) => a.plus - b.plus)
    .filter((item) => tryEnhancing(world, item, tables.shop.reserve));
  if (tried.length > 0) refreshSheet(world);
}

export function recompilePrice(world: World, { level, affixes, plus }: Item): number | null {
  const { recompilePrice, plusesPerPrice } = world.tables.smithy;
  const levels = world.state.hero.level - level;
  if (levels <= 0 || !hasOpened(world, 'recompiling')) return null;
  return priceOf(world, recompilePrice * levels * Math.max(1, affixes.length) * (1 + plus / plusesPerPrice));
}

/** Raises an item to the hero's level, with all that it has. */
export function recompile(world: World, item: Item): void {
  const { state } = world;
  const price = recompilePrice(world, item);
  if (price === null || !pay(state, price)) return;
  item.level = state.hero.level;
  state.tally.recompiles++;
  note(world, { type: 'recompile', item: copyOf(item) });
  refreshSheet(world);
  wearBest(world);
}

function rarityAbove(rarity: RarityId): RarityId {
  return RARITY_IDS[RARITY_IDS.indexOf(rarity) + 1] ?? rarity;
}

export function fusePrice(world: World, rarity: RarityId): number {
  const { rarities, smithy } = world.tables;
  return priceOf(world, rarities[rarityAbove(rarity)].price * smithy.fusePrice);
}

/** The new item has the first one's base, set, plus and affixes, with one more affix, at the hero's level. */
export function fuse(world: World, items: readonly Item[], reserve = 0): boolean {
  const { state, tables } = world;
  const [first] = items;
  if (!first || new Set(items).size !== FUSED_ITEMS || !hasOpened(world, 'fusing')) return false;
  if (items.some(({ locked, rarity }) => locked || rarity !== first.rarity)) return false;
  if (!pay(state, fusePrice(world, first.rarity), reserve)) return false;

  const rarity = rarityAbove(first.rarity);
  const others = AFFIX_IDS.filter((affix) => !first.affixes.includes(affix));
  const added = pickSeveral(state.random, others, tables.rarities[rarity].affixes - first.affixes.length);
  const item = makeItem(
    state.nextId++,
    { base: first.base, rarity, affixes: [...first.affixes, ...added] },
    state.hero.level,
  );
  item.set = first.set;
  item.plus = first.plus;
  removeItems(state, items);
  state.tally.fusions++;
  note(world, { type: 'fuse', item: copyOf(item) });
  recordFind(world, copyOf(item));
  if (state.habits.equip && isUpgrade(world, item)) wear(world, item);
  else (state.stash.length < tables.shop.stashItems ? state.stash : state.bag).push(item);
  return true;
}

export function fuseStash(world: World): void {
  const { state, tables } = world;
  for (const rarity of RARITY_IDS.slice(0, -1)) {
    const spare = (): Item[] =>
      state.stash.filter((item) => item.rarity === rarity && !item.locked && !item.set).slice(0, FUSED_ITEMS);
    while (fuse(world, spare(), tables.shop.reserve));
  }
}
