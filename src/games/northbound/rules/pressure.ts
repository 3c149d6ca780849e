/** What the mode, the difficulty, the team's size and the hour make of the tables' figures. */
import { itemAt } from '../../../sim/ids.ts';
import type { GarrisonId } from '../content/enemies.ts';
import type { ModeRow } from '../content/modes.ts';
import type { Tables } from '../content/tables.ts';
import type { Terms } from './state.ts';

export function modeOf({ setup, tables }: Terms): ModeRow {
  return tables.modes[setup.mode];
}

export function teamOf({ setup, tables }: Terms): Tables['teams'][number] {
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
  const ofMode = itemAt(modeOf(terms).budgetFactors, setup.players - 1);
  return (itemAt(budgets, listed - 1) + laterMore * (wave - listed)) * factor * ofMode;
}

/** How many of the waves up to this one are late. */
export function lateWaves({ late }: Tables, wave: number): number {
  return late.enabled ? Math.max(0, wave - late.fromWave + 1) : 0;
}

/** Multiplies the HP and the attack of this wave's enemies. */
export function lateFactor(tables: Tables, wave: number): number {
  return 1 + tables.late.morePerWave * lateWaves(tables, wave);
}

export function damageFactor({ setup, tables }: Terms): number {
  return (setup.mode === 'tutorial' ? tables.tutorial : tables.difficulties[setup.difficulty]).damageFactor;
}

export function garrisonFactor(terms: Terms): number {
  const { setup, tables } = terms;
  const row = setup.mode === 'tutorial' ? tables.tutorial : tables.difficulties[setup.difficulty];
  const ofMode = itemAt(modeOf(terms).garrisonFactors, setup.players - 1);
  return row.garrisonFactor * teamOf(terms).garrisonFactor * ofMode;
}

export function enemyPortalHp(terms: Terms, id: GarrisonId): number {
  return terms.tables.garrisons[id].portalHp * garrisonFactor(terms);
}
