/** What ASCII Never Die's rules share with its screen and its bots. */
import * as v from 'valibot';
import { count, seed, setupFields, twistsField, whole } from '../../sim/schemas.ts';
import { WEIGHT_IDS } from './content/figures.ts';
import { carrying } from './content/items.ts';
import { PATCH_IDS, TWIST_IDS, type Tables } from './content/tables.ts';
import { FUSED_ITEMS } from './content/town.ts';
import { cardSchema } from './protocol-card.ts';
import type { Entry } from './protocol-log.ts';
import { rebootFields } from './protocol-reboot.ts';
import { draftCommands, tacticsCommands } from './protocol-tactics.ts';
import {
  HABIT_IDS,
  heirloomSchema,
  id,
  nameSchema,
  potionCount,
  rollsSchema,
  rulesSchema,
  standingOrdersSchema,
  tagged,
  type Heirloom,
} from './protocol-things.ts';
import type { AdventuresView } from './protocol-view-adventures.ts';
import type { ArenaView } from './protocol-view-arena.ts';
import type { LifeView } from './protocol-view-life.ts';
import type { RecordsView } from './protocol-view-records.ts';
import type { TacticsView } from './protocol-view-tactics.ts';
import type { TownView } from './protocol-view-town.ts';
import type { CoreView } from './protocol-view.ts';

export type * from './protocol-card.ts';
export type * from './protocol-log.ts';
export type * from './protocol-quests.ts';
export type * from './protocol-tactics.ts';
export type * from './protocol-things.ts';
export type * from './protocol-trial.ts';
export type * from './protocol-view.ts';
export type * from './protocol-view-adventures.ts';
export type * from './protocol-view-arena.ts';
export type * from './protocol-view-life.ts';
export type * from './protocol-view-records.ts';
export type * from './protocol-view-tactics.ts';
export type * from './protocol-view-town.ts';

export const MODES = ['story', 'time-attack', 'draft'] as const;

const fieldsSchema = v.strictObject({
  ...setupFields(MODES, 1),
  name: v.optional(nameSchema, 'Guest'),
  /** Whichever of these three is left out is drawn from the seed. */
  race: v.optional(id.race),
  class: v.optional(id.class),
  rolls: v.optional(rollsSchema),
  stance: v.optional(id.stance, 'bold'),
  heirloom: v.optional(heirloomSchema),
  ...rebootFields,
  restored: v.optional(v.boolean(), false),
  twists: v.optional(twistsField(TWIST_IDS)),
});

/** Twists are a Draft's: in a life they would change the skills that its duels are fought with. */
export const setupSchema = v.pipe(
  fieldsSchema,
  v.transform(({ twists, ...setup }): v.InferOutput<typeof fieldsSchema> =>
    twists && setup.mode === 'draft' ? { ...setup, twists } : setup,
  ),
);
export type Setup = v.InferOutput<typeof setupSchema>;

