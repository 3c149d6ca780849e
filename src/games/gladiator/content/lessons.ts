/** The Drill, in order. A fighter is given the lessons that they and the view have the moves for. */
import { idsOf } from '../../../sim/ids.ts';

/** What the rules count of a fighter's play: for lessons, feats, the score and the advice after a loss. */
// prettier-ignore
export const DEEDS = [
  'approaches', 'swings', 'whiffs', 'hits', 'lights', 'heavies', 'owns', 'holds', 'counters', 'punishes',
  'whiff-punishes', 'guards', 'guard-breaks', 'parries', 'dodges', 'feints', 'wall-hits',
] as const;
export type Deed = (typeof DEEDS)[number];

export interface Lesson {
  readonly deed: Deed;
  readonly times: number;
  /** What the trainer does: nothing, holds a guard, or walks up and repeats a light or a slow blow. */
  readonly trainer: 'stands' | 'guards' | 'light' | 'slow';
  readonly needs: 'duel' | 'parry' | null;
}

const rows = {
  walk: { deed: 'approaches', times: 1, trainer: 'stands', needs: null },
  attack: { deed: 'lights', times: 3, trainer: 'stands', needs: null },
  guard: { deed: 'guards', times: 2, trainer: 'light', needs: null },
  /** Guard a blow, or make it miss, and strike before the trainer recovers. */
  punish: { deed: 'punishes', times: 2, trainer: 'light', needs: null },
  own: { deed: 'owns', times: 2, trainer: 'guards', needs: null },
  heavy: { deed: 'heavies', times: 2, trainer: 'guards', needs: 'duel' },
  interrupt: { deed: 'counters', times: 2, trainer: 'slow', needs: null },
  dodge: { deed: 'dodges', times: 2, trainer: 'slow', needs: 'duel' },
  parry: { deed: 'parries', times: 2, trainer: 'slow', needs: 'parry' },
  /** Begin a slow blow, and guard at once. */
  feint: { deed: 'feints', times: 1, trainer: 'stands', needs: null },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof rows;
export const lessons: Record<LessonId, Lesson> = rows;
export const LESSON_IDS = idsOf(rows);
