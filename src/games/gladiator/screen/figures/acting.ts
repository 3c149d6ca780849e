import type { ActionId, ActionPhase } from '../../protocol-view.ts';

/** What a fighter is doing in this frame. One is kept, and written over. */
export interface Acting {
  x: number;
  z: number;
  heading: number;
  /** Swaps left and right, so that both fighters of a Bout show their chests. */
  mirrored: boolean;
  /** It is seen from its right, and turns a little that way as an actor would. */
  sideOn: boolean;
  action: ActionId;
  phase: ActionPhase;
  /** Ticks done of the phase, with the part of a tick since. */
  done: number;
  ticks: number;
  /** The way of a dodge. */
  forward: number;
  right: number;
  /** Metres to the opponent's middle, and whether a guard stands before it: a weapon stops at what it meets. */
  gap: number;
  blocked: boolean;
  /** The widest gap across which the blow in hand lands. */
  range: number;
}

export function blankActing(): Acting {
  const place = { x: 0, z: 0, heading: 0, mirrored: false, sideOn: false };
  const opponent = { gap: 3, blocked: false, range: 1.7 };
  return { ...place, action: 'stand', phase: 'active', done: 0, ticks: 0, forward: 0, right: 0, ...opponent };
}
