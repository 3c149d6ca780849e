/** What the hero does on a timer. The timers are looked at between tasks, and no more than once a minute. */
import { sparUnwatched } from './arena.ts';
import { sampleHistory } from './honours.ts';
import { keepElixirs } from './potions.ts';
import { postBounties } from './quests.ts';
import { keepRoad } from './road.ts';
import { restockShop } from './shop.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

const CHORES_EVERY_SECONDS = 60;

export function doChores(world: World): void {
  const { state } = world;
  const { seconds } = state;
  if (seconds < state.choresAt) return;
  state.choresAt = seconds + CHORES_EVERY_SECONDS;
  keepElixirs(world);
  sampleHistory(world);
  if (hasOpened(world, 'events')) keepRoad(world);
  if (seconds >= state.shop.restockAt && hasOpened(world, 'shops')) restockShop(world);
  if (seconds >= state.quests.boardAt && hasOpened(world, 'bounties')) postBounties(world);
  if (seconds >= state.arena.sparAt && hasOpened(world, 'arena')) sparUnwatched(world);
}
