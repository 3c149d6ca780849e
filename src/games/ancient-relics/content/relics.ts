/** What lies on the board: relics, specials and obstacles. */
import { idsOf } from '../../../sim/ids.ts';

/** What a relic can give in the tomb. `strike` hits the nearest guardian, `shot` the farthest, and `hex` all of them. */
export const YIELD_IDS = ['strike', 'shot', 'hex', 'shield', 'gold', 'heal'] as const;
export type YieldId = (typeof YIELD_IDS)[number];

interface Relic {
  readonly gives: YieldId;
  /** For each one cleared. */
  readonly amount: number;
}

/** A board with fewer kinds leaves out the last. */
const rows = {
  ruby: { gives: 'strike', amount: 3 },
  moon: { gives: 'shot', amount: 2 },
  eye: { gives: 'hex', amount: 1 },
  scarab: { gives: 'shield', amount: 2 },
  coin: { gives: 'gold', amount: 1 },
  ankh: { gives: 'heal', amount: 1 },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof rows;
export const relics: Record<RelicId, Relic> = rows;
export const RELIC_IDS = idsOf(rows);

/** Four make a line blast that runs the way they lay, an L or a T a bomb, and five in a line a sun disc. */
export const SPECIAL_IDS = ['row', 'column', 'bomb', 'sun'] as const;
export type SpecialId = (typeof SPECIAL_IDS)[number];

/** Two specials swapped: line and line, line and bomb, two bombs, sun and line, sun and bomb, two suns. */
export const PAIR_IDS = ['cross', 'wide-cross', 'great-bomb', 'sun-lines', 'sun-bombs', 'eclipse'] as const;
export type PairId = (typeof PAIR_IDS)[number];

/**
 * - `sand` lies under the pieces, one or two deep. A relic cleared on it takes a layer away, and gives nothing itself.
 * - `rock` stays where it is, and has up to three layers. A match beside it, or a blast, breaks one.
 * - `chain` holds a relic, which cannot be swapped and does not fall. A match or a blast breaks it, and leaves the relic.
 * - `chest` falls and can be swapped, but only a blast opens it.
 * - `curse` rides on a relic and counts the moves down. Clear it in time, or pay.
 * - `vine` is a rock of one layer that takes one more cell after each move that cuts none.
 */
export const OBSTACLE_IDS = ['sand', 'rock', 'chain', 'chest', 'curse', 'vine'] as const;
export type ObstacleId = (typeof OBSTACLE_IDS)[number];

/** What can be put on a board in play. An idol cannot be broken, and leaves by the foot of its column. */
export const LAID_IDS = [...OBSTACLE_IDS, 'idol', ...SPECIAL_IDS] as const;
export type LaidId = (typeof LAID_IDS)[number];
/** How many of each. */
export type Litter = Readonly<Partial<Record<LaidId, number>>>;

export const board = {
  kinds: 6,
  /** Holes in the board. */
  pillars: false,
  /** Two by two is a match too, and makes a line blast. */
  squares: false,
  /** A swap that matches nothing stands, and is a move. */
  freeSwaps: false,
  foursMakeBombs: false,
  curseMoves: 5,
  /** Nothing more is laid on a board that has this many pieces that cannot be matched or moved. */
  mostBlocked: 18,
  shuffleEveryMoves: 0,
};

/** One of these is laid after every so many moves; 0 is never. Sand comes in a drift of several cells. */
export const hazards = { sand: 0, rock: 0, chain: 0, chest: 0, curse: 0, vine: 0, idol: 0 };
export type Hazards = typeof hazards;
export const HAZARD_IDS = idsOf(hazards);
export const drifts = { cells: 4 };

/** What relics count for, in points and in the tomb alike. */
export const worth = {
  firstWave: 1,
  laterWaves: 1,
  /** Above 1, one relic is favoured, and another after each move. */
  favoured: 1,
  unfavoured: 1,
};

export const scoring = {
  relic: 10,
  /** Each wave of a cascade adds this share to its relics' points. */
  perWave: 0.5,
  obstacle: 20,
  chest: 250,
  idol: 500,
  made: { row: 60, column: 60, bomb: 100, sun: 200 },
  pair: 300,
  /** What a curse that runs out takes, where there is no tomb and no chamber. */
  curse: 300,
  guardian: 200,
  boss: 1500,
  room: 300,
  /** For each move by which a room beat its par, or that a chamber had left. */
  spareMove: 150,
  win: 5000,
  hpLeft: 50,
  goldLeft: 20,
};
