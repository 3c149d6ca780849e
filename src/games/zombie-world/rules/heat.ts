/** The heat that the belt guns share. */
import { TOWER, wallY } from '../content/field.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { isUpgraded } from '../content/weapons.ts';
import { hurt } from './harm.ts';
import { seconds, type World } from './state.ts';

const LOCKING_HEAT = 100;

function ventSteam(world: World): void {
  const { damage, reachPixels } = world.tables.upgrades['steam-vent'];
  world.emit({ type: 'exploded', by: 'steam', radius: reachPixels, x: TOWER.x, y: wallY(TOWER.x) });
  const scalded = world.state.zombies.filter(({ x, y }) => y >= wallY(x) - reachPixels);
  for (const zombie of scalded) hurt(world, zombie, damage, 'steam');
}

export function heatUp(world: World, heat: number): void {
  const { state } = world;
  state.heat = Math.min(LOCKING_HEAT, state.heat + heat);
  if (state.heat < LOCKING_HEAT) return;
  state.guns[state.weapon].next = 'cool';
  state.burst = 0;
  state.tally.overheats++;
  world.emit({ type: 'overheated' });
  if (isUpgraded(state.weapon, 'steam-vent', state.upgrades)) ventSteam(world);
}

/** It cools all the time, in hand or not. */
export function coolDown({ state, tables, emit }: World): void {
  let coolPerSecond = 0;
  for (const row of Object.values(tables.weapons)) {
    if (row.mechanism === 'belt') coolPerSecond = Math.max(coolPerSecond, row.coolPerSecond);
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
