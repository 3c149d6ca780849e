/** What the hero does in town, unasked. */

import { sell, wearBest } from './gear.ts';
import type { World } from './state.ts';
import { train } from './training.ts';
import { restoreAll } from './vitals.ts';

export function visitTown(world: World): void {
  const { state, tables } = world;
  wearBest(world);
  sell(world, () => true);
  state.burdened = false;
  if (state.habits.train) {
    for (const { skill } of state.hero.rules) train(world, skill, tables.practice.autoTrainReserve);
  }
  restoreAll(state.body);
}
