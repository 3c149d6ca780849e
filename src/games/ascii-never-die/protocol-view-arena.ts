/** The Arena's part of the view. */
import * as v from 'valibot';
import { real } from '../../sim/schemas.ts';
import type { Card } from './protocol-card.ts';
import { entrySchema } from './protocol-log.ts';
import { id } from './protocol-things.ts';

/** Why a duel is only shown: it is against the hero's own card, or it has counted already. */
export const UNCOUNTED_IDS = ['self', 'repeat'] as const;
export type UncountedId = (typeof UNCOUNTED_IDS)[number];

const sideSchema = v.object({
  hp: real,
  maxHp: real,
  mp: real,
  maxMp: real,
  effects: v.array(v.object({ id: id.effect, stacks: real, rounds: real })),
});
export type DuelSide = v.InferOutput<typeof sideSchema>;

/**
 * A turn's entries are told as the one who acts would log them: 'hero' is the actor and 'foe' the
 * other. Their `foe` id means nothing, and a `stall` with no effect is the actor being daunted.
 * `own` and `rival` are how the two stand after the turn.
 */
export const turnSchema = v.object({
  actor: v.picklist(['own', 'rival']),
  entries: v.array(entrySchema),
  own: sideSchema,
  rival: sideSchema,
});

export interface Duel {
  own: Card;
  rival: Card;
  seed: number;
  won: boolean;
  turns: v.InferOutput<typeof turnSchema>[];
}

export interface ArenaView {
  /**
   * The hero as last enlisted. It is what a link shares and what fights, so that two players who have
   * swapped links see the same duel however their heroes have grown since.
   */
  card: Card | null;
  /** The hero as it stands, which is what a server is sent. */
  today: Card;
  rating: number;
  /** Those met, best first. */
  ladder: { card: Card; rating: number; wins: number; losses: number; house: boolean }[];
  /** True while there is something for `mend-ladder` to do. */
  listsSelf: boolean;
  purse: number;
  purseInSeconds: number;
  /** From a bout until `close-duel`. It is already decided: the screen plays it back. */
  duel: Duel | null;
  uncounted: UncountedId | null;
}
