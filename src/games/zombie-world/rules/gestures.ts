/** Working a gun by hand, a step at a time, and the assist that does the steps for the player. */
import { hasMagazine, isCranked, isDrawn } from '../content/weapons.ts';
import type { Gesture, Step } from '../protocol.ts';
import { capacityOf, mechanismFor } from './mechanisms.ts';
import { ticks, type State, type World } from './state.ts';

/** The steps that put rounds in the gun, and so need ammo. */
const LOADING: readonly Step[] = ['push-magazine', 'bolt-forward', 'load-bolt'];

export function fumble({ state, emit }: World, needs?: 'ammo' | 'draw'): void {
  const { ammo, next } = state.guns[state.weapon];
  emit({ type: 'fumbled', weapon: state.weapon, needs: needs ?? (ammo === 0 ? 'ammo' : next) });
}

function finishStep(world: World, step: Step): void {
  const { state, emit } = world;
  const { weapon } = state;
  const gun = state.guns[weapon];
  const steps = mechanismFor(weapon).reload;
  gun.next = steps[steps.indexOf(step) + 1] ?? 'fire';
  if (step === 'pull-magazine') gun.loaded = 0;
  if (LOADING.includes(step)) gun.loaded = Math.min(gun.ammo, capacityOf(world, weapon));
  if (gun.next === 'fire') state.tally.reloads++;
  if (step === 'crank') gun.tension = state.lastCrank;
  else if (step !== 'cool' && step !== 'fire') emit({ type: 'worked', weapon, gesture: step });
}

/** A magazine can be changed before it is empty. */
function nextStep(state: State): Step {
  const { next } = state.guns[state.weapon];
  return hasMagazine(state.weapon) && next === 'fire' ? 'pull-magazine' : next;
}

export function makeGesture(world: World, gesture: Gesture): void {
  const { state } = world;
  if (state.reload) return;
  const lacksAmmo = LOADING.includes(gesture) && state.guns[state.weapon].ammo === 0;
  if (gesture !== nextStep(state) || lacksAmmo) fumble(world);
  else finishStep(world, gesture);
}

export function setTension(world: World, tension: number): void {
  const { state } = world;
  const gun = state.guns[state.weapon];
  if (isDrawn(state.weapon)) {
    if (gun.ammo > 0) gun.tension = tension;
    if (tension === 0) state.shotWaiting = false;
  } else if (isCranked(state.weapon) && tension > 0) {
    state.lastCrank = tension;
    if (gun.next !== 'crank') gun.tension = tension;
    else if (!state.reload) finishStep(world, 'crank');
  }
}

export function startReload(world: World): void {
  const { state } = world;
  const gun = state.guns[state.weapon];
  const steps = mechanismFor(state.weapon).reload;
  const first = steps.indexOf(nextStep(state));
  const isFull = gun.loaded === Math.min(gun.ammo, capacityOf(world, state.weapon));
  if (!state.assisted || state.reload) return;
  if (gun.next === 'fire' && (first < 0 || isFull)) return;
  if (first < 0 || (gun.ammo === 0 && gun.next !== 'recock')) fumble(world);
  else state.reload = { steps: steps.slice(first), done: 0, ticks: 0 };
}

/** From 0 to 1. A reload that was begun by hand takes only the time of the steps left. */
export function reloadShare({ state, tables }: World): number | null {
  const { reload, weapon } = state;
  const row = tables.weapons[weapon];
  if (!reload || !('assistSeconds' in row)) return null;
  const wholeTicks = ticks(row.assistSeconds);
  return Math.min(
    1,
    reload.ticks / Math.max(1, (wholeTicks * reload.steps.length) / mechanismFor(weapon).reload.length),
  );
}

export function assistReload(world: World): void {
  const { reload } = world.state;
  if (!reload) return;
  reload.ticks++;
  const due = Math.floor((reloadShare(world) ?? 1) * reload.steps.length);
  for (const step of reload.steps.slice(reload.done, due)) finishStep(world, step);
  reload.done = due;
  if (due === reload.steps.length) world.state.reload = null;
}
