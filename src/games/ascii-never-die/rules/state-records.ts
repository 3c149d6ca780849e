/** What is saved of a hero's past: notices, honours, the codex and the charts. */
import * as v from 'valibot';
import { byId } from '../../../sim/ids.ts';
import { amount, count, real } from '../../../sim/schemas.ts';
import { TALLY_IDS } from '../content/honours.ts';
import { SPLIT_IDS } from '../content/systems.ts';
import type { Tables } from '../content/tables.ts';
import { entrySchema } from '../protocol-log.ts';
import { id } from '../protocol-things.ts';

export const recordsSchema = v.object({
  notices: v.array(v.object({ n: count, atSeconds: count, entry: entrySchema, read: v.boolean() })),
  tally: v.object({ ...byId(TALLY_IDS, () => count), goldEarned: amount, goldSpent: real }),
  achievements: v.array(id.achievement),
  titles: v.array(id.title),
  codex: v.object({
    kills: v.record(id.foe, count),
    bases: v.array(id.base),
    affixes: v.array(id.affix),
    sets: v.array(id.set),
  }),
  history: v.object({
    gapSeconds: count,
    samples: v.array(v.object({ seconds: count, level: count, gold: amount, deaths: count })),
  }),
  splits: v.array(v.object({ id: v.picklist(SPLIT_IDS), seconds: count })),
});

export function freshRecords({ lore }: Tables): v.InferOutput<typeof recordsSchema> {
  return {
    notices: [],
    tally: byId(TALLY_IDS, () => 0),
    achievements: [],
    titles: [],
    codex: { kills: {}, bases: [], affixes: [], sets: [] },
    history: { gapSeconds: lore.firstSampleSeconds, samples: [] },
    splits: [],
  };
}
