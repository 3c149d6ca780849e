/** What only a Tour saves. */
import * as v from 'valibot';
import { randomSchema } from '../../../../sim/random.ts';
import { amount, count, real } from '../../../../sim/schemas.ts';
import { ARENA_IDS, BOSS_IDS, DEMAND_IDS, RELIC_IDS, TOUR_WAVE_IDS } from '../../content/tables.ts';

const relic = v.picklist(RELIC_IDS);
const wave = v.picklist(TOUR_WAVE_IDS);

const prize = v.nullable(
  v.variant('kind', [
    v.object({ kind: v.literal('gold'), gold: amount }),
    v.object({ kind: v.literal('relic'), relic }),
    v.object({ kind: v.picklist(['chest', 'healing']) }),
  ]),
);
const gate = v.object({ wave, fierce: v.boolean(), prize });

const demand = v.object({
  kind: v.picklist(DEMAND_IDS),
  x: real,
  y: real,
  endsAt: count,
  reached: amount,
  goal: amount,
  markId: count,
});

export const tourSchema = v.object({
  random: randomSchema,
  arena: v.picklist(ARENA_IDS),
  boss: v.picklist(BOSS_IDS),
  /** The last is the present wave. */
  route: v.pipe(v.array(wave), v.nonEmpty()),
  fierce: v.boolean(),
  prize,
  championSlain: v.boolean(),
  /** Both are empty except at a crossroads. */
  gates: v.array(gate),
  stock: v.array(relic),
  /** A prize that there was no room for. */
  owed: v.nullable(relic),
  favour: amount,
  demand: v.nullable(demand),
  lastDemand: v.nullable(demand.entries.kind),
  demandAt: count,
  arrowsAt: count,
});

export type Tour = v.InferOutput<typeof tourSchema>;
export type Gate = v.InferOutput<typeof gate>;
export type Demand = v.InferOutput<typeof demand>;
