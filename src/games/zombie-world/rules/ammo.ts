/** How much ammo a gun can have, and what it gets back. */
import { chance } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import { isUpgraded, type WeaponId } from '../content/weapons.ts';
import { partOn, upgradeOf, type World } from './state.ts';

export function mostAmmo({ state, tables }: World, weapon: WeaponId): number {
  return state.siege ? tables.siege.mostPacks * tables.weapons[weapon].pack : Infinity;
}

export function isRunningOut({ state, tables }: World, weapon: WeaponId): boolean {
  const { owned, ammo } = state.guns[weapon];
  return owned && ammo < tables.weapons[weapon].pack;
}

/** Returns the rounds that it had room for. */
export function addAmmo(world: World, weapon: WeaponId, rounds: number): number {
  const gun = world.state.guns[weapon];
  const added = gun.owned ? Math.max(0, Math.min(rounds, mostAmmo(world, weapon) - gun.ammo)) : 0;
  gun.ammo += added;
  return added;
}

export function skewerOf({ state, tables }: World, weapon: WeaponId): Tables['siege']['skewers'][WeaponId] {
  return state.siege ? tables.siege.skewers[weapon] : undefined;
}

/** An arrow or a bolt that has killed may come back. */
export function salvage(world: World, weapon: WeaponId): void {
  const { state } = world;
  const odds = isUpgraded(weapon, 'salvage', state.upgrades)
    ? upgradeOf(world, 'salvage').chance
    : skewerOf(world, weapon)?.returnChance;
  if (odds !== undefined && !partOn(world, weapon).tether && chance(state.random, odds))
    addAmmo(world, weapon, 1);
}
