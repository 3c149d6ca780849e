/** All that is saved of a hero's life. Sheets and sways follow from the rest, and are rebuilt on loading. */
import * as v from 'valibot';
import type { World as AnyWorld } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { randomSchema } from '../../../sim/random.ts';
import { amount, count, real, whole } from '../../../sim/schemas.ts';
import { WEIGHT_IDS, type FigureId } from '../content/figures.ts';
import { growth } from '../content/heroes.ts';
import { SLOT_IDS } from '../content/items.ts';
import { deathSchema, digestSchema, entrySchema } from '../protocol-log.ts';
import { bootSchema } from '../protocol-reboot.ts';
import { HABIT_IDS, id, itemSchema, nameSchema, rollsSchema, ruleSchema } from '../protocol-things.ts';
import { TASK_IDS } from '../protocol-view.ts';
import type { AsciiProtocol } from '../protocol.ts';
import { absenceSchema } from './state-absence.ts';
import { adventuresSchema } from './state-adventures.ts';
import { arenaSchema } from './state-arena.ts';
import { recordsSchema } from './state-records.ts';
import { patchesSchema, stackSchema } from './state-stack.ts';
import { draftSchema, tacticsSchema } from './state-tactics.ts';
import { townSchema } from './state-town.ts';

const knownSkillSchema = v.object({ rank: count, casts: count, readyAt: real });
export type KnownSkill = v.InferOutput<typeof knownSkillSchema>;

/** Everything that a sheet is worked out from, and that decides how a hero fights. */
const buildSchema = v.object({
  name: nameSchema,
  race: id.race,
  class: id.class,
  rolls: rollsSchema,
  level: whole(1, growth.topLevel),
  stance: id.stance,
  worn: v.object(byId(SLOT_IDS, () => v.nullable(itemSchema))),
  skills: v.record(id.skill, knownSkillSchema),
  rules: v.array(ruleSchema),
  /** Those that are fitted. This list and the rules are replaced whole, and never changed in place. */
  uniques: v.array(id.unique),
  choices: v.record(id.act, id.leaning),
  title: v.nullable(id.title),
  /** How many are earned. */
  achievements: count,
  /** Those that are working. */
  elixirs: v.array(id.potion),
  boot: v.optional(bootSchema),
  /** Those that are working: the Stack's, during a descent. */
  patches: v.optional(patchesSchema),
});
export type Hero = v.InferOutput<typeof buildSchema>;

const fighterSchema = v.object({
  hp: real,
  mp: amount,
  /** `power` is that of whoever put the effect on. */
  effects: v.array(v.object({ id: id.effect, stacks: count, rounds: count, power: amount })),
  /** The turns on which it has struck in this fight. */
  blows: count,
  lastStandAt: count,
});
export type SavedFighter = v.InferOutput<typeof fighterSchema>;

export type Sheet = Record<FigureId, number>;

/** What a fighter's effects add up to. */
export interface Sway {
  readonly dealt: number;
  readonly taken: number;
  readonly miss: number;
  readonly dodge: number;
  readonly muted: boolean;
}

/** A hero or a foe: blows are worked out alike for both. */
export interface Fighter extends SavedFighter {
  sheet: Readonly<Sheet>;
  sway: Sway;
}

const foeSchema = v.object({ id: id.foe, level: count, rank: id.rank, region: id.region });
export type Foe = v.InferOutput<typeof foeSchema>;

const fightSchema = v.object({
  foe: foeSchema,
  body: fighterSchema,
  /** The grave that the foe guards. */
  grave: v.nullable(count),
  round: count,
  herosTurn: v.boolean(),
  /** Counts from 0, as does the place in its pattern. */
  phase: count,
  beat: count,
  announced: v.nullable(id.move),
  immune: v.nullable(id.effect),
  stolen: amount,
  drinks: count,
  /** Whether the hero knows this monster well enough to hit it harder. */
  studied: v.boolean(),
  escaped: v.nullable(v.picklist(['hero', 'foe'])),
  /** What went wrong, in case the hero dies of it. */
  troubles: v.object({
    startHp: real,
    lowestHp: real,
    unansweredDamage: real,
    critDamage: real,
    failedFlees: count,
    effectDamage: amount,
    stalls: count,
    unpaidHeals: count,
  }),
});
export interface Fight extends v.InferOutput<typeof fightSchema> {
  body: Fighter;
}

const graveSchema = v.object({ id: count, foe: foeSchema, items: v.array(itemSchema) });
export type Grave = v.InferOutput<typeof graveSchema>;

/**
 * What is worked out from the tables is no `count`: a tuning can make gold, XP or damage too large for one, and with a
 * share capped above 1, can turn a price, a cooldown or a blow negative.
 */
export const stateSchema = v.object({
  random: randomSchema,
  seconds: count,
  /** For items, graves and quests. */
  nextId: count,

  hero: buildSchema,
  body: fighterSchema,
  restored: v.boolean(),
  xp: amount,
  gold: amount,
  bag: v.array(itemSchema),
  heirloom: id.slot,
  weights: v.object(byId(WEIGHT_IDS, () => amount)),
  habits: v.object(byId(HABIT_IDS, () => v.boolean())),

  task: v.object({ id: v.picklist(TASK_IDS), seconds: count, totalSeconds: amount }),
  strideCarry: amount,
  fight: v.nullable(fightSchema),
  /** Where the hero will go after this task. */
  errand: v.nullable(
    v.variant('to', [
      v.object({ to: v.literal('boss'), boss: id.boss }),
      v.object({ to: v.literal('grave'), grave: count }),
      v.object({ to: v.literal('dungeon'), dungeon: id.dungeon }),
      v.object({ to: v.literal('stack') }),
    ]),
  ),
  /** Set when the bag fills. */
  burdened: v.boolean(),
  region: id.region,
  chosenRegion: v.nullable(id.region),
  /** The furthest region that is open. */
  frontier: id.region,
  beaten: v.array(id.boss),
  bossRetryAt: count,
  prologueRead: v.boolean(),

  safeUntil: count,

  graves: v.array(graveSchema),
  death: v.nullable(deathSchema),

  ...townSchema.entries,
  ...adventuresSchema.entries,
  stack: stackSchema,
  /** When the top level was reached. */
  toppedAt: v.nullable(count),
  ...recordsSchema.entries,
  arena: arenaSchema,
  tactics: tacticsSchema,
  /** Null in any other mode. In a Draft, nothing else moves but `seconds`. */
  draft: v.nullable(draftSchema),
  /** When the timers of `chores.ts` are next looked at. */
  choresAt: count,

  digest: digestSchema,
  absence: v.optional(absenceSchema),
  /** A ring: line `n` is at `n % LOG_LINES`. */
  log: v.array(entrySchema),
  logged: count,
});

export type SavedState = v.InferOutput<typeof stateSchema>;

export interface State extends SavedState {
  body: Fighter;
  fight: Fight | null;
}

export type World = AnyWorld<AsciiProtocol, State>;

/** The little of a world that a turn of combat needs. */
export interface Ring extends Pick<World, 'tables' | 'emit'> {
  readonly state: Pick<State, 'random' | 'seconds' | 'hero' | 'body' | 'log' | 'logged'>;
}
