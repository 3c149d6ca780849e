/** How the machine fights: its three levels, and the Ladder's eight with their habits. */
import type { OpponentId } from './opponents.ts';

/** Ways to begin an exchange. */
// prettier-ignore
export const OPENERS = [
  'attack', 'poke', 'own', 'heavy', 'feint', 'ward', 'bait', 'hover', 'dawdle', 'close-in', 'back-off', 'roll',
] as const;
export type Opener = (typeof OPENERS)[number];

/** Ways to meet a blow that is seen coming. */
export const ANSWERS = ['block', 'parry', 'cut-in', 'step-out', 'dodge'] as const;
export type Answer = (typeof ANSWERS)[number];

/** The rest are never weighed: three follow from what has just happened, and the last three are bad habits. */
export const PLANS = [
  ...OPENERS,
  ...ANSWERS,
  'wait-out',
  'brace',
  'punish',
  'swing',
  'overreach',
  'hide',
] as const;
export type PlanId = (typeof PLANS)[number];

/** When a habit takes over: with the own move `ready`, on seeing a slow `wind-up`, or with the back to the wall or not. */
export type Cue = 'always' | 'ready' | 'hurt' | 'wind-up' | 'cornered' | 'uncornered';

/** Plans that are followed blindly, in order, whatever came of them before. */
export interface Habit {
  readonly cue: Cue;
  /** Of the times that the cue comes. */
  readonly share: number;
  readonly plans: readonly PlanId[];
}

export interface Temper {
  /** A new action is noticed after `reactionSeconds`, and up to `surpriseSeconds` more if it was not expected. */
  readonly reactionSeconds: number;
  readonly surpriseSeconds: number;
  /** How far off a judged distance or moment can be. */
  readonly aimMetres: number;
  readonly timingSeconds: number;
  /** The part of the blows seen coming that get an answer, and of the openings seen that are taken. */
  readonly answerShare: number;
  readonly punishShare: number;
  /** From 0 to 1: how much it goes by the foe's guard and walk, by stamina and by the clock. */
  readonly reading: number;
  /** From 0 to 1: how much it goes by what has paid, and expects a blow that is repeated. */
  readonly memory: number;
  /** How much it likes each plan, before reading and memory. */
  readonly tastes: Readonly<Record<Opener | Answer, number>>;
  readonly habits: readonly Habit[];
}

// prettier-ignore
export const NO_TASTES: Temper['tastes'] = {
  attack: 0, poke: 0, own: 0, heavy: 0, feint: 0, ward: 0, bait: 0, hover: 0, dawdle: 0,
  'close-in': 0, 'back-off': 0, roll: 0, block: 0, parry: 0, 'cut-in': 0, 'step-out': 0, dodge: 0,
};

/** Walks in and swings, takes its time, and learns nothing. */
// prettier-ignore
const first: Temper = {
  reactionSeconds: 0.4, surpriseSeconds: 0.35, aimMetres: 0.4, timingSeconds: 0.25,
  answerShare: 0.6, punishShare: 0.5, reading: 0, memory: 0,
  tastes: { ...NO_TASTES, attack: 3, own: 1.3, heavy: 0.8, ward: 2.5, hover: 2.5, dawdle: 1.5, block: 3, 'cut-in': 1, dodge: 1 },
  habits: [],
};

/** Keeps its distance, punishes most mistakes, and finds the answer to one trick repeated. */
// prettier-ignore
const second: Temper = {
  reactionSeconds: 0.3, surpriseSeconds: 0.3, aimMetres: 0.24, timingSeconds: 0.17,
  answerShare: 0.85, punishShare: 0.8, reading: 0.6, memory: 0.7,
  tastes: {
    ...NO_TASTES, attack: 3, poke: 1, own: 1.5, heavy: 1, feint: 0.15, ward: 2, hover: 2, dawdle: 0.7,
    block: 1, parry: 1, 'cut-in': 3, 'step-out': 1, dodge: 1.5,
  },
  habits: [],
};

/** Also baits and feints, and lets nothing go unpunished. */
// prettier-ignore
const third: Temper = {
  reactionSeconds: 0.25, surpriseSeconds: 0.25, aimMetres: 0.18, timingSeconds: 0.12,
  answerShare: 0.97, punishShare: 0.97, reading: 1, memory: 1,
  tastes: {
    ...NO_TASTES, attack: 3, poke: 2, own: 1, heavy: 0.7, feint: 0.5, ward: 2.5, bait: 1.5, hover: 1.5,
    block: 0.15, parry: 3, 'cut-in': 3, 'step-out': 1, dodge: 1.5,
  },
  habits: [],
};

function like(level: Temper, tastes: Partial<Temper['tastes']>, ...habits: Habit[]): Temper {
  return { ...level, tastes: { ...level.tastes, ...tastes }, habits };
}

/** The third level's cunning, with hands nearer the second's. */
const seasoned: Temper = { ...third, reactionSeconds: 0.28, answerShare: 0.92, punishShare: 0.9 };

// prettier-ignore
const named: Record<OpponentId, Temper> = {
  tiro: like(first, { attack: 2 }, { cue: 'always', share: 0.45, plans: ['overreach'] }),
  testudo: like(second, { hover: 0, dawdle: 0, 'cut-in': 0.5 }, { cue: 'always', share: 0.5, plans: ['hide'] }),
  aranea: like(second, { feint: 0.5 }, { cue: 'ready', share: 1, plans: ['own'] }),
  vulpes: like(seasoned, { own: 0, heavy: 0 }, { cue: 'ready', share: 0.35, plans: ['back-off', 'own'] }),
  furius: like(seasoned, { attack: 4 }, { cue: 'hurt', share: 1, plans: ['attack'] }),
  livia: like(third, { ward: 4, 'cut-in': 0.5 }, { cue: 'wind-up', share: 1, plans: ['attack'] }),
  nereus: like(third, { attack: 0, poke: 4 },
    { cue: 'cornered', share: 0.8, plans: ['swing'] }, { cue: 'uncornered', share: 0.3, plans: ['back-off'] }),
  maximus: like(third, { attack: 1 }, { cue: 'ready', share: 0.15, plans: ['attack', 'attack', 'own'] }),
};

export const minds = {
  /** The third feints more than the Ladder's opponents, whose habits have to show. */
  levels: { 1: first, 2: second, 3: like(third, { feint: 0.9 }) },
  named,
  /** A habit that is punished this often is dropped for a while, times the temper's memory: no trick wins a whole round. */
  shaken: { stings: 3, soberSeconds: 6 },
};
