/** Each plan, as what the hands do on one beat. */
import { clamp } from '../../sim/maths.ts';
import type { PlanId } from './content/minds.ts';
import type { MoveKind } from './content/moves.ts';
import { ticksOf } from './protocol-kit.ts';
import type { Scene } from './protocol-mind-eyes.ts';
import {
  bestPunish,
  canDodge,
  canStart,
  isCornered,
  landsFirst,
  ticksToReach,
} from './protocol-mind-odds.ts';
import { BEAT_TICKS, type Plan } from './protocol-mind-state.ts';
import { isMove } from './protocol-view.ts';
import type { Button } from './protocol.ts';

export interface Hands {
  readonly forward: number;
  readonly right: number;
  readonly guard: boolean;
  /** A press ends the plan, unless it has `turned`. */
  readonly press: Button | null;
}

export const STILL: Hands = { forward: 0, right: 0, guard: false, press: null };
const FORWARD: Hands = { ...STILL, forward: 1 };
const BACK: Hands = { ...STILL, forward: -1 };
const GUARD: Hands = { ...STILL, guard: true };

/** Null ends the plan. */
type Conduct = (scene: Scene, plan: Plan) => Hands | null;

const SLACK_METRES = 0.15;
const OVERREACH_METRES = 0.3;
/** A foe is trusted to keep walking for this long. */
const TRUSTED_TICKS = 8;
const FEINT_GUARD_SECONDS = 0.7;

const wayRound = ({ whim }: Plan): number => (whim < 0.5 ? -1 : 1);

/** Waits until the fighter is about to be free, and gives up on a move that cannot be started. */
function press(scene: Scene, button: MoveKind): Hands | null {
  if (!canStart(scene, button)) return null;
  return scene.busyTicks > BEAT_TICKS ? STILL : { ...STILL, press: button };
}

/** Whether a blow begun now would land this deep inside its range. */
function reaches(scene: Scene, button: MoveKind, depthMetres: number): boolean {
  const { kit, gapMetres, closingMetres, tables } = scene;
  const gap = gapMetres - closingMetres * TRUSTED_TICKS;
  const wanted = kit.buttons[button].rangeMetres - depthMetres;
  return gap <= wanted || gapMetres <= tables.body.closestMetres + SLACK_METRES;
}

function walkUpAnd(button: MoveKind, depthMetres: number): Conduct {
  return (scene, plan) => {
    if (!reaches(scene, button, depthMetres * (0.3 + plan.whim))) return FORWARD;
    return press(scene, button);
  };
}

/** The stick that leads to a gap. It eases off near it, or the fighter would twitch between a walk and a stand. */
function easeTo({ gapMetres }: Scene, metres: number): number {
  return clamp(Math.round((gapMetres - metres) / SLACK_METRES) / 2, -1, 1);
}

/** Walks to a gap, and in a Duel circles there: away from the wall, if it is near. */
function keepAt(scene: Scene, plan: Plan, metres: number): Hands {
  const forward = easeTo(scene, metres);
  const circles = scene.inDuel && (Math.abs(forward) < 1 || (forward < 0 && scene.roomMetres < 2));
  return { ...STILL, forward, right: circles ? wayRound(plan) * 0.7 : 0 };
}

const foeRange = ({ foeKit }: Scene): number => foeKit.buttons.light.rangeMetres;

/** A reader holds back a light blow from a guard that is up. */
const seesGuard = ({ foeGuards, temper }: Scene, plan: Plan): boolean =>
  foeGuards && plan.habit === null && (plan.whim * 10) % 1 < temper.reading;

const closeAndStrike = walkUpAnd('light', 0.25);

const attack: Conduct = (scene, plan) => {
  const hands = closeAndStrike(scene, plan);
  return hands?.press && seesGuard(scene, plan) ? null : hands;
};

/** Keeps the foe at the weapon's tip, and strikes as they come onto it. */
const poke: Conduct = (scene, plan) => {
  const { rangeMetres } = scene.kit.buttons.light;
  if (!reaches(scene, 'light', 0.05)) return scene.closingMetres > 0 ? STILL : FORWARD;
  if (!seesGuard(scene, plan)) return press(scene, 'light');
  return isCornered(scene) ? null : keepAt(scene, plan, rangeMetres + SLACK_METRES);
};

/** A feint begins where the foe could reach to stop it. */
const isNearEnoughToFeint = (scene: Scene): boolean =>
  scene.gapMetres <= Math.min(foeRange(scene), scene.kit.buttons.light.rangeMetres) + 0.25;

/** One who feints also strikes in earnest from there, where the blow cannot be walked away from. */
function slowBlow(button: MoveKind): Conduct {
  const fromAfar = walkUpAnd(button, 0.55);
  return (scene, plan) => {
    if (scene.temper.tastes.feint === 0 || plan.habit !== null || plan.whim < 0.15)
      return fromAfar(scene, plan);
    return isNearEnoughToFeint(scene) ? press(scene, button) : FORWARD;
  };
}

