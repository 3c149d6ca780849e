/** What happened, as facts. The screen makes the sentences. */
import * as v from 'valibot';
import { amount, count, real } from '../../sim/schemas.ts';
import { questSchema } from './protocol-quests.ts';
import { id, itemSchema, tagged } from './protocol-things.ts';

const { foe } = id;
const side = v.picklist(['hero', 'foe']);
export type Side = v.InferOutput<typeof side>;

/** One turn's blows, summed. `hp` is what the target has left. */
const blow = {
  result: v.picklist(['hit', 'crit', 'blocked', 'missed', 'evaded']),
  damage: real,
  magic: v.boolean(),
  hp: real,
};

export const entrySchema = v.variant('type', [
  tagged('meet', { foe, level: count, rank: id.rank }),
  /** A rule fires: `rule` counts from 0. What the skill does follows. */
  tagged('cast', { skill: id.skill, rule: count, when: id.condition }),
  /** The hero strikes. A null skill is a plain attack. */
  tagged('attack', { foe, skill: v.nullable(id.skill), ...blow }),
  /** The foe strikes. A null move is a plain attack. */
  tagged('hurt', { foe, move: v.nullable(id.move), ...blow }),
  tagged('heal', { foe, who: side, amount: real }),
  /** `who` gets the effect, or shrugs it off if `stacks` is 0. */
  tagged('effect', { foe, who: side, effect: id.effect, stacks: count }),
  /** Damage over time. */
  tagged('suffer', { foe, who: side, effect: id.effect, damage: real }),
  /** A lost turn. A null effect means that the hero's CHA daunted the foe. */
  tagged('stall', { foe, who: side, effect: v.nullable(id.effect) }),
  /** A trait acts. `amount` is the damage dealt or, for `lastStand`, the HP left. */
  tagged('trait', { foe, figure: v.picklist(['counter', 'execute', 'flicker', 'lastStand']), amount: real }),
  tagged('announce', { foe, move: id.move }),
  tagged('interrupt', { foe, move: id.move }),
  /** Counts from 1. */
  tagged('phase', { foe, phase: count }),
  /** A Daemon is beaten for the first time. */
  tagged('daemon', { daemon: id.daemon }),
  tagged('unique', { unique: id.unique }),
  tagged('steal', { foe, gold: amount }),
  /** A try at running away. */
  tagged('flee', { foe, who: side, escaped: v.boolean() }),
  tagged('win', { foe, rank: id.rank, xp: amount, gold: amount }),
  tagged('loot', { item: itemSchema, worn: v.boolean() }),
  tagged('level', { level: count }),
  /** Rank 1 is a skill newly learned. */
  tagged('skill', { skill: id.skill, rank: count }),
  tagged('rest', {}),
  /** No rule fires, in a life with no plain attack. */
  tagged('wait', {}),
  tagged('sold', { items: count, gold: amount }),
  tagged('arrive', { region: id.region }),
  /** An act's cutscene and choice are waiting. */
  tagged('story', { act: id.act }),
  tagged('death', { foe }),
  tagged('resurrect', {}),
  /** A grave's gear is won back. */
  tagged('reclaim', { items: count }),
  tagged('ending', {}),

  tagged('opened', { system: id.system }),
  /** A quest is taken, or done and paid. */
  tagged('quest', { quest: questSchema, done: v.boolean() }),
  tagged('drink', { potion: id.potion, amount: real }),
  /** `item` is how it stands after the try. */
  tagged('enhance', { item: itemSchema, result: v.picklist(['raised', 'failed', 'slipped']) }),
  tagged('fuse', { item: itemSchema }),
  tagged('buy', { item: itemSchema, gold: real }),
  /** A floor begins. */
  tagged('floor', { dungeon: id.dungeon, floor: count }),
  tagged('dungeon', { dungeon: id.dungeon, cleared: v.boolean() }),
  /** A frame of the Stack is cleared. */
  tagged('frame', { depth: count, record: v.boolean() }),
  /** A descent begins at this depth, or ends in it. */
  tagged('descend', { depth: count, gold: real }),
  tagged('unwind', { depth: count }),
  tagged('recompile', { item: itemSchema }),
  /** An event comes up, or is settled. */
  tagged('event', { event: id.event, result: v.picklist(['waiting', 'safe', 'won', 'lost']) }),
  tagged('achievement', { achievement: id.achievement }),
  tagged('title', { title: id.title }),
  tagged('duel', { rival: v.string(), won: v.boolean(), gold: amount }),
]);

export type Entry = v.InferOutput<typeof entrySchema>;

/** Why a hero died. Each comes with one figure. */
export const CAUSE_IDS = [
  /** The damage of an announced move that landed unguarded. */
  'unanswered-move',
  /** The damage of the critical hit that killed. */
  'critical',
  /** How many tries at fleeing failed. */
  'failed-flee',
  /** The damage that debuffs did. */
  'afflicted',
  /** The turns lost to debuffs. */
  'stalled',
  /** How many times a healing rule could not pay. */
  'no-mp',
  /** No rule heals. The figure is 0. */
  'no-heal-rule',
  /** The percent of HP that the hero began with. */
  'entered-hurt',
  /** The percent of its HP that the foe had left. */
  'outmatched',
  /** The percent of HP down to which the stance fights on. Always given, and always last. */
  'stance',
] as const;
export type CauseId = (typeof CAUSE_IDS)[number];

export const deathSchema = v.object({
  atSeconds: count,
  region: id.region,
  foe,
  foeLevel: count,
  rank: id.rank,
  /** The weightiest first. */
  causes: v.array(v.object({ cause: v.picklist(CAUSE_IDS), figure: real })),
  lastRounds: v.array(entrySchema),
  lost: v.array(itemSchema),
  kept: v.nullable(itemSchema),
});
export type Death = v.InferOutput<typeof deathSchema>;

/** A running account of what happens, from which the summary of time away is made. `gold` is what was earned. */
export const digestSchema = v.object({
  sinceSeconds: count,
  fromLevel: count,
  kills: count,
  gold: amount,
  items: count,
  /** The best three, best first. */
  bestLoot: v.array(itemSchema),
  closeCalls: count,
  closest: v.nullable(v.object({ foe, hp: real, hpShare: amount })),
  deaths: count,
  /** Of the last three deaths. */
  killers: v.array(foe),
  bosses: v.array(id.boss),
  skills: v.array(id.skill),
  quests: count,
  dungeons: count,
  systems: v.array(id.system),
  achievements: v.array(id.achievement),
});
export type Digest = v.InferOutput<typeof digestSchema>;
