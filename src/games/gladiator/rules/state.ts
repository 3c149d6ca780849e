/** A run's state. The schema is its one definition, and checks what was stored. */
import * as v from 'valibot';
import type { World } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { randomSchema } from '../../../sim/random.ts';
import { amount, count, real, seed, whole } from '../../../sim/schemas.ts';
import { FIGHTER_IDS } from '../content/fighters.ts';
import { DEEDS, LESSON_IDS } from '../content/lessons.ts';
import { OPPONENT_IDS } from '../content/opponents.ts';
import { PERK_IDS } from '../content/perks.ts';
import { FULL_STICK } from '../protocol-floor.ts';
import { WOUNDS } from '../protocol-report.ts';
import { ACTION_IDS, ACTION_PHASES, PHASES, SIDES } from '../protocol-view.ts';
import { BUTTONS, type Gladiator } from '../protocol.ts';
import { mindSchema } from './minds/mind.ts';

export const stickSchema = whole(-FULL_STICK, FULL_STICK);
const side = v.picklist(SIDES);
const opponent = v.picklist(OPPONENT_IDS);
const perks = v.array(v.picklist(PERK_IDS));

export const TIMERS = ['cooldown', 'blind', 'immune', 'rest', 'parry', 'rearm', 'feinted'] as const;

const fighterSchema = v.object({
  side,
  fighter: v.picklist(FIGHTER_IDS),
  opponent: v.nullable(opponent),
  perks,
  x: real,
  z: real,
  heading: real,
  /** What is left of a push. */
  slide: v.object({ x: real, z: real }),
  hp: amount,
  /** As the round began, and lost since. */
  startHp: amount,
  lostHp: amount,
  /** Still to be bled. */
  bleedHp: amount,
  reprieved: v.boolean(),
  stamina: amount,
  action: v.object({
    id: v.picklist(ACTION_IDS),
    phase: v.picklist(ACTION_PHASES),
    tick: count,
    ticks: count,
  }),
  /** How the blow in hand stands. One that is `bounced` or `parried` ends in a reel, not in its recovery. */
  blow: v.picklist(['open', 'evaded', 'landed', 'bounced', 'parried']),
  /** What perks add to the blow in hand, and the light blows that it can still shrug off. */
  bonusShare: real,
  poise: amount,
  /** The way of the dodge in hand. */
  way: v.object({ forward: real, right: real }),
  /** These count down. */
  timers: v.object(byId(TIMERS, () => count)),
  /** Since the last blow began, and since the fighter last had a say. */
  waitedTicks: count,
  helplessTicks: count,
  /** Blows landed since the last one taken. */
  streak: count,
});

const handsSchema = v.object({
  forward: stickSchema,
  right: stickSchema,
  guard: v.boolean(),
  /** The guard has been pressed since the last tick, however briefly. */
  guardPressed: v.boolean(),
  press: v.nullable(v.object({ button: v.picklist(BUTTONS), ticks: count })),
});

const tallySchema = v.object({
  deeds: v.object(byId(DEEDS, () => count)),
  damage: amount,
  longestStreak: count,
  /** HP lost to the present opponent. */
  wounds: v.object(byId(WOUNDS, () => amount)),
});

const roundSchema = v.object({
  winner: v.nullable(side),
  by: v.picklist(['knockout', 'bell']),
  flawless: v.boolean(),
  comeback: v.boolean(),
  ticks: count,
  hp: v.strictTuple([amount, amount]),
  named: v.nullable(opponent),
});

const ladderSchema = v.pipe(
  v.object({
    rung: count,
    order: v.array(opponent),
    offer: perks,
  }),
  v.check(({ rung, order }) => rung <= order.length),
);

const drillSchema = v.pipe(
  v.object({
    lessons: v.array(v.picklist(LESSON_IDS)),
    place: count,
    /** The lesson's deed as it began, and how often it has been done since. */
    before: count,
    done: count,
    /** Until the next lesson, once this one is done; and until the trainer's next blow. */
    pauseTicks: count,
    restTicks: count,
  }),
  v.check(({ lessons, place }) => place < lessons.length),
);

export const stateSchema = v.object({
  seed,
  random: randomSchema,
  phase: v.picklist(PHASES),
  phaseTick: count,
  clockTicks: count,
  fighters: v.strictTuple([fighterSchema, fighterSchema]),
  hands: v.strictTuple([handsSchema, handsSchema]),
  tallies: v.strictTuple([tallySchema, tallySchema]),
  /** The machine's, which plays the second side. */
  mind: v.nullable(mindSchema),
  rounds: v.array(roundSchema),
  winner: v.nullable(side),
  /** The score, before the twists' factor. */
  points: amount,
  ladder: v.nullable(ladderSchema),
  drill: v.nullable(drillSchema),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Fighter = State['fighters'][0];
export type Hands = State['hands'][0];
export type Tally = State['tallies'][0];
export type Round = State['rounds'][0];
export type Ladder = NonNullable<State['ladder']>;
export type Drill = NonNullable<State['drill']>;
export type Match = World<Gladiator, State>;
