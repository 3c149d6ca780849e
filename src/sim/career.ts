/** What brings a player back to a game: feats that unlock choices, twists, and the daily run. */
import type { JsonObject, Progress } from './game.ts';

/** A deed, counted over lost runs too. Its id is that of the one choice it unlocks, such as `hero:murmillo`. */
export interface Feat {
  /** Where a lifetime's `Progress` holds the counter. */
  readonly among: 'counts' | 'bests';
  readonly counter: string;
  readonly goal: number;
}

/** A rule that changes how a run is played. The feat `twist:<id>` unlocks it; one with no feat is always open. */
export interface Twist {
  readonly scoreFactor: number;
  /** Laid over the game's tables, like a tuning. No two twists set the same figure. */
  readonly figures: JsonObject;
}

/** The daily's twists are pairs from this list, from that day on. A released rota never changes: add another. */
export interface Rota {
  /** Counted from 1970, in UTC. */
  readonly fromDay: number;
  readonly twists: readonly string[];
}

/** Whether a choice is open to the player: it has no feat, or its feat is done. */
export type IsOpen = (unlock: string) => boolean;

/** What a player with no runs has done. */
export const NO_PROGRESS: Progress = { counts: {}, bests: {}, unlocks: [] };

/** Plain data and pure functions, which the page, the workers and the command line all read. */
export interface Career {
  /** The game's best mode: the start page offers it first, and the daily and `--career` play it. */
  readonly mode: string;
  /** The daily's, where a run of that mode is too long for one. */
  readonly dailyMode?: string;
  /** Both are also in the game's tables, under these names. */
  readonly feats: Readonly<Record<string, Feat>>;
  readonly twists: Readonly<Record<string, Twist>>;
  /** The modes whose setup takes `twists`. */
  readonly twistModes: readonly string[];
  /** Earliest first. The first is from day 0. */
  readonly rotas: readonly [Rota, ...Rota[]];
  /** The rest of a day's setup, such as its hero. It must never change for a day that has passed. */
  daily(day: number): JsonObject;
  /**
   * The part of a setup that follows from earlier runs and is not picked, such as the relics that may come up, or a
   * sum to spend. With no `lifetime`, nothing has been counted.
   */
  earned(mode: string, isOpen: IsOpen, lifetime?: Progress): JsonObject;
}

export const counted = (counter: string, goal: number): Feat => ({ among: 'counts', counter, goal });
export const inOneRun = (counter: string, goal: number): Feat => ({ among: 'bests', counter, goal });

export function reachedOf({ among, counter }: Feat, lifetime: Progress): number {
  return lifetime[among][counter] ?? 0;
}

export function openTo({ feats }: Pick<Career, 'feats'>, lifetime: Progress): IsOpen {
  return (unlock) => {
    const feat = feats[unlock];
    return !feat || reachedOf(feat, lifetime) >= feat.goal || lifetime.unlocks.includes(unlock);
  };
}

/** The ids of the feats that were not done before, and now are. */
export function unlockedBetween(career: Pick<Career, 'feats'>, before: Progress, after: Progress): string[] {
  const [wasOpen, isOpen] = [openTo(career, before), openTo(career, after)];
  return Object.keys(career.feats).filter((id) => isOpen(id) && !wasOpen(id));
}

/** The shell locks these two sorts of choice itself. */
export const modeUnlock = (mode: string): string => `mode:${mode}`;
export const twistUnlock = (twist: string): string => `twist:${twist}`;

/** What a run's twists multiply its score by. The game applies it, from its own tables: its view shows the score too. */
export function scoreFactorOf(twists: Career['twists'], chosen: readonly string[] = []): number {
  return chosen.reduce((factor, id) => factor * (twists[id]?.scoreFactor ?? 1), 1);
}
