/** Working a gun by hand, a step at a time, and the assist that does the steps for the player. */
import { hasMagazine, isCranked, isDrawn, type WeaponId } from '../content/weapons.ts';
import type { Gesture, Step } from '../protocol.ts';
import { capacityOf, mechanismFor } from './mechanisms.ts';
import { weather } from './siege/weather.ts';
import { partOn, ticks, type World } from './state.ts';

/** The steps that put rounds in the gun, and so need ammo. */
const LOADING: readonly Step[] = ['push-magazine', 'bolt-forward', 'load-bolt'];

export function fumble({ state, emit }: World, needs?: 'ammo' | 'draw'): void {
  const { ammo, next } = state.guns[state.weapon];
  emit({ type: 'fumbled', weapon: state.weapon, needs: needs ?? (ammo === 0 ? 'ammo' : next) });
}

/** Whether the gun's part does this step for the hands. */
export function isSkipped(world: World, weapon: WeaponId, step: Step): boolean {
  return partOn(world, weapon).skips?.some((skipped) => skipped === step) ?? false;
}

/** The steps of its reload that are left to the hands. */
export function stepsOf(world: World, weapon: WeaponId): Step[] {
  return mechanismFor(weapon).reload.filter((step) => !isSkipped(world, weapon, step));
}

function finishReload(world: World, weapon: WeaponId): void {
  const { state } = world;
  const gun = state.guns[weapon];
  const { hotSwap, barrelSwap } = partOn(world, weapon);
  state.tally.reloads++;
  if (state.zombies.some(({ inside, doing }) => inside || doing === 'striking')) state.tally.pressedReloads++;
  const waitSeconds = (weather(world, 'frost')?.stiffSeconds ?? 0) + (barrelSwap?.seconds ?? 0);
  gun.waitTicks = Math.max(gun.waitTicks, ticks(waitSeconds));
  if (barrelSwap) state.heat = 0;
  if (hotSwap && !gun.jammed) {
    gun.primed = gun.meterTicks > 0;
    gun.meterTicks = 0;
    if (gun.primed) world.emit({ type: 'primed', weapon });
  }
  gun.jammed = false;
}

function finishStep(world: World, step: Step, weapon = world.state.weapon): void {
  const { state, emit } = world;
  const gun = state.guns[weapon];
  const steps = mechanismFor(weapon).reload;
  gun.next = steps[steps.indexOf(step) + 1] ?? 'fire';
  if (step === 'pull-magazine') gun.loaded = 0;
  if (LOADING.includes(step)) gun.loaded = Math.min(gun.ammo, capacityOf(world, weapon));
  if (gun.next === 'fire') finishReload(world, weapon);
  if (step === 'crank') gun.tension = state.lastCrank;
  else if (step !== 'cool' && step !== 'fire') emit({ type: 'worked', weapon, gesture: step });
}

/** Does what a gun needs next, without the player's hands. Returns whether there was such a step. */
export function doNextStep(world: World, weapon: WeaponId): boolean {
  const { next, ammo } = world.state.guns[weapon];
  if (next === 'fire' || next === 'cool' || ammo === 0) return false;
  finishStep(world, next, weapon);
  return true;
}

/** A magazine can be changed before it is empty, and a spare barrel before it locks. */
export function optionalGesture(world: World, weapon: WeaponId): Gesture | null {
  const { state } = world;
  const { sealed, barrelSwap } = partOn(world, weapon);
  if (state.guns[weapon].next !== 'fire') return null;
  if (barrelSwap) return state.heat > 0 ? 'recock' : null;
  return hasMagazine(weapon) && !sealed ? 'pull-magazine' : null;
}

function nextStep(world: World): Step {
  const { weapon, guns } = world.state;
  return optionalGesture(world, weapon) ?? guns[weapon].next;
}

export function makeGesture(world: World, gesture: Gesture): void {
  const { state } = world;
  if (state.reload) return;
  const lacksAmmo = LOADING.includes(gesture) && state.guns[state.weapon].ammo === 0;
  if (gesture !== nextStep(world) || lacksAmmo) fumble(world);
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
  const first = steps.indexOf(nextStep(world));
  const isFull =
    hasMagazine(state.weapon) && gun.loaded === Math.min(gun.ammo, capacityOf(world, state.weapon));
  if (!state.assisted || state.reload) return;
  if (gun.next === 'fire' && (first < 0 || isFull)) return;
  if (first < 0 || (gun.ammo === 0 && gun.next !== 'recock')) fumble(world);
  else {
    const byHand = steps.slice(first).filter((step) => !isSkipped(world, state.weapon, step));
    state.reload = { steps: byHand, done: 0, ticks: 0 };
  }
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
