/** The heat that the belt guns share. */
import { TOWER, wallY } from '../content/field.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { isUpgraded } from '../content/weapons.ts';
import { hurt } from './harm.ts';
import { weather } from './siege/weather.ts';
import { partOn, seconds, upgradeOf, type World } from './state.ts';

const LOCKING_HEAT = 100;

function ventSteam(world: World): void {
  const { damage, reachPixels } = upgradeOf(world, 'steam-vent');
  world.emit({ type: 'exploded', by: 'steam', radius: reachPixels, x: TOWER.x, y: wallY(TOWER.x) });
  const scalded = world.state.zombies.filter(({ x, y }) => y >= wallY(x) - reachPixels);
  for (const zombie of scalded) hurt(world, zombie, damage, 'steam');
}

export function heatUp(world: World, heat: number): void {
  const { state } = world;
  state.heat = Math.min(LOCKING_HEAT, state.heat + heat * (weather(world, 'frost')?.heatTimes ?? 1));
  if (state.heat < LOCKING_HEAT) return;
  state.guns[state.weapon].next = partOn(world, state.weapon).barrelSwap ? 'recock' : 'cool';
  state.burst = 0;
  state.tally.overheats++;
  world.emit({ type: 'overheated' });
  if (isUpgraded(state.weapon, 'steam-vent', state.upgrades)) ventSteam(world);
}

/** It cools all the time, in hand or not, unless its barrel is to be swapped. */
export function coolDown(world: World): void {
  const { state, tables, emit } = world;
  let coolPerSecond = 0;
  for (const weapon of WEAPON_IDS) {
    const row = tables.weapons[weapon];
    if (row.mechanism === 'belt' && !partOn(world, weapon).barrelSwap)
      coolPerSecond = Math.max(coolPerSecond, row.coolPerSecond);
  }
  state.heat = Math.max(0, state.heat - coolPerSecond * seconds(1));
  for (const weapon of WEAPON_IDS) {
    const row = tables.weapons[weapon];
    const gun = state.guns[weapon];
    if (row.mechanism !== 'belt' || gun.next !== 'cool' || state.heat > row.unlockHeat) continue;
    gun.next = 'recock';
    emit({ type: 'cooled' });
  }
}
