/** Which gun is in hand, and when it goes off. */
import { WEAPON_IDS } from '../content/tables.ts';
import { isAutomatic, isDrawn, type WeaponId } from '../content/weapons.ts';
import { fire } from './firing.ts';
import { assistReload, fumble } from './gestures.ts';
import { coolDown } from './heat.ts';
import { pressIdleTrigger, tendParts } from './parts.ts';
import type { State, World } from './state.ts';

export function letGo(state: State): void {
  state.triggerDown = state.shotWaiting = state.scoped = false;
  for (const weapon of WEAPON_IDS.filter(isDrawn)) state.guns[weapon].tension = 0;
  state.burst = 0;
}

export function selectWeapon({ state, emit }: World, weapon: WeaponId): void {
  if (weapon === state.weapon || !state.guns[weapon].owned) return;
  letGo(state);
  state.reload = null;
  state.weapon = weapon;
  emit({ type: 'selected', weapon });
}

function isReady(state: State): boolean {
  const gun = state.guns[state.weapon];
  return gun.next === 'fire' && gun.ammo > 0 && !state.reload && (!isDrawn(state.weapon) || gun.tension > 0);
}

function fireIfDue(world: World): void {
  const { state } = world;
  const held = state.triggerDown && isAutomatic(state.weapon);
  if (!isReady(state)) state.shotWaiting = false;
  else if ((held || state.shotWaiting) && state.guns[state.weapon].waitTicks === 0) {
    state.shotWaiting = false;
    fire(world);
  }
}

export function moveTrigger(world: World, down: boolean): void {
  const { state } = world;
  const moved = down !== state.triggerDown;
  state.triggerDown = down;
  if (!down) state.burst = 0;
  // A gun goes off as it is pressed, and a string as it is let go.
  if (down === isDrawn(state.weapon)) return;
  if (isReady(state)) state.shotWaiting = true;
  else if (moved && !pressIdleTrigger(world) && !state.reload)
    fumble(world, isDrawn(state.weapon) && state.guns[state.weapon].ammo > 0 ? 'draw' : undefined);
  fireIfDue(world);
}

export function workGuns(world: World): void {
  for (const gun of Object.values(world.state.guns)) if (gun.waitTicks > 0) gun.waitTicks--;
  coolDown(world);
  assistReload(world);
  tendParts(world);
  fireIfDue(world);
}
