/** What is saved of the Stack. Its record is the tally's `depth`. */
import * as v from 'valibot';
import { byId } from '../../../sim/ids.ts';
import { count } from '../../../sim/schemas.ts';
import { PATCH_IDS } from '../content/tables.ts';
import { id } from '../protocol-things.ts';

export const patchesSchema = v.object(byId(PATCH_IDS, () => count));

export const stackSchema = v.object({
  /** Both count from 1. A hero who is `leaving` does so after this fight. */
  descent: v.nullable(v.object({ depth: count, room: count, leaving: v.boolean() })),
  unwound: v.nullable(v.object({ depth: count, foe: v.nullable(id.foe) })),
  patches: patchesSchema,
  /** When a hero who descends unasked may next do so. */
  nextAt: count,
});

export function freshStack(): v.InferOutput<typeof stackSchema> {
  return { descent: null, unwound: null, patches: byId(PATCH_IDS, () => 0), nextAt: 0 };
}
