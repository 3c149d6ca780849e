/** What the menus show of a game's feats and twists. Text is read through functions, to follow the language. */
import type { Message } from '../locales/message.ts';
import type { Career, Feat } from '../sim/career.ts';
import type { Progress } from '../sim/game.ts';
import { byId } from '../sim/ids.ts';
import type { Painter } from './about.ts';
import { iconPicture } from './square-pictures.ts';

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

/** A newcomer is shown no locked thing, and few choices. */
export function hasPlayed({ counts }: Progress): boolean {
  return Object.keys(counts).length > 0;
}

type Words = Pick<UnlockFace, 'name' | 'blurb'>;
type Unlock = [id: string, face: UnlockFace];

interface FaceParts<Kind extends string, TwistId extends string> {
  readonly career: Career;
  kinds(): Readonly<Record<Kind | 'twist', string>>;
  deedOf(feat: Feat): string;
  /** Every choice but the twists. `faceOf` gives one entry for a choice that a feat locks, and none for any other. */
  choices(faceOf: (kind: Kind, id: string, words: Words, picture: Painter) => Unlock[]): Unlock[];
  readonly twists: {
    readonly ids: readonly TwistId[];
    readonly icons: Readonly<Record<TwistId, string>>;
    readonly colour: string;
    words(id: TwistId): Words;
  };
}

export function careerFaces<Kind extends string, TwistId extends string>(
  parts: FaceParts<Kind, TwistId>,
): CareerFaces {
  const { career, kinds, deedOf, choices } = parts;
  const { ids, icons, colour, words } = parts.twists;
  const faceOf = (kind: Kind | 'twist', id: string, { name, blurb }: Words, picture: Painter): Unlock[] => {
    const feat = career.feats[`${kind}:${id}`];
    return feat ? [[`${kind}:${id}`, { name, blurb, picture, kind: kinds()[kind], deed: deedOf(feat) }]] : [];
  };
  return {
    career,
    unlocks: () =>
      Object.fromEntries([
        ...choices(faceOf),
        ...ids.flatMap((id) => faceOf('twist', id, words(id), iconPicture(icons[id], colour))),
      ]),
    twists: () => byId(ids, (id) => ({ ...words(id), icon: icons[id] })),
  };
}
