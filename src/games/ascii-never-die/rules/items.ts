/** What an item gives, how it scores, and how one is made. */
import { idsOf } from '../../../sim/ids.ts';
import { chance, pick, pickSeveral, pickWeighted } from '../../../sim/random.ts';
import type { Bonuses, FigureId } from '../content/figures.ts';
import type { RarityId } from '../content/items.ts';
import type { SetId } from '../content/sets.ts';
import { AFFIX_IDS, BASE_IDS, RARITY_IDS, SET_IDS, type Tables } from '../content/tables.ts';
import type { Heirloom, Item } from '../protocol.ts';
import { gradeOf, killGold } from './grade.ts';
import { tierCompleted } from './sets.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

/** Points are measured against the grade, and a weapon's damage against its square. */
function yardstick(figure: FigureId, grade: number): number {
  return figure === 'weapon' ? grade * grade : grade;
}

interface Term {
  figure: FigureId;
  amount: number;
}

/** Rows never change, and walking their keys for every drop showed in the profile. */
const termsOfRows = new WeakMap<Bonuses, Term[]>();

function termsOf(row: Bonuses): Term[] {
  const terms = termsOfRows.get(row) ?? idsOf(row).map((figure) => ({ figure, amount: row[figure] ?? 0 }));
  if (!termsOfRows.has(row)) termsOfRows.set(row, terms);
  return terms;
}

/** What a term of its base or affixes comes to on this item. Drawbacks never grow. */
function amountOn(item: Item, { figure, amount }: Term, tables: Tables): number {
  if (amount < 0) return amount;
  const polished = amount * (1 + item.plus * tables.smithy.perPlus);
  if (tables.figures[figure].unit !== 'points')
    return polished * (tables.vintage.least + tables.vintage.perLevel * item.level);
  const { quality } = tables.rarities[item.rarity];
  return Math.max(1, Math.round(polished * quality * yardstick(figure, gradeOf(item.level, tables))));
}

function itemTerms({ base, affixes }: Item, tables: Tables): Term[] {
  return termsOf(tables.bases[base].bonuses).concat(
    ...affixes.map((affix) => termsOf(tables.affixes[affix])),
  );
}

export function bonusesOf(item: Item, tables: Tables): Bonuses {
  const bonuses: Bonuses = {};
  for (const term of itemTerms(item, tables))
    bonuses[term.figure] = (bonuses[term.figure] ?? 0) + amountOn(item, term, tables);
  return bonuses;
}

/** What `to` gives that `from` does not, and the other way round as negatives. */
export function difference(from: Bonuses, to: Bonuses): Bonuses {
  const changes: Bonuses = {};
  for (const figure of idsOf({ ...to, ...from })) {
    const change = (to[figure] ?? 0) - (from[figure] ?? 0);
    if (change !== 0) changes[figure] = change;
  }
  return changes;
}

function scoreOfAmount({ state, tables }: World, figure: FigureId, amount: number): number {
  const { unit, weight, worth } = tables.figures[figure];
  const measured = unit === 'points' ? amount / yardstick(figure, gradeOf(state.hero.level, tables)) : amount;
  return measured * worth * state.weights[weight];
}

/** A set piece is credited with the tier that it would complete. */
export function scoreOf(world: World, item: Item | null): number {
  if (!item) return 0;
  const { state, tables } = world;
  let score = 0;
  for (const term of itemTerms(item, tables))
    score += scoreOfAmount(world, term.figure, amountOn(item, term, tables));
  const tier = item.set && tierCompleted(state.hero, item.set, tables.bases[item.base].slot, tables);
  if (!tier) return score;
  return termsOf(tier).reduce((sum, { figure, amount }) => sum + scoreOfAmount(world, figure, amount), score);
}

export function salePrice({ state, tables }: World, item: Item): number {
  const worth = tables.rarities[item.rarity].price * killGold(item.level, tables);
  return Math.round(worth * (1 + state.body.sheet.discount));
}

export function makeItem(id: number, { base, rarity, affixes }: Heirloom, level: number): Item {
  return { id, base, rarity, affixes, level, plus: 0, set: null, locked: false, inherited: false };
}

/** For the log and the digest, which must not change when the item does. */
export function copyOf(item: Item): Item {
  return { ...item, affixes: [...item.affixes] };
}

export function isAtLeast(rarity: RarityId, least: RarityId): boolean {
  return RARITY_IDS.indexOf(rarity) >= RARITY_IDS.indexOf(least);
}

/** Luck makes rare items likelier. With a `least` rarity, it favours those above that. */
export function rollRarity({ state, tables }: World, luck: number, least: RarityId = 'common'): RarityId {
  const choices = RARITY_IDS.slice(RARITY_IDS.indexOf(least));
  const isLucky = (id: RarityId): boolean => id !== least && isAtLeast(id, 'rare');
  return pickWeighted(state.random, choices, (id) => tables.rarities[id].odds * (isLucky(id) ? 1 + luck : 1));
}

export function rollItem({ state, tables }: World, rarity: RarityId, bases = BASE_IDS): Item {
  const base = pick(state.random, bases);
  const affixes = pickSeveral(state.random, AFFIX_IDS, tables.rarities[rarity].affixes);
  return makeItem(state.nextId++, { base, rarity, affixes }, state.hero.level);
}

export function rollSetPiece(world: World, rarity: RarityId, set: SetId): Item {
  const item = rollItem(world, rarity, world.tables.sets[set].pieces);
  item.set = set;
  return item;
}

/** An item as the hero's region gives it: if rare or better, it may belong to the region's set. */
export function rollDrop(world: World, rarity: RarityId): Item {
  const { state, tables } = world;
  const mayBeSet = isAtLeast(rarity, 'rare') && hasOpened(world, 'sets');
  const set = mayBeSet && SET_IDS.find((id) => tables.sets[id].region === state.region);
  return set && chance(state.random, tables.shop.setShare)
    ? rollSetPiece(world, rarity, set)
    : rollItem(world, rarity);
}
