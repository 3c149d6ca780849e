/** What the difficulty, the team's size and the tutorial make of the tables' figures. */
import { itemAt } from '../../../sim/ids.ts';
import type { GarrisonId } from '../content/enemies.ts';
import type { Tables } from '../content/tables.ts';
import type { Terms } from './state.ts';

function teamOf({ setup, tables }: Terms): Tables['teams'][number] {
  return itemAt(tables.teams, setup.players - 1);
}

export function specialMana(terms: Terms): number {
  return teamOf(terms).specialMana;
}

export function towerFactor(terms: Terms): number {
  return teamOf(terms).towerFactor;
}

export function waveBudget(terms: Terms, wave: number): number {
  const { setup, tables } = terms;
  const { budgets, laterMore } = tables.waves;
  const listed = Math.min(wave, budgets.length);
  const factor = teamOf(terms).budgetFactor * tables.difficulties[setup.difficulty].budgetFactor;
  return (itemAt(budgets, listed - 1) + laterMore * (wave - listed)) * factor;
}

export function damageFactor({ setup, tables }: Terms): number {
  return (setup.mode === 'tutorial' ? tables.tutorial : tables.difficulties[setup.difficulty]).damageFactor;
}

export function garrisonFactor(terms: Terms): number {
  const { setup, tables } = terms;
  const row = setup.mode === 'tutorial' ? tables.tutorial : tables.difficulties[setup.difficulty];
  return row.garrisonFactor * teamOf(terms).garrisonFactor;
}

export function enemyPortalHp(terms: Terms, id: GarrisonId): number {
  return terms.tables.garrisons[id].portalHp * garrisonFactor(terms);
}
