/**
 * A mind: it works a fighter from what a player could see, with a player's controls. The machine and the bots are this one
 * mind with different tempers, so a change here is a change of the rules.
 */
import { chance, fraction, scatter, uniform } from '../../sim/random.ts';
import type { PlanId, Temper } from './content/minds.ts';
import type { Tables } from './content/tables.ts';
import { ticksOf } from './protocol-kit.ts';
import { beginTrial, chooseAnswer, chooseOpener, CUES, settle } from './protocol-mind-choices.ts';
import { look, type Scene } from './protocol-mind-eyes.ts';
import { bestPunish, threatMetres } from './protocol-mind-odds.ts';
import { CONDUCTS, STILL, type Hands } from './protocol-mind-plans.ts';
import { BEAT_TICKS, type Mind } from './protocol-mind-state.ts';
import { isMove, type Side, type Sight } from './protocol-view.ts';
import { steer, type Input } from './protocol.ts';

/** A blow that falls short by more than this needs no answer. */
const HARMLESS_METRES = 0.1;

function adopt(mind: Mind, { temper }: Scene, id: PlanId, habit: number | null = null): void {
  const { random } = mind;
  const [least, most] = CONDUCTS[id].seconds;
  mind.plan = {
    id,
    ticksLeft: ticksOf(uniform(random, least, most)),
    whim: fraction(random),
    offTicks: (scatter(random) * ticksOf(temper.timingSeconds)) / 2,
    turned: false,
    habit,
  };
}

/** Goes on with a habit that is under way, or falls into one whose cue has come. */
function fallIntoHabit(mind: Mind, scene: Scene, onlyAnswers: boolean): boolean {
  const { habits } = scene.temper;
  const { stings, soberSeconds } = scene.tables.minds.shaken;
  if (mind.stings >= stings && !mind.rut) {
    mind.stings = 0;
    mind.soberTicks = ticksOf(soberSeconds * scene.temper.memory);
  }
  if (mind.soberTicks > 0) return false;
  const cued = (): number =>
    habits.findIndex(
      ({ cue, share }) =>
        (cue === 'wind-up') === onlyAnswers && CUES[cue](scene) && chance(mind.random, share),
    );
  const { habit, step } = mind.rut ?? { habit: cued(), step: 0 };
  const id = habits[habit]?.plans[step];
  mind.rut = id ? { habit, step } : null;
  if (!id) return false;
  adopt(mind, scene, id, habit);
  beginTrial(mind, scene, id, true);
  return true;
}

function finish(mind: Mind, { temper }: Scene): void {
  const { rut } = mind;
  if (rut && ++rut.step >= (temper.habits[rut.habit]?.plans.length ?? 0)) mind.rut = null;
  mind.plan = null;
}

/** Each blow that is seen coming gets one chance of an answer. */
function meetThreat(mind: Mind, scene: Scene): void {
  const { threat, temper, gapMetres, busyTicks } = scene;
  if (!threat || mind.heed.answered || busyTicks > BEAT_TICKS) return;
  mind.heed.answered = true;
  if (fallIntoHabit(mind, scene, true) || !chance(mind.random, temper.answerShare)) return;
  const fallsShort = gapMetres > threatMetres(scene, threat) + HARMLESS_METRES;
  const answer = fallsShort ? 'wait-out' : chooseAnswer(mind, scene, threat);
  if (answer) adopt(mind, scene, answer);
}

/** Each opening that is seen gets one chance of being taken. */
function takeOpening(mind: Mind, scene: Scene): void {
  const { openTicks, threat, busyTicks, temper } = scene;
  if (openTicks <= 0 || mind.heed.punished || busyTicks > BEAT_TICKS) return;
  const stillComing = threat !== null && scene.gapMetres <= threatMetres(scene, threat);
  if (stillComing || (threat?.inTicks ?? 0) > 0 || !bestPunish(scene)) return;
  mind.heed.punished = true;
  if (chance(mind.random, temper.punishShare)) adopt(mind, scene, 'punish');
}

function decide(mind: Mind, scene: Scene): void {
  const { me, busyTicks } = scene;
  const { id } = me.action;
  if (id === 'guard-hit' || id === 'parry') {
    // It waits to see the opening that this has made.
    if (!mind.rut && mind.plan?.id !== 'punish') adopt(mind, scene, 'brace');
  } else if (busyTicks > BEAT_TICKS && !isMove(id)) mind.plan = null;
  if (!mind.rut) {
    meetThreat(mind, scene);
    if (!mind.rut) takeOpening(mind, scene);
  }
  if (mind.plan || busyTicks > BEAT_TICKS) return;
  settle(mind, scene);
  mind.offMetres = (scatter(mind.random) * scene.temper.aimMetres) / 2;
  if (fallIntoHabit(mind, scene, false)) return;
  const opener = chooseOpener(mind, scene);
  if (opener) adopt(mind, scene, opener);
}

function follow(mind: Mind, scene: Scene): Hands | null {
  const { plan } = mind;
  if (!plan) return null;
  const hands = plan.ticksLeft > 0 ? CONDUCTS[plan.id].conduct(scene, plan) : null;
  plan.ticksLeft -= BEAT_TICKS;
  if (!hands || (hands.press && !plan.turned)) finish(mind, scene);
  return hands;
}

function inputsFor({ held }: Mind, { forward, right, guard, press }: Hands): Input[] {
  const inputs: Input[] = [];
  const stick = steer(forward, right);
  if (stick.forward !== held.forward || stick.right !== held.right) inputs.push(stick);
  if (guard !== held.guard) inputs.push({ type: 'guard', held: guard });
  if (press) inputs.push({ type: 'press', button: press });
  held.forward = stick.forward;
  held.right = stick.right;
  held.guard = guard;
  return inputs;
}

export const letGo = (mind: Mind): Input[] => inputsFor(mind, STILL);

/** To be called once in every `BEAT_TICKS` of a fight. */
export function beat(mind: Mind, temper: Temper, sight: Sight, side: Side, tables: Tables): Input[] {
  const scene = look(mind, sight, side, temper, tables);
  if (!scene) return [];
  mind.quietTicks += BEAT_TICKS;
  mind.soberTicks = Math.max(0, mind.soberTicks - BEAT_TICKS);
  decide(mind, scene);
  let hands = follow(mind, scene);
  if (!hands) {
    // The next plan starts at once, or a guard would drop between two that both hold it.
    decide(mind, scene);
    hands = follow(mind, scene);
  }
  return inputsFor(mind, hands ?? STILL);
}
