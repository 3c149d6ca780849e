/** What is saved of time away, from the `away` command until its summary has been read. */
import * as v from 'valibot';
import { amount, count, real } from '../../../sim/schemas.ts';
import { digestSchema } from '../protocol-log.ts';

/** Over the absences that have ended. */
const totals = { seconds: count, levels: count, goldChange: real };

export const absenceSchema = v.variant('player', [
  v.object({
    player: v.literal('away'),
    ...totals,
    /** How things stood as the player left. `lowestHp` is of the fight that was going on. */
    left: v.object({ seconds: count, level: count, gold: amount, lowestHp: v.nullable(real) }),
  }),
  v.object({
    player: v.literal('back'),
    ...totals,
    backAtSeconds: count,
    level: count,
    /** Set aside, so that what the player watches stays out of it. */
    digest: digestSchema,
  }),
]);
