/** What is saved of Daemons, uniques, builds and a Draft. */
import * as v from 'valibot';
import { amount, count, seed } from '../../../sim/schemas.ts';
import { DRAFT_GEAR_IDS } from '../content/tables.ts';
import { loadoutSchema, savedBuildSchema, uniquesSchema } from '../protocol-tactics.ts';
import { id, rulesSchema } from '../protocol-things.ts';

export const tacticsSchema = v.object({
  found: uniquesSchema,
  builds: v.array(savedBuildSchema),
  daemons: v.record(id.daemon, v.object({ beaten: v.boolean(), losses: count, loadout: loadoutSchema })),
  /** Its `hp` is kept, since the hero may learn a skill while the fight is watched. */
  trial: v.nullable(v.object({ daemon: id.daemon, hp: amount, prize: v.nullable(id.unique) })),
});

export function freshTactics(): v.InferOutput<typeof tacticsSchema> {
  return { found: [], builds: [], daemons: {}, trial: null };
}

const handSchema = v.object({
  skills: v.array(id.skill),
  gear: v.array(v.picklist(DRAFT_GEAR_IDS)),
  uniques: uniquesSchema,
  rules: rulesSchema,
});
export type Hand = v.InferOutput<typeof handSchema>;

export const draftSchema = v.object({
  /** The bosses and the offers follow from it. */
  seed,
  hand: handSchema,
  /** Cards taken, and still to take before the next boss. */
  picked: count,
  picks: count,
  stage: count,
  losses: count,
  /** What each boss has paid. */
  points: v.array(amount),
  bout: v.nullable(
    v.object({
      stage: count,
      hand: handSchema,
      shown: count,
      turns: count,
      skipped: v.optional(v.literal(true)),
    }),
  ),
});
export type Draft = v.InferOutput<typeof draftSchema>;
