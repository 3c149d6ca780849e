/** How much ammo a gun can have. */
import type { WeaponId } from '../content/weapons.ts';
import type { World } from './state.ts';

export function mostAmmo({ state, tables }: World, weapon: WeaponId): number {
  return state.siege ? tables.siege.mostPacks * tables.weapons[weapon].pack : Infinity;
}

/** Returns the rounds that it had room for. */
export function addAmmo(world: World, weapon: WeaponId, rounds: number): number {
  const gun = world.state.guns[weapon];
  const added = gun.owned ? Math.max(0, Math.min(rounds, mostAmmo(world, weapon) - gun.ammo)) : 0;
  gun.ammo += added;
  return added;
}
