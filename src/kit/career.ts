/** What the menus show of a game's feats and twists. Text is read through functions, to follow the language. */
import type { Career } from '../sim/career.ts';
import type { Painter } from './about.ts';

export interface UnlockFace {
  /** What sort of choice it is: "Hero". */
  readonly kind: string;
  readonly name: string;
  /** What the choice does. */
  readonly blurb: string;
  /** What its feat asks, with the goal filled in: "Net 200 enemies". */
  readonly deed: string;
  /** Paints on a clear square, as a codex entry's does. */
  readonly picture: Painter;
}

export interface TwistFace {
  readonly name: string;
  readonly blurb: string;
  /** SVG path data, as from `game-icon:`. */
  readonly icon: string;
}

export interface CareerFaces {
  readonly career: Career;
  /** By the ids of `career.feats`. */
  unlocks(): Readonly<Record<string, UnlockFace>>;
  /** By the ids of `career.twists`. */
  twists(): Readonly<Record<string, TwistFace>>;
}
