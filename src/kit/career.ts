/** What the menus show of a game's feats and twists. Text is read through functions, to follow the language. */
import type { Message } from '../locales/message.ts';
import type { Career, Feat } from '../sim/career.ts';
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

/** A deed is worded by its counter, so feats that count the same thing share a message. Its key has `-` for `:`. */
export function deedIn(
  deeds: Readonly<Record<string, Message<{ goal: number }>>>,
  { counter, goal }: Feat,
): string {
  return deeds[counter.replace(':', '-')]?.({ goal }) ?? '';
}

/** Makes the entries of `unlocks`: one for a choice that a feat locks, and none for any other. */
export function faceMaker<Kind extends string, Row>(
  feats: Readonly<Record<string, Row>>,
  kinds: () => Readonly<Record<Kind, string>>,
  deedOf: (feat: Row) => string,
): (
  kind: Kind,
  id: string,
  words: Pick<UnlockFace, 'name' | 'blurb'>,
  picture: Painter,
) => [string, UnlockFace][] {
  return (kind, id, { name, blurb }, picture) => {
    const feat = feats[`${kind}:${id}`];
    return feat ? [[`${kind}:${id}`, { name, blurb, picture, kind: kinds()[kind], deed: deedOf(feat) }]] : [];
  };
}
