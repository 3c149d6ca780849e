/** What an item gives, how it scores, and how one is made. */
import { idsOf, isIdOf } from '../../../sim/ids.ts';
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

function eachBonus(item: Item, tables: Tables, visit: (figure: FigureId, amount: number) => void): void {
  const grade = gradeOf(item.level, tables);
  const { quality } = tables.rarities[item.rarity];
  const visitRow = (row: Bonuses): void => {
    // Not `idsOf`: this runs for every drop, and its two arrays showed in the profile.
    for (const figure in row) {
      if (!isIdOf(tables.figures, figure)) continue;
      const amount = row[figure] ?? 0;
      const inPoints = tables.figures[figure].unit === 'points';
      visit(figure, inPoints ? Math.max(1, Math.round(amount * yardstick(figure, grade) * quality)) : amount);
    }
  };
  visitRow(tables.bases[item.base].bonuses);
  for (const affix of item.affixes) visitRow(tables.affixes[affix]);
}

export function bonusesOf(item: Item, tables: Tables): Bonuses {
  const bonuses: Bonuses = {};
  eachBonus(item, tables, (figure, amount) => {
    bonuses[figure] = (bonuses[figure] ?? 0) + amount;
  });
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
  eachBonus(item, tables, (figure, amount) => {
    const { unit, weight, worth } = tables.figures[figure];
    score += (unit === 'points' ? amount / yardstick(figure, grade) : amount) * worth * state.weights[weight];
  });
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

export function rollItem({ state, tables }: World, level: number, rarity: RarityId): Item {
  const base = pick(state.random, BASE_IDS);
  const affixes = pickSeveral(state.random, AFFIX_IDS, tables.rarities[rarity].affixes);
  return makeItem(state.nextId++, { base, rarity, affixes }, Math.min(level, tables.growth.topLevel));
}
