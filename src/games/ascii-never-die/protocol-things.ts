/** The things that commands, the log and saves all speak of. Each is a schema, and its type follows from it. */
import * as v from 'valibot';
import { count, whole } from '../../sim/schemas.ts';
import { MOST_RULES, RULE_ROUNDS } from './content/conditions.ts';
import { growth, ROLL } from './content/heroes.ts';
import { rarities, SLOT_IDS } from './content/items.ts';
import { LEANING_IDS } from './content/story.ts';
import * as content from './content/tables.ts';
import { drinking, smithy } from './content/town.ts';

/** One member of a union that is told apart by `type`. */
export function tagged<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields });
}

/** A schema for each kind of id. */
export const id = {
  race: v.picklist(content.RACE_IDS),
  class: v.picklist(content.CLASS_IDS),
  stance: v.picklist(content.STANCE_IDS),
  skill: v.picklist(content.SKILL_IDS),
  condition: v.picklist(content.CONDITION_IDS),
  daemon: v.picklist(content.DAEMON_IDS),
  unique: v.picklist(content.UNIQUE_IDS),
  effect: v.picklist(content.EFFECT_IDS),
  foe: v.picklist([...content.MONSTER_IDS, ...content.BOSS_IDS]),
  boss: v.picklist(content.BOSS_IDS),
  rank: v.picklist(content.RANK_IDS),
  move: v.picklist(content.MOVE_IDS),
  region: v.picklist(content.REGION_IDS),
  slot: v.picklist(SLOT_IDS),
  act: v.picklist(content.ACT_IDS),
  leaning: v.picklist(LEANING_IDS),
  family: v.picklist(content.FAMILY_IDS),
  base: v.picklist(content.BASE_IDS),
  rarity: v.picklist(content.RARITY_IDS),
  affix: v.picklist(content.AFFIX_IDS),
  system: v.picklist(content.SYSTEM_IDS),
  set: v.picklist(content.SET_IDS),
  potion: v.picklist(content.POTION_IDS),
  dungeon: v.picklist(content.DUNGEON_IDS),
  event: v.picklist(content.EVENT_IDS),
  achievement: v.picklist(content.ACHIEVEMENT_IDS),
  title: v.picklist(content.TITLE_IDS),
};

/** A monster or a boss. */
export type FoeId = v.InferOutput<typeof id.foe>;

/** In UTF-16 units, as an input's `maxlength` counts them. */
export const LONGEST_NAME = 32;
export const nameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.minLength(1),
  v.maxLength(LONGEST_NAME),
  v.regex(/^\P{Cc}*$/u),
);

const rolled = whole(ROLL.dice, ROLL.dice * ROLL.sides);
export const rollsSchema = v.object({
  str: rolled,
  con: rolled,
  dex: rolled,
  int: rolled,
  wis: rolled,
  cha: rolled,
});
export type Rolls = v.InferOutput<typeof rollsSchema>;

/** What an item is, apart from its level: all that passes from one hero to the next. */
const makeFields = {
  base: id.base,
  rarity: id.rarity,
  affixes: v.pipe(v.array(id.affix), v.maxLength(rarities.legendary.affixes)),
};
export const heirloomSchema = v.object(makeFields);
export type Heirloom = v.InferOutput<typeof heirloomSchema>;

export const itemSchema = v.object({
  /** Unique within a hero's life. */
  id: count,
  ...makeFields,
  level: whole(1, growth.topLevel),
  plus: whole(0, smithy.enhancements.length),
  set: v.nullable(id.set),
  /** Never sold, and never taken off by auto-equip. */
  locked: v.boolean(),
  /** Left by an earlier hero. Its level rises with its wearer's. */
  inherited: v.boolean(),
});
export type Item = v.InferOutput<typeof itemSchema>;

/** On each turn the hero casts the first rule whose condition holds and whose skill is ready and paid for. */
export const ruleSchema = v.object({
  skill: id.skill,
  when: id.condition,
  percent: whole(0, 100),
  round: v.optional(whole(RULE_ROUNDS.least, RULE_ROUNDS.most)),
});
export const rulesSchema = v.pipe(v.array(ruleSchema), v.maxLength(MOST_RULES));
export type SkillRule = v.InferOutput<typeof ruleSchema>;

/** Things that the hero does unasked. All start on. */
export const HABIT_IDS = [
  /** Wears whatever scores higher. */
  'equip',
  /** Rewrites the skill rules as skills are learned. Editing a rule turns it off. */
  'rules',
  /** Pays in town to rank up the skills in the rules. */
  'train',
  /** Gets up after the wait. */
  'resurrect',
  /** Goes to a region's boss once the odds suit the stance. */
  'bosses',
  /** Buys an upgrade from the shop, if gold is plentiful. */
  'shop',
  /** Fuses unlocked items in the stash, three of a rarity, bar set pieces and legendaries. */
  'fuse',
  /** Clears each dungeon once. */
  'dungeons',
  /** Takes one bounty from each new board. */
  'bounties',
] as const;
export type HabitId = (typeof HABIT_IDS)[number];

/** The standing orders that have a figure. Those that are on or off are habits. */
export const standingOrdersSchema = v.object({
  /** In town, items of this rarity or better go to the stash, and the rest are sold. Null sells all. */
  keepFrom: v.nullable(id.rarity),
  keepSets: v.boolean(),
  /** Worn gear is enhanced this far in town. */
  enhanceTo: whole(0, smithy.enhancements.length),
  /** In a fight, a potion is drunk below these. */
  hpPercent: whole(0, 100),
  mpPercent: whole(0, 100),
});
export type StandingOrders = v.InferOutput<typeof standingOrdersSchema>;

export const potionCount = whole(0, drinking.mostCarried);
