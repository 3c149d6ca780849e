/** How a chamber of Dig is written. */
import { OBSTACLE_IDS, RELIC_IDS, type Hazards, type RelicId, type SpecialId } from './relics.ts';

/** Relics cleared, obstacles' layers broken, idols brought down, specials set off, pairs swapped, and points. */
export const GOAL_IDS = [
  ...RELIC_IDS,
  ...OBSTACLE_IDS,
  'idol',
  'line',
  'bomb',
  'sun',
  'pair',
  'score',
] as const;
export type GoalId = (typeof GOAL_IDS)[number];

/** What the first chambers teach. */
export type LessonId = 'swap' | 'line' | 'bomb' | 'sun' | 'pair';

export interface Chamber {
  /** Eight rows of seven characters from `LEGEND`, the top one first. */
  readonly layout: readonly string[];
  /** How many kinds of relic fall. */
  readonly kinds: number;
  readonly moves: number;
  readonly goals: Readonly<Partial<Record<GoalId, number>>>;
  /** The moves that must be left for two stars, and for three. */
  readonly spare: readonly [number, number];
  readonly hazards?: Readonly<Partial<Hazards>>;
  readonly lesson?: LessonId;
  /** The two cells of the swap that the lesson points at first. */
  readonly firstSwap?: readonly [number, number];
}

export interface Mark {
  /** With none, a relic that matches nothing. */
  readonly kind?: RelicId | 'hole' | 'rock' | 'vine' | 'chest' | 'idol';
  readonly special?: SpecialId;
  readonly layers?: number;
  readonly sand?: number;
  readonly chained?: boolean;
  readonly cursed?: boolean;
}

export const LEGEND: Readonly<Record<string, Mark>> = {
  '.': {},
  _: { kind: 'hole' },
  s: { sand: 1 },
  S: { sand: 2 },
  1: { kind: 'rock', layers: 1 },
  2: { kind: 'rock', layers: 2 },
  3: { kind: 'rock', layers: 3 },
  4: { kind: 'rock', layers: 1, sand: 1 },
  5: { kind: 'rock', layers: 2, sand: 1 },
  c: { chained: true },
  C: { chained: true, sand: 1 },
  x: { cursed: true },
  v: { kind: 'vine' },
  V: { kind: 'vine', sand: 1 },
  h: { kind: 'chest' },
  i: { kind: 'idol' },
  '-': { special: 'row' },
  '|': { special: 'column' },
  '*': { special: 'bomb' },
  '@': { special: 'sun' },
  R: { kind: 'ruby' },
  M: { kind: 'moon' },
  E: { kind: 'eye' },
  B: { kind: 'scarab' },
  O: { kind: 'coin' },
  A: { kind: 'ankh' },
};

export const OPEN_LAYOUT: readonly string[] = Array.from({ length: 8 }, () => '.......');
// prettier-ignore
export const PILLARED_LAYOUT: readonly string[] = [
  '_....._',
  '.......',
  '.......',
  '..._...',
  '..._...',
  '.......',
  '.......',
  '_....._',
];
