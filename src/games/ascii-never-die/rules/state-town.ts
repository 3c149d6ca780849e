/** What is saved of the standing orders, the stash, potions and the shop. */
import * as v from 'valibot';
import { byId } from '../../../sim/ids.ts';
import { count } from '../../../sim/schemas.ts';
import { POTION_IDS, type Tables } from '../content/tables.ts';
import { itemSchema, standingOrdersSchema } from '../protocol-things.ts';

export const townSchema = v.object({
  orders: standingOrdersSchema,
  stash: v.array(itemSchema),
  /** The ids of the items that the player put in the stash, which are never tidied away. */
  shelved: v.array(count),
  potions: v.object(byId(POTION_IDS, () => v.object({ carried: count, stock: count, activeUntil: count }))),
  shop: v.object({ wares: v.array(itemSchema), restockAt: count }),
});

export function freshTown({ smithy, drinking, potions }: Tables): v.InferOutput<typeof townSchema> {
  return {
    orders: {
      keepFrom: 'epic',
      keepSets: true,
      enhanceTo: smithy.usualPlus,
      hpPercent: drinking.usualHpPercent,
      mpPercent: drinking.usualMpPercent,
    },
    stash: [],
    shelved: [],
    potions: byId(POTION_IDS, (id) => ({ carried: 0, stock: potions[id].usualStock, activeUntil: 0 })),
    shop: { wares: [], restockAt: 0 },
  };
}
