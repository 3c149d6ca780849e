/** The Stack: a dungeon with no last floor. Its foes go by the depth alone, so any two records compare. */
import type { DungeonId } from './dungeons.ts';
import type { Bonuses } from './figures.ts';

/** Each stretch, from one checkpoint to the next, has the natives and the keeper of one of these, in turn. */
export const STRETCHES: readonly DungeonId[] = [
  'the-heap',
  'tape-archive',
  'spam-folder',
  'write-only-memory',
  'dependency-hell',
  'the-microcode',
];

export const stack = {
  /** A frame's foes are of this level, and `levelsPerFrame` more for each frame of its depth. */
  levelAtTop: 35,
  levelsPerFrame: 2.5,
  /** The last of them is an elite or, at a checkpoint, a keeper. */
  fightsPerFrame: 3,
  /** The hero rests only at a checkpoint, and a descent starts from the deepest one reached. */
  framesPerCheckpoint: 5,
  /** In kills' gold: the price of a descent, and more for each frame of the record. */
  toll: 60,
  tollPerFrame: 4,
  /** A frame that sets a record pays this many kills' experience. A checkpoint adds an epic item or better. */
  recordXp: 40,
  chestLuck: 4,
  /** A patch costs this many kills' gold, times one more than the number of that patch already bought. */
  patchPrice: 120,
  /** A hero who descends unasked does so this often, while this many times the toll would be left. */
  everySeconds: 14_400,
  reserve: 4,
};

const patch = (bonuses: Bonuses): Bonuses => bonuses;

/** Bought with gold, as often as the player likes. They last for the life, and work only in the Stack. */
export const patches = {
  'bigger-buffer': patch({ maxHp: 0.06 }),
  inlining: patch({ attack: 0.05, spell: 0.05 }),
  'garbage-sweep': patch({ mend: 0.02, refund: 0.03 }),
};

export type PatchId = keyof typeof patches;
