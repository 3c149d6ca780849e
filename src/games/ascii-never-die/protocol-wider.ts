/** The things of the wider game that commands, the log and saves share. */
import * as v from 'valibot';
import { count, whole } from '../../sim/schemas.ts';
import { growth } from './content/heroes.ts';
import { SLOT_IDS } from './content/items.ts';
import { practice } from './content/skills.ts';
import { ACHIEVEMENT_IDS } from './content/tables.ts';
import { drinking, smithy } from './content/town.ts';
import { id, itemSchema, nameSchema, rollsSchema, ruleSchema, tagged } from './protocol-things.ts';

export const goalSchema = v.variant('type', [
  /** `needed` is the level. */
  tagged('level', {}),
  tagged('boss', { boss: id.boss }),
  tagged('slay', { foe: id.foe }),
  tagged('cull', { family: id.family }),
  /** Items of this rarity or better. */
  tagged('collect', { rarity: id.rarity }),
  /** Gold from fights. */
  tagged('earn', {}),
  /** Elites of this kind, which come looking for the hero. */
  tagged('wanted', { foe: id.foe }),
  /** Dungeon floors. */
  tagged('delve', {}),
]);
export type Goal = v.InferOutput<typeof goalSchema>;

export const rewardSchema = v.object({
  xp: count,
  gold: count,
  item: v.nullable(id.rarity),
  potion: v.nullable(id.potion),
});
export type Reward = v.InferOutput<typeof rewardSchema>;

export const questSchema = v.object({
  id: count,
  kind: v.picklist(['main', 'side', 'bounty']),
  region: id.region,
  goal: goalSchema,
  needed: count,
  done: count,
  reward: rewardSchema,
});
export type Quest = v.InferOutput<typeof questSchema>;

/** The standing orders that have a figure. Those that are on or off are habits. */
export const ordersSchema = v.object({
  /** In town, items of this rarity or better go to the stash, and the rest are sold. Null sells all. */
  keepFrom: v.nullable(id.rarity),
  keepSets: v.boolean(),
  /** Worn gear is enhanced this far in town. */
  enhanceTo: whole(0, smithy.enhancements.length),
  /** In a fight, a potion is drunk below these. */
  hpPercent: whole(0, 100),
  mpPercent: whole(0, 100),
});
export type Orders = v.InferOutput<typeof ordersSchema>;

export const potionCount = whole(0, drinking.mostCarried);

/** A hero as the Arena knows one: all that decides a duel, and nothing else. */
export const cardSchema = v.object({
  name: nameSchema,
  race: id.race,
  class: id.class,
  rolls: rollsSchema,
  level: whole(1, growth.topLevel),
  title: v.nullable(id.title),
  achievements: whole(0, ACHIEVEMENT_IDS.length),
  choices: v.record(id.act, id.leaning),
  gear: v.pipe(v.array(v.omit(itemSchema, ['id', 'locked', 'inherited'])), v.maxLength(SLOT_IDS.length)),
  rules: v.pipe(
    v.array(v.object({ ...ruleSchema.entries, rank: whole(1, practice.topRank) })),
    v.maxLength(practice.mostRules),
  ),
});
export type Card = v.InferOutput<typeof cardSchema>;
