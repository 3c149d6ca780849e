/** What one wave of a cascade took from the board, and what that is worth. */
import { byId, itemAt } from '../../sim/ids.ts';
import { GOAL_IDS } from './content/chamber-format.ts';
import { PAIR_IDS, RELIC_IDS, SPECIAL_IDS } from './content/relics.ts';
import type { Tables } from './content/tables.ts';

/** A relic's place is its kind. */
export const TALLY_IDS = [
  ...GOAL_IDS,
  ...SPECIAL_IDS.map((id) => `made:${id}` as const),
  ...PAIR_IDS.map((id) => `pair:${id}` as const),
];
/** Each one's place in a tally. */
export const TALLY = byId(TALLY_IDS, (id) => TALLY_IDS.indexOf(id));

export interface Haul {
  wave: number;
  readonly tally: Int32Array;
  /** By kind, the relics that count: those that did not lie on sand. Then those of them that a charm may ask for. */
  readonly counting: Int32Array;
  readonly upright: Int32Array;
  readonly low: Int32Array;
  readonly blasted: Int32Array;
  /** The kind of its first match, or -1. */
  matched: number;
  blasts: number;
  made: number;
  broken: number;
}

export function newHaul(): Haul {
  const byKind = (): Int32Array => new Int32Array(RELIC_IDS.length);
  return {
    wave: 0,
    tally: new Int32Array(TALLY_IDS.length),
    counting: byKind(),
    upright: byKind(),
    low: byKind(),
    blasted: byKind(),
    matched: -1,
    blasts: 0,
    made: 0,
    broken: 0,
  };
}

export function emptyHaul(haul: Haul, wave: number): void {
  haul.tally.fill(0);
  for (let kind = 0; kind < RELIC_IDS.length; kind++)
    haul.counting[kind] = haul.upright[kind] = haul.low[kind] = haul.blasted[kind] = 0;
  haul.wave = wave;
  haul.matched = -1;
  haul.blasts = haul.made = haul.broken = 0;
}

export function addTo(figures: Int32Array, place: number, amount = 1): void {
  figures[place] = (figures[place] ?? 0) + amount;
}

/** What the twists make of one relic in this wave. `favoured` is a kind, or -1. */
export function worthOf({ worth }: Tables, { wave }: Haul, kind: number, favoured: number): number {
  const favour = favoured < 0 ? 1 : kind === favoured ? worth.favoured : worth.unfavoured;
  return favour * (wave === 0 ? worth.firstWave : worth.laterWaves);
}

/** Before the twists' score factor. */
export function pointsOf(tables: Tables, haul: Haul, favoured: number): number {
  const { scoring } = tables;
  const { tally, counting } = haul;
  let relics = 0;
  for (let kind = 0; kind < RELIC_IDS.length; kind++)
    relics += (counting[kind] ?? 0) * worthOf(tables, haul, kind, favoured);
  let points =
    relics * scoring.relic * (1 + haul.wave * scoring.perWave) +
    haul.broken * scoring.obstacle +
    (tally[TALLY.chest] ?? 0) * scoring.chest +
    (tally[TALLY.idol] ?? 0) * scoring.idol +
    (tally[TALLY.pair] ?? 0) * scoring.pair;
  if (haul.made > 0)
    SPECIAL_IDS.forEach(
      (id, place) => (points += itemAt(tally, TALLY['made:row'] + place) * scoring.made[id]),
    );
  return points;
}

export function chargeOf({ counting }: Haul, kinds: readonly number[]): number {
  let charge = 0;
  for (const kind of kinds) charge += counting[kind] ?? 0;
  return charge;
}