/** Begins a slow blow, and guards instead. */
const feint: Conduct = (scene, plan) => {
  const { me, tables } = scene;
  if (plan.turned) {
    const lastTick = ticksOf(tables.blows.feintSeconds) - BEAT_TICKS - 1;
    return isMove(me.action.id) && me.action.tick < lastTick ? STILL : GUARD;
  }
  if (!isNearEnoughToFeint(scene)) return FORWARD;
  const hands = press(scene, canStart(scene, 'own') ? 'own' : 'heavy');
  if (hands?.press) {
    plan.turned = true;
    plan.ticksLeft = ticksOf(tables.blows.feintSeconds + FEINT_GUARD_SECONDS);
  }
  return hands;
};

/** Edges in behind the guard, to where a blow that bounces can be paid back. */
const ward: Conduct = (scene, plan) => {
  const forward = Math.max(0, easeTo(scene, scene.kit.buttons.light.rangeMetres - 2 * SLACK_METRES));
  // Once up, the guard stays up.
  plan.turned ||= scene.gapMetres <= foeRange(scene) + 0.6;
  return plan.turned ? { ...GUARD, forward } : FORWARD;
};

/** Steps to the edge of the foe's range, and out again before a blow could land. */
const bait: Conduct = (scene, plan) => {
  if (scene.gapMetres < foeRange(scene) + 0.05) plan.turned = true;
  return plan.turned ? keepAt(scene, plan, foeRange(scene) + 0.35) : FORWARD;
};

const sidewaysDodge = (plan: Plan, forward: number): Hands => ({
  forward,
  right: wayRound(plan),
  guard: false,
  press: 'dodge',
});

/** An answer lasts for as long as its threat. */
const answering =
  (answer: (scene: Scene, plan: Plan, threat: NonNullable<Scene['threat']>) => Hands | null): Conduct =>
  (scene, plan) =>
    scene.threat && answer(scene, plan, scene.threat);

/** When the blow is felt to arrive. A thrown one has some way to fly. */
function arrivalTicks(
  { gapMetres }: Scene,
  plan: Plan,
  { move, inTicks }: NonNullable<Scene['threat']>,
): number {
  const flight = move.thrown ? move.activeTicks * clamp((gapMetres - 0.55) / move.reachMetres, 0, 1) : 0;
  return inTicks + flight + plan.offTicks;
}

export const CONDUCTS: Record<PlanId, { seconds: [least: number, most: number]; conduct: Conduct }> = {
  attack: { seconds: [1.5, 2.5], conduct: attack },
  poke: { seconds: [0.8, 1.6], conduct: poke },
  own: { seconds: [2, 2], conduct: slowBlow('own') },
  heavy: { seconds: [2, 2], conduct: slowBlow('heavy') },
  feint: { seconds: [2, 2], conduct: feint },
  ward: { seconds: [0.6, 1.3], conduct: ward },
  bait: { seconds: [0.8, 1.4], conduct: bait },
  hover: { seconds: [0.5, 1.2], conduct: (scene, plan) => keepAt(scene, plan, foeRange(scene) + 0.6) },
  dawdle: {
    seconds: [0.5, 1.1],
    conduct: (scene, plan) => ({ ...STILL, right: scene.inDuel ? plan.whim - 0.5 : 0 }),
  },
  'close-in': { seconds: [0.3, 0.5], conduct: () => FORWARD },
  'back-off': { seconds: [0.55, 0.7], conduct: () => BACK },
  roll: { seconds: [1, 1], conduct: (scene, plan) => (canDodge(scene) ? sidewaysDodge(plan, 0) : null) },

  block: { seconds: [2, 2], conduct: answering(() => GUARD) },
  parry: {
    seconds: [2, 2],
    conduct: answering((scene, plan, threat) =>
      arrivalTicks(scene, plan, threat) > scene.kit.parryTicks / 2 + 1 ? STILL : GUARD,
    ),
  },
  'cut-in': {
    seconds: [1, 1],
    conduct: answering((scene, _, threat) =>
      landsFirst(scene, threat, 0) ? press(scene, 'light') : FORWARD,
    ),
  },
  'step-out': { seconds: [2, 2], conduct: answering(() => BACK) },
  dodge: {
    seconds: [2, 2],
    conduct: answering((scene, plan, threat) =>
      arrivalTicks(scene, plan, threat) > ticksOf(scene.tables.dodge.safeSeconds) / 2
        ? STILL
        : sidewaysDodge(plan, 0.5),
    ),
  },

  'wait-out': { seconds: [2, 2], conduct: answering(() => STILL) },
  brace: { seconds: [0.45, 0.55], conduct: () => GUARD },
  punish: {
    seconds: [2, 2],
    conduct: (scene) => {
      const move = bestPunish(scene);
      return move && (ticksToReach(scene, move) > 0 ? FORWARD : press(scene, move.kind));
    },
  },
  swing: { seconds: [1, 1], conduct: (scene) => press(scene, 'light') },
  overreach: {
    seconds: [2, 2],
    conduct: (scene) =>
      scene.gapMetres > scene.kit.buttons.light.rangeMetres + OVERREACH_METRES
        ? FORWARD
        : press(scene, 'light'),
  },
  hide: { seconds: [1.6, 2.4], conduct: ward },
};
