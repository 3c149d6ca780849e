/** All that a mind keeps. It is plain data, since the machine's is saved with the run. */
import * as v from 'valibot';
import { byId } from '../../sim/ids.ts';
import { randomSchema, seedRandom } from '../../sim/random.ts';
import { count, real } from '../../sim/schemas.ts';
import { PLANS } from './content/minds.ts';
import { MOVE_KINDS } from './content/moves.ts';
import { ACTION_IDS, ACTION_PHASES } from './protocol-view.ts';

/** A mind looks and decides once in this many ticks. */
export const BEAT_TICKS = 3;
/** A glimpse of the foe is used only after this long, 0.2 s, whatever the temper or the tuning. */
export const LAG_TICKS = 12;

const actionId = v.picklist(ACTION_IDS);
const actionPhase = v.picklist(ACTION_PHASES);
const planId = v.picklist(PLANS);

const glimpseSchema = v.object({
  x: real,
  z: real,
  hp: real,
  forward: real,
  blindTicks: real,
  immuneTicks: real,
  action: v.object({ id: actionId, phase: actionPhase, tick: real, ticks: real }),
});
export type Glimpse = v.InferOutput<typeof glimpseSchema>;

const planSchema = v.object({
  id: planId,
  /** Until it is given up. */
  ticksLeft: real,
  /** Drawn once, from 0 to 1: how deep to go, and which way to circle. */
  whim: real,
  /** How far off its sense of the moment is, this time. */
  offTicks: real,
  /** A plan of two parts has done the first. */
  turned: v.boolean(),
  /** The place of the habit that it belongs to. */
  habit: v.nullable(count),
});
export type Plan = v.InferOutput<typeof planSchema>;

export const mindFields = {
  random: randomSchema,
  /** Oldest first. */
  glimpses: v.array(glimpseSchema),
  /** The foe's latest action: how long until it is noticed, and whether it has been dealt with. */
  heed: v.object({
    id: actionId,
    phase: actionPhase,
    waitTicks: real,
    answered: v.boolean(),
    punished: v.boolean(),
  }),
  /** The kind of the foe's last blow, and how many times running it has come. */
  repeats: v.object({ kind: v.picklist(MOVE_KINDS), times: count }),
  /** How many light blows the foe has begun of late. */
  flurry: real,
  /** How far off its sense of the gap is, until the next exchange. */
  offMetres: real,
  plan: v.nullable(planSchema),
  /** The plans chosen in this exchange, each with the lead in HP at that moment. */
  trials: v.array(v.object({ id: planId, leadHp: real, ofHabit: v.boolean() })),
  /** What each plan has paid of late, from -1 to 1. */
  payoffs: v.object(byId(PLANS, () => real)),
  /** Since anyone was hurt. */
  quietTicks: count,
  /** A habit that is under way, and the place of its next plan. */
  rut: v.nullable(v.object({ habit: count, step: count })),
  /** How often a habit has been punished, and for how long that has shaken the mind out of it. */
  stings: count,
  soberTicks: real,
  /** What it last sent of the held controls. */
  held: v.object({ forward: real, right: real, guard: v.boolean() }),
};
export type Mind = v.InferOutput<v.ObjectSchema<typeof mindFields, undefined>>;

const freshRound = (): Omit<Mind, 'random' | 'repeats' | 'flurry' | 'payoffs'> => ({
  glimpses: [],
  heed: { id: 'stand', phase: 'active', waitTicks: 0, answered: false, punished: false },
  offMetres: 0,
  plan: null,
  trials: [],
  quietTicks: 0,
  rut: null,
  stings: 0,
  soberTicks: 0,
  held: { forward: 0, right: 0, guard: false },
});

export function newMind(seed: number, stream: number): Mind {
  return {
    random: seedRandom(seed, stream),
    repeats: { kind: 'light', times: 0 },
    flurry: 0,
    payoffs: byId(PLANS, () => 0),
    ...freshRound(),
  };
}

/** What it has learnt of the foe stays. */
export function forgetRound(mind: Mind): void {
  Object.assign(mind, freshRound());
}
