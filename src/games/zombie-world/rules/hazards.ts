/** What hurts zombies by itself: mines, fire and poison. */
import type { Point } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import { DROP_AREA, wallY } from '../content/field.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { explode, hurt } from './harm.ts';
import { zombiesNear } from './horde.ts';
import { newId, ticks, upgradeOf, type World } from './state.ts';

const FIRE_PULSES_PER_SECOND = 2;

export function layMine({ state }: World, { x, y }: Point): void {
  state.mines.push({ id: newId(state), x, y });
}

export function layMinefield(world: World): void {
  const { state } = world;
  const { mines, mostLying, depthPixels } = upgradeOf(world, 'minefield');
  for (let laid = 0; laid < mines && state.mines.length < mostLying; laid++) {
    const x = uniform(state.random, DROP_AREA.left, DROP_AREA.right);
    layMine(world, { x, y: wallY(x) - uniform(state.random, depthPixels / 3, depthPixels) });
  }
}

export function tripMines(world: World): void {
  const { state, tables } = world;
  state.mines = state.mines.filter((mine) => {
    const tripped = zombiesNear(state, mine, tables.items.mine.triggerRadius).length > 0;
    if (tripped) explode(world, mine, tables.items.mine, 'mine');
    return !tripped;
  });
}

export function lightFire({ state, tables, emit }: World, { x, y }: Point): void {
  const { seconds, radius } = tables.items.molotov;
  state.fires.push({ id: newId(state), x, y, ticksLeft: Math.max(1, ticks(seconds)) });
  emit({ type: 'exploded', by: 'molotov', radius, x, y });
}

export function burnFires(world: World): void {
  const { state } = world;
  const { radius, damagePerSecond } = world.tables.items.molotov;
  for (const fire of state.fires) {
    if (fire.ticksLeft-- % (TICKS_PER_SECOND / FIRE_PULSES_PER_SECOND) !== 0) continue;
    for (const zombie of zombiesNear(state, fire, radius)) {
      hurt(world, zombie, damagePerSecond / FIRE_PULSES_PER_SECOND, 'fire');
    }
  }
  state.fires = state.fires.filter(({ ticksLeft }) => ticksLeft > 0);
}

/** Poison and burning bite as each second of them runs out. */
export function wearAilments(world: World): void {
  const { items } = world.tables;
  for (const zombie of world.state.zombies) {
    if (zombie.frozenTicks > 0) zombie.frozenTicks--;
    if (zombie.poisonTicks > 0 && --zombie.poisonTicks % TICKS_PER_SECOND === 0) {
      hurt(world, zombie, items.poison.damagePerSecond, 'poison');
    }
    if (zombie.burnTicks > 0 && --zombie.burnTicks % TICKS_PER_SECOND === 0) {
      hurt(world, zombie, upgradeOf(world, 'burning-arrows').damagePerSecond, 'fire');
    }
  }
}
