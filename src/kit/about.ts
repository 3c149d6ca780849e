/** What the shell shows of a game without loading it. Text is read through functions, to follow the language. */
import type { JsonObject, Outcome, Progress, Summary } from '../sim/game.ts';
import type { CareerFaces } from './career.ts';
import type { Honours } from './honours.ts';
import type { Pen } from './canvas/pen.ts';
import type { PadButton } from './input/gamepad.ts';

export type Label = () => string;

export interface Mode {
  readonly id: string;
  readonly name: Label;
  readonly blurb: Label;
  /** Whether its scores are compared. */
  readonly ranked: boolean;
  /** The rules version from which they are, if its figures have changed. Earlier scores are listed apart. */
  readonly rankedSince?: number;
  /** It is played level by level, so its runs count for the career and are on no list of best scores. */
  readonly hasLevels?: true;
  /** A practice mode names its own slot, so that starting it never replaces a real run. */
  readonly slot?: string;
  /** The fields of the setup that the start page offers for it, if not all. It is started with no others. */
  readonly choices?: readonly string[];
}

/** A setting of one game. The shell draws and stores it; the screen reads it with `gameOption`. */
export type GameOption = { readonly id: string; readonly name: Label; readonly hint: Label } & (
  | {
      readonly kind: 'toggle';
      readonly initial: boolean;
      /** It is offered only on a device with a touch screen. */
      readonly touchOnly?: true;
      /** Runs inside the tap that turns it on, to ask for a permission. Text means no, and says why. */
      readonly request?: () => Promise<string | null>;
    }
  | { readonly kind: 'percent'; readonly initial: number; readonly least: number; readonly most: number }
);

/** Something a key does. The shell lets the player change the keys; the screen reads them with `keysFor`. */
export interface KeyAction {
  readonly id: string;
  readonly name: Label;
  /** Physical keys, as in `KeyboardEvent.code`. */
  readonly keys: readonly string[];
}

/** The same for a pad, read with `buttonsFor`. */
export interface PadAction {
  readonly id: string;
  readonly name: Label;
  /** The first is the one that hints name. */
  readonly buttons: readonly PadButton[];
}

/**
 * Paints a picture of `width` by `height` CSS pixels. The context is already scaled for the display.
 * It runs in a worker, which has no document, and neither the app's words nor its fonts.
 */
export type Painter = (context: Pen, width: number, height: number) => void;

export interface Covers {
  /** The home page's card and the start page's head: any shape from 7:8 to 2:1, with the title over its foot. */
  readonly cover: Painter;
  /** The "Continue" card: about 3:1, with text over its left half. */
  readonly banner: Painter;
  /** Other pictures, by name, that are too slow to paint on the page's thread. */
  extras?(): Promise<Readonly<Record<string, Painter>>>;
}

export type CoverKind = 'cover' | 'banner';

export interface CoverRequest {
  readonly game: string;
  readonly kind: CoverKind | { readonly extra: string };
  /** Both in CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** One of the things that a player can pick for their seat, such as a hero. */
export interface SeatAlternative {
  readonly id: string;
  readonly name: Label;
  readonly blurb: Label;
  /** Paints on a clear square, on the page's thread. */
  readonly picture: Painter;
}

/** What the lobby offers for a game that several can play together. */
export interface Party {
  /** Those that the leader can pick. Each is ranked, and the first is the default. */
  readonly modes: readonly [string, ...string[]];
  /** By the ids that the setup's `seats` take. There is one for each seat. */
  readonly colours: readonly { readonly id: string; readonly name: Label; readonly css: string }[];
  /** The part of the setup that the leader picks beside the mode, such as a difficulty. */
  readonly choice?: {
    readonly key: string;
    readonly name: Label;
    readonly initial: string;
    readonly alternatives: readonly { readonly id: string; readonly name: Label }[];
  };
  /** The words and pictures of the game's `sharing.seatChoice`. The feat `<key>:<id>` locks one, player by player. */
  readonly seatChoice?: {
    readonly key: string;
    readonly name: Label;
    readonly modes: readonly string[];
    alternatives(): Promise<readonly SeatAlternative[]>;
  };
}

/** The profiler's stress test: a setup in which the census entry `counted` only grows, up to `most`. */
export interface Stress {
  readonly counted: string;
  readonly most: number;
  readonly setup: JsonObject;
}

export interface About {
  readonly id: string;
  readonly title: Label;
  readonly genre: Label;
  /** One or two sentences for the start page. */
  readonly pitch: Label;
  readonly accent: string;
  /** The dark tone that the cover fades to. */
  readonly shade: string;
  /** The first is the default. */
  readonly modes: readonly [Mode, ...Mode[]];
  /** The saves that a player can keep side by side. The first is the default. */
  readonly slots: readonly [string, ...string[]];
  /** For a game whose saves have names: the name in a summary, and the command that changes it. */
  readonly naming?: {
    readonly longest: number;
    nameIn(marks: Summary['marks']): string;
    command(name: string): JsonObject;
  };
  readonly party?: Party;
  stress?(): Promise<Stress>;
  readonly options: readonly GameOption[];
  readonly keys: readonly KeyAction[];
  /** Absent where a pad only works the game's menus. */
  readonly pad?: readonly PadAction[];
  /** The links that the game answers: with `duel`, `#/duel/…` opens its start page and its `linkPanel`. */
  readonly links?: readonly string[];
  /** Whether its runs can be watched again: all of them, or those of these modes. A daily's gold run always can. */
  readonly replays?: true | readonly string[];
  /** The mode that the start page offers first, if it is not the default: the career's. */
  readonly featured?: string;
  /** The mode that Play starts for a player with no run of the game, unless they pick another. */
  readonly tutorial?: string;
  career?(): Promise<CareerFaces>;
  /** What a record adds to a lifetime, where earlier rules left out something that is counted today. */
  progressOf?(record: { summary: Summary; progress: Progress }): Progress;
  honours?(): Promise<Honours>;
  /** True for a run that has no score, such as a match between two people. It is not ranked, or sent as a challenge. */
  isUnscored?(marks: Summary['marks']): boolean;
  /** Where a run stands: "Day 4, Night". */
  standing(marks: Summary['marks']): string;
  /** How far a run got, in a word or two: "day 8". */
  reach(marks: Summary['marks']): string;
  /** How long a run took, where minutes and seconds of game time would mislead. */
  clock?(seconds: number, mode: string): string;
  /** In a game of turns a second of game time is a move. This names their total, in place of the time played. */
  readonly movesMade?: Label;
  /** The result screen's headline, and what ended the run. Not asked for a run that was given up. */
  ending(outcome: Outcome, marks: Summary['marks']): { title: string; cause: string };
  assistName(id: string): string;
}
