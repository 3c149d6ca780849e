/** Which plan to follow: a temper's tastes, weighed by what it reads now and by what has paid before. */
import { clamp, lerp } from '../../sim/maths.ts';
import { pickWeighted } from '../../sim/random.ts';
import { ANSWERS, OPENERS, type Answer, type Cue, type Opener, type PlanId } from './content/minds.ts';
import { TICKS_PER_SECOND } from './content/tables.ts';
import type { Scene } from './protocol-mind-eyes.ts';
import {
  canCutIn,
  canDodge,
  canParry,
  canStart,
  canStepOut,
  isCornered,
  type Threat,
} from './protocol-mind-odds.ts';
import type { Mind } from './protocol-mind-state.ts';

/** A plan that always pays is liked this many times more, and one that never does as many times less. */
const SWAY = 12;
/** How much of a payoff is its latest trial. */
const FRESH_SHARE = 0.35;
/** The crowd's patience: after this long with no wound, attack is liked twice as much. */
const PATIENT_SECONDS = 2.5;
const LATE_SECONDS = 15;
const OFFENCE: ReadonlySet<Opener> = new Set(['attack', 'poke', 'own', 'heavy', 'feint']);

/** More light blows than this of late are a flurry, which a guard will catch. */
const USUAL_FLURRY = 2.5;
const UNGUARDED: ReadonlySet<Opener> = new Set(['hover', 'bait', 'dawdle']);

const isSlow = (id: PlanId): id is 'own' | 'heavy' => id === 'own' || id === 'heavy';
const leadHpOf = ({ me, foe }: Scene): number => me.hp - foe.hp;

/**
 * What a plan that has failed speaks for. A foe who stops a slow blow will bite at a feint, one who lets a feint pass may
 * let the blow land, and one who punishes a cut-in was only feinting.
 */
const REMEDIES: Partial<Record<PlanId, readonly PlanId[]>> = {
  own: ['feint'],
  heavy: ['feint'],
  feint: ['own', 'heavy'],
  'cut-in': ['block', 'step-out'],
};
/** A feint that draws nothing has failed, though it cost no HP. */
const IGNORED_FEINT = -0.3;

export function beginTrial(mind: Mind, scene: Scene, id: PlanId, ofHabit: boolean): void {
  mind.trials.push({ id, leadHp: leadHpOf(scene), ofHabit });
}

/** Credits the last exchange to the plans that were tried in it. */
export function settle(mind: Mind, scene: Scene): void {
  const { payoffs } = mind;
  const blowHp = Math.max(1, scene.foeKit.buttons.light.damage);
  for (const { id, leadHp, ofHabit } of mind.trials) {
    const gained = clamp((leadHpOf(scene) - leadHp) / blowHp, -1, 1);
    if (gained !== 0) mind.quietTicks = 0;
    if (ofHabit) {
      if (gained < 0) mind.stings++;
      continue;
    }
    const paid = gained === 0 && id === 'feint' ? IGNORED_FEINT : gained;
    payoffs[id] = lerp(payoffs[id], paid, paid === 0 ? FRESH_SHARE / 2 : FRESH_SHARE);
    if (paid < 0)
      for (const remedy of REMEDIES[id] ?? []) payoffs[remedy] = lerp(payoffs[remedy], 1, FRESH_SHARE / 2);
  }
  mind.trials = [];
}

function choose<Id extends Opener | Answer>(
  mind: Mind,
  scene: Scene,
  ids: readonly Id[],
  fitOf: (id: Id) => number,
): Id | null {
  const { tastes, memory } = scene.temper;
  const weighed = ids.map((id) => {
    const sway = 1 + (SWAY - 1) * memory * Math.abs(mind.payoffs[id]);
    return {
      id,
      weight: tastes[id] > 0 ? tastes[id] * fitOf(id) * (mind.payoffs[id] < 0 ? 1 / sway : sway) : 0,
    };
  });
  const { id, weight } = pickWeighted(mind.random, weighed, (choice) => choice.weight);
  if (weight === 0) return null;
  beginTrial(mind, scene, id, false);
  return id;
}

function isPossible(scene: Scene, id: Opener): boolean {
  if (isSlow(id)) return canStart(scene, id);
  if (id === 'attack' || id === 'poke') return canStart(scene, 'light');
  if (id === 'feint') return canStart(scene, 'heavy') || canStart(scene, 'own');
  if (id === 'roll') return canDodge(scene);
  return id !== 'ward' || scene.me.blindTicks === 0;
}

/** How much better or worse than usual an opener suits the moment. */
function suitOf(scene: Scene, id: Opener): number {
  const { me, kit, foe, foeKit, foeGuards, gapMetres, tables } = scene;
  const slow = isSlow(id);
  let suit = 1;
  if (foeGuards) suit *= slow || id === 'feint' ? 3 : 0.5;
  else if (slow && gapMetres < foeKit.buttons.light.rangeMetres) suit *= 0.3;
  if (id === 'own' && kit.buttons.own.hold !== null && foe.immuneTicks > TICKS_PER_SECOND) suit *= 0.1;
  const canBeHit = gapMetres < foeKit.buttons.light.rangeMetres - 0.1 && !foeGuards;
  if ((canBeHit || isCornered(scene)) && UNGUARDED.has(id)) suit *= 0.2;
  if (me.stamina < tables.stamina.most * 0.4) suit *= id === 'hover' ? 8 : 0.5;
  const behind = me.hp / kit.mostHp < foe.hp / foeKit.mostHp;
  if (behind && OFFENCE.has(id) && scene.clockTicks < LATE_SECONDS * TICKS_PER_SECOND) suit *= 3;
  return suit;
}

export function chooseOpener(mind: Mind, scene: Scene): Opener | null {
  const waited = mind.quietTicks / (PATIENT_SECONDS * TICKS_PER_SECOND);
  const urge = 1 + waited * waited;
  const { reading, memory } = scene.temper;
  const wariness = 1 + 4 * memory * Math.max(0, mind.flurry - USUAL_FLURRY);
  return choose(mind, scene, OPENERS, (id) => {
    if (!isPossible(scene, id)) return 0;
    const suit = suitOf(scene, id) * (id === 'ward' ? wariness : 1);
    return (
      (suit < 1 ? 1 / lerp(1, 1 / suit, reading) : lerp(1, suit, reading)) * (OFFENCE.has(id) ? urge : 1)
    );
  });
}

const FITS: Record<Answer, (scene: Scene, threat: Threat) => boolean> = {
  block: ({ me }) => me.blindTicks === 0,
  parry: canParry,
  'cut-in': canCutIn,
  'step-out': canStepOut,
  dodge: canDodge,
};

export function chooseAnswer(mind: Mind, scene: Scene, threat: Threat): Answer | null {
  // A light blow leaves no time to choose.
  if (threat.move.kind === 'light' && scene.temper.tastes.block > 0 && FITS.block(scene, threat))
    return 'block';
  return choose(mind, scene, ANSWERS, (id) => Number(FITS[id](scene, threat)));
}

export const CUES: Record<Cue, (scene: Scene) => boolean> = {
  always: () => true,
  ready: (scene) => canStart(scene, 'own'),
  hurt: ({ me }) => me.action.id === 'flinch' || me.action.id === 'stagger',
  'wind-up': ({ threat }) => threat !== null && threat.move.kind !== 'light',
  cornered: isCornered,
  uncornered: (scene) => !isCornered(scene),
};
