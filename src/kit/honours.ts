/**
 * What the Hall of Fame shows of a game. It is all derived from `progress`, so nothing of it is stored, and
 * it is asked for again when the language changes.
 */
import type { Progress, Summary } from '../sim/game.ts';
import type { Painter } from './about.ts';

export interface Achievement {
  readonly id: string;
  readonly name: string;
  /** What it takes. */
  readonly blurb: string;
  /** SVG path data, as from `game-icon:`. */
  readonly icon: string;
  /** It is earned once `reached` is at least `goal`. A goal above 1 is shown with a meter. */
  readonly reached: number;
  readonly goal: number;
  /** A title that it brings, which the player's profile can wear. */
  readonly title?: string | undefined;
}

export interface CodexEntry {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  /** One that is not known yet is shown as a silhouette, with no name. */
  readonly known: boolean;
  /** The player's history with it: "214 slain". */
  readonly note?: string | undefined;
  /** Paints on a clear square, which stands on the game's `shade`. Called only when it comes into sight. */
  readonly picture: Painter;
}

export interface CodexShelf {
  readonly name: string;
  readonly entries: readonly CodexEntry[];
}

export interface Statistic {
  readonly name: string;
  readonly value: number;
}

/** A stretch of a run, such as a wave. A replay's scrub bar has a mark wherever the name changes. */
export interface Chapter {
  readonly name: string;
  readonly boss: boolean;
}

export interface Honours {
  achievements(lifetime: Progress): readonly Achievement[];
  codex(lifetime: Progress): readonly CodexShelf[];
  /** The Hall adds the number of runs and the time played. */
  statistics(lifetime: Progress): readonly Statistic[];
  /** Only for a game that keeps replays. */
  chapter?(marks: Summary['marks']): Chapter;
}

export function isEarned({ reached, goal }: Achievement): boolean {
  return reached >= goal;
}

/** The address of a game's part of the Hall. */
export function hallAddress(
  game: string,
  tab?: 'runs' | 'boards' | 'feats' | 'achievements' | 'codex',
): string {
  return `#/hall/${game}${tab ? `/${tab}` : ''}`;
}
