/** What the screen and the bots see. Every figure comes with what explains it. */
import type { BaseView } from '../../sim/game.ts';
import type { BossId } from './content/bosses.ts';
import type { DungeonId } from './content/dungeons.ts';
import type { EffectId } from './content/effects.ts';
import type { Bonuses, FigureId, WeightId } from './content/figures.ts';
import type { ClassId, RaceId, StanceId } from './content/heroes.ts';
import type { TitleId } from './content/honours.ts';
import type { SlotId } from './content/items.ts';
import type { KernelId } from './content/kernels.ts';
import type { BehaviourId, FamilyId, RankId } from './content/monsters.ts';
import type { MoveId } from './content/moves.ts';
import type { NodeId } from './content/reboot.ts';
import type { RegionId } from './content/regions.ts';
import type { SetId } from './content/sets.ts';
import type { SkillId } from './content/skills.ts';
import type { PatchId } from './content/stack.ts';
import type { ActId, EndingId, LeaningId } from './content/story.ts';
import type { SystemId } from './content/systems.ts';
import type { PotionId } from './content/town.ts';
import type { Death, Digest, Entry } from './protocol-log.ts';
import type { FoeId, HabitId, Item, SkillRule } from './protocol-things.ts';

export type Source =
  /** `cap` is the negative part that holds a figure to its limit. */
  | { kind: 'base' | 'rolled' | 'level' | 'race' | 'class' | 'stance' | 'achievements' | 'cap' }
  | { kind: 'figure'; figure: FigureId }
  | { kind: 'item'; slot: SlotId }
  | { kind: 'boon'; act: ActId }
  | { kind: 'set'; set: SetId }
  | { kind: 'node'; node: NodeId }
  | { kind: 'minor'; class: ClassId }
  | { kind: 'kernel' | 'prize'; kernel: KernelId }
  | { kind: 'patch'; patch: PatchId }
  | { kind: 'title'; title: TitleId }
  | { kind: 'elixir'; potion: PotionId };

/** The parts add up to the value, before it is rounded. */
export interface Explained {
  value: number;
  parts: { source: Source; amount: number }[];
}

export interface EffectView {
  id: EffectId;
  stacks: number;
  rounds: number;
}

export interface HeroView {
  name: string;
  race: RaceId;
  class: ClassId;
  stance: StanceId;
  restored: boolean;
  level: number;
  /** Toward the next level. Both are 0 at the top. */
  xp: number;
  xpNeeded: number;
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  gold: number;
  kills: number;
  deaths: number;
  effects: EffectView[];
  /** What is left of the safe time after a resurrection. */
  safeSeconds: number;
}

export interface FoeView {
  id: FoeId;
  family: FamilyId;
  /** Null for a boss. */
  behaviour: BehaviourId | null;
  rank: RankId;
  level: number;
  hp: number;
  maxHp: number;
  damage: number;
  effects: EffectView[];
  /** Counts from 1. An ordinary monster has one. */
  phase: number;
  phases: number;
  announced: { move: MoveId; inSeconds: number } | null;
  round: number;
}

export const TASK_IDS = [
  'seek',
  'fight',
  'rest',
  'to-town',
  'town',
  'to-region',
  'to-boss',
  'to-grave',
  'to-dungeon',
  /** From one room of a dungeon to the next. */
  'delve',
  /** Its `totalSeconds` is the wait before the hero gets up unasked. */
  'dead',
  'done',
] as const;
export type TaskId = (typeof TASK_IDS)[number];

export interface ItemView extends Item {
  slot: SlotId;
  weight: number;
  bonuses: Bonuses;
  /** By the hero's weights. */
  score: number;
  /** What selling it brings. */
  price: number;
  /** What wearing it would change, against what is worn in its slot. Empty and 0 for a worn item. */
  changes: Bonuses;
  scoreChange: number;
  /** The next try at enhancing it. Null at the top. */
  enhance: { odds: number; price: number; slips: boolean } | null;
  /** The price of raising it to the hero's level. Null if it is there, or the smithy cannot do it yet. */
  recompile: number | null;
}

