/** What an item gives, how it scores, and how one is made. */
import { byId, idsOf } from '../../../sim/ids.ts';
import { chance, pick, pickSeveral, pickWeighted } from '../../../sim/random.ts';
import type { Bonuses, FigureId, WeightId } from '../content/figures.ts';
import type { RarityId } from '../content/items.ts';
import type { SetId } from '../content/sets.ts';
import { AFFIX_IDS, BASE_IDS, RARITY_IDS, SET_IDS, type Tables } from '../content/tables.ts';
import type { Heirloom, Item } from '../protocol.ts';
import { derived } from './derived.ts';
import { gradeOf, killGold } from './grade.ts';
import { tierCompleted } from './sets.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

/** Points are measured against the grade, and a weapon's damage against its square. */
function yardstick(figure: FigureId, grade: number): number {
  return figure === 'weapon' ? grade * grade : grade;
}

/** One bonus of a row, with what its figure's own row says of it. */
interface Term {
  figure: FigureId;
  amount: number;
  inPoints: boolean;
  weight: WeightId;
  worth: number;
}

function termsOf(row: Bonuses, { figures }: Tables): Term[] {
  return idsOf(row).map((figure) => {
    const { unit, weight, worth } = figures[figure];
    return { figure, amount: row[figure] ?? 0, inPoints: unit === 'points', weight, worth };
  });
}

const itemTerms = derived((tables) => ({
  bases: byId(BASE_IDS, (base) => termsOf(tables.bases[base].bonuses, tables)),
  affixes: byId(AFFIX_IDS, (affix) => termsOf(tables.affixes[affix], tables)),
}));

/** What a term of its base or affixes comes to on this item. Drawbacks never grow. */
function amountOn(item: Item, { figure, amount, inPoints }: Term, tables: Tables): number {
  if (amount < 0) return amount;
  const polished = amount * (1 + item.plus * tables.smithy.perPlus);
  if (!inPoints) return polished * (tables.vintage.least + tables.vintage.perLevel * item.level);
  const { quality } = tables.rarities[item.rarity];
  return Math.max(1, Math.round(polished * quality * yardstick(figure, gradeOf(item.level, tables))));
}

/** Only its level and its plus ever change what an item gives. */
const knownBonuses = derived(() => new WeakMap<Item, { level: number; plus: number; bonuses: Bonuses }>());

export function bonusesOf(item: Item, tables: Tables): Readonly<Bonuses> {
  const { level, plus } = item;
  const known = knownBonuses(tables).get(item);
  if (known?.level === level && known.plus === plus) return known.bonuses;
  const { bases, affixes } = itemTerms(tables);
  const bonuses: Bonuses = {};
  for (const terms of [bases[item.base], ...item.affixes.map((affix) => affixes[affix])]) {
    for (const term of terms)
      bonuses[term.figure] = (bonuses[term.figure] ?? 0) + amountOn(item, term, tables);
  }
  knownBonuses(tables).set(item, { level, plus, bonuses });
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

function scoreOfAmount({ state, tables }: World, term: Term, amount: number): number {
  const measured = term.inPoints
    ? amount / yardstick(term.figure, gradeOf(state.hero.level, tables))
    : amount;
  return measured * term.worth * state.weights[term.weight];
}

function addScores(score: number, world: World, item: Item, terms: readonly Term[]): number {
  for (const term of terms) score += scoreOfAmount(world, term, amountOn(item, term, world.tables));
  return score;
}

/** A set piece is credited with the tier that it would complete. */
export function scoreOf(world: World, item: Item | null): number {
  if (!item) return 0;
  const { state, tables } = world;
  const { bases, affixes } = itemTerms(tables);
  let score = addScores(0, world, item, bases[item.base]);
  for (const affix of item.affixes) score = addScores(score, world, item, affixes[affix]);
  const tier = item.set && tierCompleted(state.hero, item.set, tables.bases[item.base].slot, tables);
  if (!tier) return score;
  return termsOf(tier, tables).reduce((sum, term) => sum + scoreOfAmount(world, term, term.amount), score);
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

/** By the least rarity: those that may be rolled, and whether luck favours each. */
const rarityOdds = derived(({ rarities }) =>
  byId(RARITY_IDS, (least) =>
    RARITY_IDS.filter((id) => isAtLeast(id, least)).map((id) => ({
      id,
      odds: rarities[id].odds,
      lucky: id !== least && isAtLeast(id, 'rare'),
    })),
  ),
);

/** Luck makes rare items likelier. With a `least` rarity, it favours those above that. */
export function rollRarity({ state, tables }: World, luck: number, least: RarityId = 'common'): RarityId {
  const choices = rarityOdds(tables)[least];
  return pickWeighted(state.random, choices, ({ odds, lucky }) => odds * (lucky ? 1 + luck : 1)).id;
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
