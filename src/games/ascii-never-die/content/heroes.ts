/** Who a hero can be, how a hero grows, and how much a hero risks. */
import { byId } from '../../../sim/ids.ts';
import { integer, type Random } from '../../../sim/random.ts';
import { STAT_IDS, type Bonuses, type StatId, type WeightId } from './figures.ts';

type Stats = Partial<Record<StatId, number>>;

export interface Race {
  stats: Stats;
  trait: Bonuses;
}

const race = (stats: Stats, trait: Bonuses): Race => ({ stats, trait });

export const races = {
  'end-user': race({ cha: 1, con: 1 }, { xp: 0.05 }),
  cobold: race({ con: 2, wis: 1, dex: -1 }, { lastStand: 0.3 }),
  'elf-binary': race({ dex: 2, int: 2, con: -2 }, { haste: 0.25 }),
  'dwarf-debugger': race({ con: 2, str: 2, cha: -2 }, { pierce: 0.4 }),
  'desktop-gnome': race({ int: 3, cha: 1, str: -2 }, { luck: 0.5 }),
  'forum-troll': race({ con: 3, str: 2, cha: -3 }, { thorns: 0.25 }),
  'half-word': race({ dex: 3, cha: 1, str: -2 }, { stride: 0.2 }),
  sprite: race({ dex: 2, wis: 2, con: -2 }, { flicker: 0.6 }),
  orchestrator: race({ str: 3, con: 1, int: -2 }, { rage: 0.3 }),
  chatbot: race({ cha: 4, wis: -1, int: -1 }, { daunt: 0.06 }),
};

export type RaceId = keyof typeof races;

export interface HeroClass extends Race {
  /** Whether a plain attack is magic, and uses spell in place of attack. */
  magic: boolean;
  /** Where auto-equip starts. */
  weights: Record<WeightId, number>;
}

const USUAL_WEIGHTS = { str: 1, con: 5, dex: 4, int: 3, wis: 1, cha: 2, offence: 5, defence: 5, fortune: 3 };

function fighter(stats: Stats, trait: Bonuses, weights: Partial<HeroClass['weights']>): HeroClass {
  return { stats, trait, magic: false, weights: { ...USUAL_WEIGHTS, str: 6, ...weights } };
}

function caster(stats: Stats, trait: Bonuses, weights: Partial<HeroClass['weights']>): HeroClass {
  return { stats, trait, magic: true, weights: { ...USUAL_WEIGHTS, wis: 6, ...weights } };
}

export const classes = {
  sysknight: fighter({ str: 3, con: 3 }, { counter: 0.8, block: 0.1 }, { defence: 6 }),
  'shell-mage': caster({ wis: 4, int: 3, con: -1 }, { refund: 0.15 }, { int: 4 }),
  rootkit: fighter({ dex: 4, str: 2 }, { ambush: 0.5 }, { dex: 6 }),
  'backup-cleric': caster({ wis: 3, con: 2, cha: 1 }, { mend: 0.06 }, { con: 6 }),
  'brute-forcer': fighter({ str: 5, con: 3, int: -2 }, { momentum: 0.04 }, { offence: 6 }),
  'ping-ranger': fighter({ dex: 3, str: 3 }, { echo: 0.25 }, { dex: 5 }),
  necroposter: caster({ wis: 4, int: 3, cha: -1 }, { leech: 0.07 }, { int: 4 }),
  'spam-bard': caster({ cha: 4, wis: 3, str: -1 }, { heckle: 0.5 }, { cha: 5 }),
  'modal-monk': fighter({ str: 2, dex: 2, wis: 2 }, { tenacity: 0.5, evasion: 0.05 }, { dex: 5, wis: 2 }),
  'garbage-collector': fighter({ str: 3, con: 2, int: 1 }, { execute: 0.12, load: 0.3 }, { fortune: 4 }),
};

export type ClassId = keyof typeof classes;

export const growth = {
  topLevel: 100,
  /** Grade is level plus this. */
  gradeAtLevelZero: 9,
  /** Each level adds this to a stat, and `perBorn` for each point that the hero was born with. */
  perLevel: 0.65,
  perBorn: 0.03,
  /** A level takes `kills + killsPerLevel × level^1.5` ordinary foes of that level. */
  kills: 0.1,
  killsPerLevel: 1.8,
  /** Below this level, the second part shrinks in step with the grade, so that the first levels come quickly. */
  quickUntilLevel: 20,
};

/** A rolled stat is three dice. */
export const ROLL = { dice: 3, sides: 6 };

export interface Stance {
  /** The odds that the hero wants against an ordinary foe. They decide the foes' level. See `Forecast`. */
  odds: number;
  eliteChance: number;
  /** Shares of full HP. */
  fleeBelow: number;
  restBelow: number;
  /** The odds that the hero wants before going to a boss unasked. */
  bossOdds: number;
  bonuses: Bonuses;
}

const stance = (row: Stance): Stance => row;

export const stances = {
  cautious: stance({
    odds: 5.4,
    eliteChance: 0.02,
    fleeBelow: 0.5,
    restBelow: 0.8,
    bossOdds: 0.9,
    bonuses: { flee: 0.15 },
  }),
  bold: stance({
    odds: 3.5,
    eliteChance: 0.05,
    fleeBelow: 0.3,
    restBelow: 0.65,
    bossOdds: 0.65,
    bonuses: {},
  }),
  reckless: stance({
    odds: 2.9,
    eliteChance: 0.1,
    fleeBelow: 0.15,
    restBelow: 0.55,
    bossOdds: 0.55,
    bonuses: { xp: 0.1, luck: 0.5 },
  }),
};

export type StanceId = keyof typeof stances;

export const mortality = {
  /** The wait before a dead hero gets up unasked. */
  resurrectSeconds: 1200,
  /** For a while after that, the hero wants these odds and meets no elites. */
  safeSeconds: 3600,
  safeOdds: 6,
  /** The oldest grave is given up to make room for one more than this. */
  mostGraves: 12,
  lastStandSeconds: 3600,
  /** A fight survived with less HP than this is a close call. */
  closeCallBelow: 0.1,
};

export const scoring = {
  perLevel: 100,
  ending: 10_000,
  /** For each hour by which the ending beats `parHours`. */
  perHourSaved: 50,
  parHours: 480,
  /** The score is divided by one, plus this for each death. */
  deathShare: 0.02,
  deathless: 10_000,
};

export function rollStats(random: Random): Record<StatId, number> {
  const die = (): number => integer(random, 1, ROLL.sides);
  return byId(STAT_IDS, () => Array.from({ length: ROLL.dice }, die).reduce((sum, pips) => sum + pips));
}
