/** What an item gives, how it scores, and how one is made. */
import { idsOf } from '../../../sim/ids.ts';
import { pick, pickSeveral, pickWeighted } from '../../../sim/random.ts';
import type { Bonuses, FigureId } from '../content/figures.ts';
import type { RarityId } from '../content/items.ts';
import { AFFIX_IDS, BASE_IDS, RARITY_IDS, type Tables } from '../content/tables.ts';
import type { Heirloom, Item } from '../protocol.ts';
import { gradeOf, killGold } from './grade.ts';
import type { World } from './state.ts';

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

function itemTerms(item: Item, tables: Tables): Term[] {
  const grade = gradeOf(item.level, tables);
  const { quality } = tables.rarities[item.rarity];
  const terms = [...termsOf(tables.bases[item.base].bonuses)];
  for (const affix of item.affixes) terms.push(...termsOf(tables.affixes[affix]));
  return terms.map((term) => {
    const { figure, amount } = term;
    if (tables.figures[figure].unit !== 'points') return term;
    return { figure, amount: Math.max(1, Math.round(amount * yardstick(figure, grade) * quality)) };
  });
}

export function bonusesOf(item: Item, tables: Tables): Bonuses {
  const bonuses: Bonuses = {};
  for (const { figure, amount } of itemTerms(item, tables)) bonuses[figure] = (bonuses[figure] ?? 0) + amount;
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

export function scoreOf({ state, tables }: World, item: Item | null): number {
  if (!item) return 0;
  const grade = gradeOf(state.hero.level, tables);
  let score = 0;
  for (const { figure, amount } of itemTerms(item, tables)) {
    const { unit, weight, worth } = tables.figures[figure];
    score += (unit === 'points' ? amount / yardstick(figure, grade) : amount) * worth * state.weights[weight];
  }
  return score;
}

export function worthOf(item: Item, tables: Tables): number {
  return tables.rarities[item.rarity].price * killGold(item.level, tables);
}

export function salePrice({ state, tables }: World, item: Item): number {
  return Math.round(worthOf(item, tables) * (1 + state.body.sheet.discount));
}

export function makeItem(id: number, { base, rarity, affixes }: Heirloom, level: number): Item {
  return { id, base, rarity, affixes, level, locked: false, inherited: false };
}

/** For the log and the digest, which must not change when the item does. */
export function copyOf(item: Item): Item {
  return { ...item, affixes: [...item.affixes] };
}

export function isAtLeast(rarity: RarityId, least: RarityId): boolean {
  return RARITY_IDS.indexOf(rarity) >= RARITY_IDS.indexOf(least);
}

export function rollRarity({ state, tables }: World, luck: number): RarityId {
  return pickWeighted(
    state.random,
    RARITY_IDS,
    (id) => tables.rarities[id].odds * (isAtLeast(id, 'rare') ? 1 + luck : 1),
  );
}

export function rollItem({ state, tables }: World, rarity: RarityId): Item {
  const base = pick(state.random, BASE_IDS);
  const affixes = pickSeveral(state.random, AFFIX_IDS, tables.rarities[rarity].affixes);
  return makeItem(state.nextId++, { base, rarity, affixes }, state.hero.level);
}
