/** How far a player has come with each of a game's feats. */
import type { CareerFaces, UnlockFace } from '../../kit/career.ts';
import { openTo, reachedOf } from '../../sim/career.ts';
import type { Progress } from '../../sim/game.ts';

export interface FeatStanding extends UnlockFace {
  readonly id: string;
  readonly reached: number;
  readonly goal: number;
  readonly done: boolean;
  /** Both since the lifetime `before`. */
  readonly added: number;
  readonly isNew: boolean;
}

export function featsOf(faces: CareerFaces, lifetime: Progress, before = lifetime): FeatStanding[] {
  const [isOpen, wasOpen] = [openTo(faces.career, lifetime), openTo(faces.career, before)];
  const unlocks = faces.unlocks();
  return Object.entries(faces.career.feats).flatMap(([id, feat]) => {
    const [face, reached, done] = [unlocks[id], reachedOf(feat, lifetime), isOpen(id)];
    const added = reached - reachedOf(feat, before);
    return face ? [{ ...face, id, reached, goal: feat.goal, done, added, isNew: done && !wasOpen(id) }] : [];
  });
}

/** Nearest first. */
export function stillAhead(feats: readonly FeatStanding[]): FeatStanding[] {
  return feats.filter(({ done }) => !done).sort((a, b) => b.reached / b.goal - a.reached / a.goal);
}

/** The nearest that has moved, so that a loss is seen to pay, or else the nearest. */
export function nextFeat(feats: readonly FeatStanding[]): FeatStanding | undefined {
  const ahead = stillAhead(feats);
  return ahead.find(({ added }) => added > 0) ?? ahead[0];
}
