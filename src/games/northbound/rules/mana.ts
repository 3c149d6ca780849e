/** The team's pool: what fills it, and what each hero pays. */
import type { BuildingId } from '../content/buildings.ts';
import { CRYSTAL_IDS } from '../content/map.ts';
import { modeOf, specialMana } from './pressure.ts';
import { kitFor, TICK_SECONDS, type Hero, type Match } from './state.ts';

export function manaPerSecond(match: Match): number {
  const { state, tables } = match;
  const { basePerSecond, outpostPerSecond, incomeFactor } = tables.mana;
  let income = basePerSecond;
  for (const id of CRYSTAL_IDS) {
    if (state.sites[id].building) income += outpostPerSecond * state.layout.sites[id].richness;
  }
  return income * incomeFactor * modeOf(match).incomeFactor;
}

export function gainMana({ state, tables }: Match, mana: number): void {
  const kept = Math.max(0, Math.min(mana, tables.mana.most - state.mana));
  state.mana += kept;
  state.chronicle.manaEarned += kept;
}

export function produceMana(match: Match): void {
  gainMana(match, manaPerSecond(match) * TICK_SECONDS);
}

/** A perk changes a price by whole mana. */
const priced = (mana: number, share: number): number => Math.max(0, mana + Math.round(mana * share));

export function specialPrice(match: Match, hero: Hero): number {
  if (match.tables.hero.specialHp > 0) return 0;
  return priced(specialMana(match), kitFor(match, hero).perks.specialPrice);
}

export function buildingPrice(match: Match, hero: Hero, building: BuildingId): number {
  return priced(match.tables.buildings[building].mana, kitFor(match, hero).perks.buildingPrice);
}
