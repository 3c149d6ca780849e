/** What the hero wears and carries. */
import { SLOT_IDS } from '../content/items.ts';
import { BASE_IDS, RARITY_IDS } from '../content/tables.ts';
import type { Item } from '../protocol.ts';
import { copyOf, makeItem, salePrice, scoreOf } from './items.ts';
import { note, notify } from './log.ts';
import { earn } from './purse.ts';
import { countFind } from './quest-steps.ts';
import { refreshSheet } from './sheet.ts';
import type { Hero, State, World } from './state.ts';

const BEST_LOOT_KEPT = 3;

export function wornItems({ worn }: Pick<Hero, 'worn'>): Item[] {
  return SLOT_IDS.map((slot) => worn[slot]).filter((item) => item !== null);
}

export function spareItems({ bag, stash }: State): Item[] {
  return [...bag, ...stash];
}

export function ownedItems(state: State): Item[] {
  return [...wornItems(state.hero), ...spareItems(state)];
}

export function removeItems(state: State, items: readonly Item[]): void {
  state.bag = state.bag.filter((item) => !items.includes(item));
  state.stash = state.stash.filter((item) => !items.includes(item));
}

export function weightCarried({ state, tables }: World): number {
  let weight = 0;
  for (const slot of SLOT_IDS) {
    const item = state.hero.worn[slot];
    if (item) weight += tables.bases[item.base].weight;
  }
  for (const { base } of state.bag) weight += tables.bases[base].weight;
  return weight;
}

/** A bag that holds nothing to sell is no reason to go to town, however heavy. */
export function checkBurden(world: World): void {
  const { state, tables } = world;
  const forSale = state.bag.reduce((count, { locked }) => count + Number(!locked), 0);
  state.burdened =
    forSale >= tables.carrying.bagItems || (forSale > 0 && weightCarried(world) > state.body.sheet.load);
}

/** The item as it would be once put on, which is another only in a life whose pluses move. */
export function asWorn({ state, tables }: World, item: Item): Item {
  const plus = tables.life.plusMoves ? (state.hero.worn[tables.bases[item.base].slot]?.plus ?? 0) : 0;
  return plus > item.plus ? { ...item, plus } : item;
}

export function wear(world: World, item: Item): void {
  const { state, tables } = world;
  const { slot } = tables.bases[item.base];
  const old = state.hero.worn[slot];
  removeItems(state, [item]);
  if (old) state.bag.push(old);
  if (old && asWorn(world, item) !== item) [old.plus, item.plus] = [item.plus, old.plus];
  state.hero.worn[slot] = item;
  refreshSheet(world);
}

export function isUpgrade(world: World, item: Item): boolean {
  const { state, tables } = world;
  const worn = state.hero.worn[tables.bases[item.base].slot];
  return (
    !worn ||
    (!worn.locked &&
      scoreOf(world, asWorn(world, item)) > scoreOf(world, worn) * (1 + tables.carrying.upgradeMargin))
  );
}

export function wearBest(world: World): void {
  if (!world.state.habits.equip) return;
  for (const item of spareItems(world.state)) {
    if (isUpgrade(world, item)) wear(world, item);
  }
}

export function lock({ state, tables }: World, item: Item): void {
  if (ownedItems(state).filter(({ locked }) => locked).length < tables.carrying.mostLocked)
    item.locked = true;
}

/** The player's own choice, which auto-equip must not undo. */
export function wearByHand(world: World, item: Item): void {
  const chosenAgainstScore = world.state.habits.equip && !isUpgrade(world, item);
  wear(world, item);
  if (chosenAgainstScore) lock(world, item);
}

function noteInDigest({ digest }: State, item: Item): void {
  const merit = ({ rarity, level }: Item): number => RARITY_IDS.indexOf(rarity) * 1000 + level;
  const last = digest.bestLoot[BEST_LOOT_KEPT - 1];

  if (last && merit(item) <= merit(last)) return;
  digest.bestLoot = [...digest.bestLoot, item].sort((a, b) => merit(b) - merit(a)).slice(0, BEST_LOOT_KEPT);
}

function addOnce<Id>(ids: Id[], id: Id): void {
  if (!ids.includes(id)) ids.push(id);
}

/** Enters an item in the codex, the tally and the digest. `found` is a copy, which the digest may keep. */
export function recordFind({ state }: World, found: Item): void {
  const { codex, tally } = state;
  addOnce(codex.bases, found.base);
  for (const affix of found.affixes) addOnce(codex.affixes, affix);
  if (found.set) addOnce(codex.sets, found.set);
  tally.items++;
  if (found.rarity === 'legendary') tally.legendaries++;
  state.digest.items++;
  noteInDigest(state, found);
}

export function takeItem(world: World, item: Item): void {
  const { state } = world;
  const worn = state.habits.equip && isUpgrade(world, item);
  if (worn) wear(world, item);
  else state.bag.push(item);
  const found = copyOf(item);
  recordFind(world, found);
  countFind(state, found);
  const isNews = found.rarity === 'legendary' || (found.rarity === 'epic' && worn);
  (isNews ? notify : note)(world, { type: 'loot', item: found, worn });
  checkBurden(world);
}

export function sell(world: World, items: readonly Item[]): void {
  const { state } = world;
  const sold = items.filter(({ locked }) => !locked);
  if (sold.length === 0) return;
  const gold = sold.reduce((sum, item) => sum + salePrice(world, item), 0);
  removeItems(state, sold);
  earn(state, gold);
  note(world, { type: 'sold', items: sold.length, gold });
  checkBurden(world);
}

/** Fills each empty slot with a common item of the hero's level. */
export function issueBasicGear(world: World): void {
  const { state, tables } = world;
  const { worn, level } = state.hero;
  for (const base of BASE_IDS) {
    worn[tables.bases[base].slot] ??= makeItem(
      state.nextId++,
      { base, rarity: 'common', affixes: [] },
      level,
    );
  }
  refreshSheet(world);
}
