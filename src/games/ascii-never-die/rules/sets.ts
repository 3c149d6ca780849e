/** Counting the pieces of a set. */
import type { Bonuses } from '../content/figures.ts';
import { SLOT_IDS, type SlotId } from '../content/items.ts';
import type { SetId } from '../content/sets.ts';
import { SET_IDS, type Tables } from '../content/tables.ts';
import type { Hero } from './state.ts';

function piecesWorn({ worn }: Hero, set: SetId, except?: SlotId): number {
  let pieces = 0;
  for (const slot of SLOT_IDS) if (slot !== except && worn[slot]?.set === set) pieces++;
  return pieces;
}

export function setsWorn(hero: Hero): { id: SetId; pieces: number }[] {
  const worn = SLOT_IDS.map((slot) => hero.worn[slot]?.set);
  return SET_IDS.filter((id) => worn.includes(id)).map((id) => ({ id, pieces: piecesWorn(hero, id) }));
}

export function setBonuses(set: SetId, pieces: number, { sets }: Tables): Bonuses[] {
  return sets[set].tiers.filter((tier) => tier.pieces <= pieces).map(({ bonuses }) => bonuses);
}

/** The tier that a piece in this slot completes, given the rest of what is worn. */
export function tierCompleted(hero: Hero, set: SetId, slot: SlotId, { sets }: Tables): Bonuses | null {
  const pieces = piecesWorn(hero, set, slot) + 1;
  return sets[set].tiers.find((tier) => tier.pieces === pieces)?.bonuses ?? null;
}
