/** What is saved of quests, dungeons and road events. */
import * as v from 'valibot';
import { amount, count } from '../../../sim/schemas.ts';
import { questSchema } from '../protocol-quests.ts';
import { id } from '../protocol-things.ts';

export const adventuresSchema = v.object({
  quests: v.object({
    /** How many main quests are done. */
    chapter: count,
    active: v.array(questSchema),
    board: v.array(questSchema),
    boardAt: count,
    journal: v.array(v.object({ atSeconds: count, quest: questSchema })),
  }),
  dungeons: v.record(id.dungeon, v.object({ clears: count, readyAt: count })),
  /** Both count from 1. */
  delve: v.nullable(v.object({ dungeon: id.dungeon, floor: count, room: count })),
  /** `at` is when the waiting event takes its default or, if none waits, when the next comes. */
  road: v.object({
    waiting: v.nullable(id.event),
    at: count,
    met: v.array(id.event),
    ambush: v.boolean(),
    harm: amount,
  }),
});

export function freshAdventures(): v.InferOutput<typeof adventuresSchema> {
  return {
    quests: { chapter: 0, active: [], board: [], boardAt: 0, journal: [] },
    dungeons: {},
    delve: null,
    road: { waiting: null, at: 0, met: [], ambush: false, harm: 0 },
  };
}
