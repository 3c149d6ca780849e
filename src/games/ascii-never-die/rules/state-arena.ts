/** What is saved of the Arena. */
import * as v from 'valibot';
import { count, real, seed } from '../../../sim/schemas.ts';
import type { Tables } from '../content/tables.ts';
import { cardSchema } from '../protocol-card.ts';
import { ruleSchema } from '../protocol-things.ts';
import { UNCOUNTED_IDS } from '../protocol-view-arena.ts';

/** A tuned hero can train past the top rank that a link may claim. */
const savedCardSchema = v.object({
  ...cardSchema.entries,
  rules: v.array(v.object({ ...ruleSchema.entries, rank: count })),
});

const rivalSchema = v.object({
  card: savedCardSchema,
  rating: real,
  wins: count,
  losses: count,
  house: v.boolean(),
  /** Fingerprints of the pairs of cards whose duel has counted. */
  pairings: v.optional(v.array(v.string())),
});
export type Rival = v.InferOutput<typeof rivalSchema>;

export const arenaSchema = v.object({
  card: v.nullable(savedCardSchema),
  rating: real,
  ladder: v.array(rivalSchema),
  purseAt: count,
  sparAt: count,
  duel: v.nullable(
    v.object({
      own: savedCardSchema,
      rival: savedCardSchema,
      seed,
      uncounted: v.optional(v.picklist(UNCOUNTED_IDS)),
    }),
  ),
});

export function freshArena({ arena }: Tables): v.InferOutput<typeof arenaSchema> {
  return { card: null, rating: arena.firstRating, ladder: [], purseAt: 0, sparAt: 0, duel: null };
}