export interface GearView {
  worn: Record<SlotId, ItemView | null>;
  bag: ItemView[];
  /** Worn and in the bag. Compare with `figures.load`. */
  weight: number;
  /** The item in this slot survives a death, and is left to the next hero. */
  heirloom: SlotId;
  weights: Record<WeightId, number>;
}

export interface SkillView {
  id: SkillId;
  rank: number;
  casts: number;
  /** Null once use can raise it no further. */
  castsNeeded: number | null;
  /** Null at the top rank. */
  trainPrice: number | null;
  mp: number;
  cooldownSeconds: number;
  readyInSeconds: number;
  /** All hits together, before the foe's defences. */
  damage: number;
  heals: number;
}

export interface Forecast {
  /** Rounds that the hero would last, over rounds needed to win, with an allowance for skills. */
  odds: number;
  verdict: 'safe' | 'fair' | 'risky' | 'deadly';
}

export interface RegionView {
  id: RegionId;
  open: boolean;
  foeLevel: number;
  /** Against one of its elites. */
  forecast: Forecast;
  boss: { id: BossId; beaten: boolean; canChallenge: boolean; forecast: Forecast };
}

export interface GraveView {
  id: number;
  region: RegionId;
  /** What killed the hero now guards the grave, as an elite. */
  foe: FoeId;
  level: number;
  items: Item[];
  /** How many of them score higher than what is worn. */
  upgrades: number;
  forecast: Forecast;
}

export interface StoryView {
  act: number;
  prologueRead: boolean;
  /** The earliest act whose cutscene and choice wait for the player. */
  waiting: ActId | null;
  choices: Partial<Record<ActId, LeaningId>>;
  /** It is `ready` at the top level with every choice made, and `begun` from `challenge` to the fight's end. */
  finale: 'locked' | 'ready' | 'begun' | 'won';
  ending: EndingId | null;
}

/** What happened while the player was away. Absences whose summary was not read are added together. */
export interface AwaySummary extends Omit<Digest, 'sinceSeconds' | 'bestLoot'> {
  seconds: number;
  backAtSeconds: number;
  /** The level on return. It can be more than `levels` above `fromLevel`, if there were several absences. */
  level: number;
  levels: number;
  /** How far the purse rose or fell. */
  goldChange: number;
  bestLoot: ItemView[];
}

export interface CoreView extends BaseView {
  seconds: number;
  /** A system's commands change nothing until it is here. */
  open: SystemId[];
  hero: HeroView;
  figures: Record<FigureId, Explained>;
  /** A fight has no set length: its `totalSeconds` is 0. */
  task: { id: TaskId; seconds: number; totalSeconds: number };
  foe: FoeView | null;
  /** The last lines, oldest first. `n` counts every line of the hero's life. */
  log: { n: number; entry: Entry }[];
  gear: GearView;
  /** Those learned, in the order of learning. */
  skills: SkillView[];
  rules: SkillRule[];
  /** The rule that would fire if it were the hero's turn. */
  nextRule: number | null;
  habits: Record<HabitId, boolean>;
  region: RegionId;
  /** The region that the player has told the hero to stay in. Null follows the story. */
  chosenRegion: RegionId | null;
  regions: RegionView[];
  graves: GraveView[];
  /** Where the hero will go after this task. */
  errand:
    | { to: 'boss'; boss: BossId }
    | { to: 'grave'; grave: number }
    | { to: 'dungeon'; dungeon: DungeonId }
    | { to: 'stack' }
    | null;
  story: StoryView;
  /** The latest death. It stays after the resurrection, for a player who was away. */
  death: Death | null;
  /** True from `away` until `back`. */
  away: boolean;
  /** From `back` until `seen`, or until the player is away again. */
  awaySummary: AwaySummary | null;
}
