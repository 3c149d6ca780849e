/** The machine gun's heat. */
import { TOWER, wallY } from '../content/field.ts';
import { hurt } from './harm.ts';
import { has, seconds, type World } from './state.ts';

const LOCKING_HEAT = 100;

function ventSteam(world: World): void {
  const { damage, reachPixels } = world.tables.upgrades['steam-vent'];
  world.emit({ type: 'exploded', by: 'steam', radius: reachPixels, x: TOWER.x, y: wallY(TOWER.x) });
  const scalded = world.state.zombies.filter(({ x, y }) => y >= wallY(x) - reachPixels);
  for (const zombie of scalded) hurt(world, zombie, damage, 'steam');
}

export function heatUp(world: World): void {
  const { state, tables } = world;
  state.heat = Math.min(LOCKING_HEAT, state.heat + tables.weapons['machine-gun'].heatPerShot);
  if (state.heat < LOCKING_HEAT) return;
  state.guns['machine-gun'].next = 'cool';
  state.burst = 0;
  state.tally.overheats++;
  world.emit({ type: 'overheated' });
  if (has(state, 'steam-vent')) ventSteam(world);
}

/** It cools all the time, in hand or not. */
export function coolDown({ state, tables, emit }: World): void {
  const { coolPerSecond, unlockHeat } = tables.weapons['machine-gun'];
  const gun = state.guns['machine-gun'];
  state.heat = Math.max(0, state.heat - coolPerSecond * seconds(1));
  if (gun.next !== 'cool' || state.heat > unlockHeat) return;
  gun.next = 'recock';
  emit({ type: 'cooled' });
}
