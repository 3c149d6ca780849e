/** What is saved of the wider game. */
import * as v from 'valibot';
import { byId } from '../../../sim/ids.ts';
import { amount, count, real, seed } from '../../../sim/schemas.ts';
import { TALLY_IDS } from '../content/honours.ts';
import { SPLIT_IDS } from '../content/systems.ts';
import { POTION_IDS } from '../content/tables.ts';
import { entrySchema } from '../protocol-log.ts';
import { id, itemSchema } from '../protocol-things.ts';
import { cardSchema, ordersSchema, questSchema } from '../protocol-wider.ts';

const rivalSchema = v.object({
  card: cardSchema,
  rating: real,
  wins: count,
  losses: count,
  house: v.boolean(),
});
export type Rival = v.InferOutput<typeof rivalSchema>;

export const widerFields = {
  orders: ordersSchema,
  stash: v.array(itemSchema),
  potions: v.object(byId(POTION_IDS, () => v.object({ carried: count, stock: count, activeUntil: count }))),
  shop: v.object({ wares: v.array(itemSchema), restockAt: count }),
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
  /** When the wider game's timers are next looked at. */
  choresAt: count,

  notices: v.array(v.object({ n: count, atSeconds: count, entry: entrySchema, read: v.boolean() })),
  tally: v.object(byId(TALLY_IDS, () => count)),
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
    samples: v.array(v.object({ seconds: count, level: count, gold: count, deaths: count })),
  }),
  splits: v.array(v.object({ id: v.picklist(SPLIT_IDS), seconds: count })),
  arena: v.object({
    card: v.nullable(cardSchema),
    rating: real,
    ladder: v.array(rivalSchema),
    purseAt: count,
    sparAt: count,
    duel: v.nullable(v.object({ own: cardSchema, rival: cardSchema, seed })),
  }),
};