/** Any of them may be sent at any moment. One that the moment does not allow changes nothing. */
export const commandSchema = v.variant('type', [
  /** Time away begins and ends. Either may be repeated. */
  tagged('away', {}),
  tagged('back', {}),
  /** The player has read the summary of time away. */
  tagged('seen', {}),
  tagged('rename', { name: nameSchema }),
  /** Marks the hero, for good, as restored from a copy. */
  tagged('restored', {}),
  tagged('stance', { stance: id.stance }),
  tagged('habit', { habit: v.picklist(HABIT_IDS), on: v.boolean() }),
  tagged('resurrect', {}),

  /** Wears an item from the bag or the stash. If auto-equip would undo that, the item is locked. */
  tagged('equip', { item: count }),
  tagged('lock', { item: count, locked: v.boolean() }),
  /** Passes over what is worn or locked. */
  tagged('sell', { items: v.pipe(v.array(count), v.maxLength(200)) }),
  tagged('weigh', { weight: v.picklist(WEIGHT_IDS), value: whole(0, carrying.topWeight) }),
  tagged('heirloom', { slot: id.slot }),

  /** Replaces the whole list. */
  tagged('rules', { rules: rulesSchema }),
  tagged('train', { skill: id.skill }),

  /** Null follows the story. */
  tagged('travel', { region: v.nullable(id.region) }),
  /** Goes to a boss now. The finale begins in no other way. */
  tagged('challenge', { boss: id.boss }),
  tagged('reclaim', { grave: count }),
  tagged('read-prologue', {}),
  tagged('choose', { act: id.act, leaning: id.leaning }),

  /** Changes the standing orders that it names. */
  tagged('orders', { orders: v.partial(standingOrdersSchema) }),
  /** Moves an item between the bag and the stash, which weighs nothing. */
  tagged('stash', { item: count, stashed: v.boolean() }),
  tagged('enhance', { item: count }),
  /** Raises an item to the hero's level. */
  tagged('recompile', { item: count }),
  /** Unlocked items of one rarity, from the bag or the stash. */
  tagged('fuse', { items: v.pipe(v.array(count), v.length(FUSED_ITEMS)) }),
  tagged('buy', { item: count }),
  tagged('stock', { potion: id.potion, count: potionCount }),
  tagged('buy-potion', { potion: id.potion }),
  tagged('drink', { potion: id.potion }),
  /** Takes a bounty from the board, or gives one up. A side quest that is given up is replaced. */
  tagged('quest', { quest: count, taken: v.boolean() }),
  /** Null leaves the dungeon after this fight. */
  tagged('delve', { dungeon: v.nullable(id.dungeon) }),
  /** Sets out for the Stack, where the toll is paid; or turns back, or leaves it after this fight. */
  tagged('descend', { going: v.boolean() }),
  tagged('patch', { patch: v.picklist(PATCH_IDS) }),
  tagged('answer', { event: id.event, bold: v.boolean() }),
  tagged('title', { title: v.nullable(id.title) }),
  tagged('read-notices', {}),
  /** Makes the hero's Arena card afresh. A first duel does so by itself. */
  tagged('enlist', {}),
  /**
   * `rival` comes from `readHeroLink` or the ladder. `seed` is 0 for a link, and for a rematch the number of
   * duels with that rival so far. A duel counts once, and never against the hero's own card.
   */
  tagged('bout', { rival: cardSchema, seed }),
  /** Fights one of the house's heroes of the same level, and leaves the card as it is. */
  tagged('house-bout', {}),
  /** Takes the hero's own card off the ladder, and undoes what the duels with it counted. */
  tagged('mend-ladder', {}),
  /** As `bout`, but it always counts. Stored logs and replay files hold it. */
  tagged('duel', { rival: cardSchema, seed }),
  /** `enlist`, and then `house-bout`. */
  tagged('spar', {}),
  tagged('close-duel', {}),

  ...tacticsCommands,
  ...draftCommands,
]);
export type Command = v.InferOutput<typeof commandSchema>;

export type View = CoreView &
  TownView &
  AdventuresView &
  RecordsView &
  LifeView &
  TacticsView & { arena: ArenaView };

export interface AsciiProtocol {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  /** Each line of the log is also sent as it happens. */
  event: Entry;
}

/**
 * A summary's `marks` are name, race, class, level, act, region, task, deaths, restored (0 or 1)
 * and ending ('' until there is one). Its `stats` add stance, seconds, kills, gold, the six stats, `gear`
 * (items), `rules`, `choices`, `titles`, `splits` and the tally. `marks` also has `mode`, `seconds` (of game time), and `title` ('' for none).
 *
 * `progress` has the tally as counts; level, bestPlus, depth and rating as bests; and as unlocks `achievement:`,
 * `title:`, `monster:` (bosses too), `item:` (a base), `affix:`, `set:` and `ending:`, each with its id. An ending adds
 * the counts `endings` and `cycles`, and its kernel's `prize:`.
 */
const HEIRLOOM_UNLOCK = 'heirloom:';

/** A hero who finishes leaves this among the `progress` unlocks. */
export function heirloomUnlock({ base, rarity, affixes }: Heirloom): string {
  return HEIRLOOM_UNLOCK + [base, rarity, ...affixes].join(',');
}

/** The heirlooms that a new hero may choose from. */
export function heirloomsIn(unlocks: readonly string[]): Heirloom[] {
  return unlocks
    .filter((unlock) => unlock.startsWith(HEIRLOOM_UNLOCK))
    .map((unlock) => unlock.slice(HEIRLOOM_UNLOCK.length).split(','))
    .map(([base, rarity, ...affixes]) => ({ base, rarity, affixes }))
    .filter((heirloom) => v.is(heirloomSchema, heirloom));
}
