/** What the hero does in town, unasked. Gold goes on the cheapest help first. */
import { considerDescent, considerGrave } from './automations.ts';
import { considerDungeon } from './dungeons.ts';
import { awardHonours } from './honours.ts';
import { restockPotions } from './potions.ts';
import { buyUpgrades } from './shop.ts';
import { enhanceWorn, fuseStash } from './smithy.ts';
import { sellSurplus, stashKeepers, tidyStash } from './stash.ts';
import type { World } from './state.ts';
import { train } from './training.ts';
import { restoreAll } from './vitals.ts';

export function visitTown(world: World): void {
  const { state, tables } = world;
  const { habits } = state;
  const before = state.stash.length;
  stashKeepers(world);
  const hasGrown = state.stash.length > before;
  if (habits.fuse) fuseStash(world);
  if (hasGrown) tidyStash(world);
  sellSurplus(world);
  restockPotions(world);
  if (habits.train) {
    for (const { skill } of state.hero.rules) train(world, skill, tables.practice.autoTrainReserve);
  }
  if (habits.shop) buyUpgrades(world);
  enhanceWorn(world);
  awardHonours(world);
  state.burdened = false;
  restoreAll(state.body);
  considerGrave(world);
  considerDungeon(world);
  considerDescent(world);
}
