/** The wider game's commands. */
import type { DungeonId } from '../content/dungeons.ts';
import type { Command, Orders } from '../protocol.ts';
import { cardOf, spar, watchDuel } from './arena.ts';
import { canDelve, leaveDungeon } from './dungeons.ts';
import { ownedItems, spareItems } from './gear.ts';
import { wearTitle } from './honours.ts';
import { buyPotion, drink } from './potions.ts';
import { giveUpQuest, takeBounty } from './quests.ts';
import { answerEvent } from './road.ts';
import { buy } from './shop.ts';
import { enhance, fuse } from './smithy.ts';
import { moveItem } from './stash.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

function giveOrders(
  { state }: World,
  { keepFrom, keepSets, enhanceTo, hpPercent, mpPercent }: Partial<Orders>,
): void {
  const { orders } = state;
  if (keepFrom !== undefined) orders.keepFrom = keepFrom;
  orders.keepSets = keepSets ?? orders.keepSets;
  orders.enhanceTo = enhanceTo ?? orders.enhanceTo;
  orders.hpPercent = hpPercent ?? orders.hpPercent;
  orders.mpPercent = mpPercent ?? orders.mpPercent;
}

function orderDelve(world: World, dungeon: DungeonId | null): void {
  const { state } = world;
  if (dungeon === null) {
    if (state.errand?.to === 'dungeon') state.errand = null;
    leaveDungeon(world, false);
  } else if (canDelve(world, dungeon)) {
    state.errand = { to: 'dungeon', dungeon };
  }
}

function applyToItems(world: World, command: Command): void {
  const { state } = world;
  if (command.type === 'fuse') {
    const spare = spareItems(state);
    fuse(
      world,
      command.items.flatMap((id) => spare.filter((item) => item.id === id)),
    );
  } else if (command.type === 'stash') {
    const item = spareItems(state).find(({ id }) => id === command.item);
    if (item) moveItem(world, item, command.stashed);
  } else if (command.type === 'enhance') {
    const item = ownedItems(state).find(({ id }) => id === command.item);
    if (item) enhance(world, item);
  } else if (command.type === 'buy') {
    const item = state.shop.wares.find(({ id }) => id === command.item);
    if (item) buy(world, item);
  }
}

export function applyWider(world: World, command: Command): void {
  const { state } = world;
  switch (command.type) {
    case 'orders':
      return giveOrders(world, command.orders);
    case 'stock':
      state.potions[command.potion].stock = command.count;
      return;
    case 'buy-potion':
      buyPotion(world, command.potion);
      return;
    case 'drink':
      drink(world, command.potion);
      return;
    case 'quest':
      return command.taken ? takeBounty(world, command.quest) : giveUpQuest(world, command.quest);
    case 'delve':
      return orderDelve(world, command.dungeon);
    case 'answer':
      return answerEvent(world, command.event, command.bold);
    case 'title':
      return wearTitle(world, command.title);
    case 'read-notices':
      for (const notice of state.notices) notice.read = true;
      return;
    case 'enlist':
      state.arena.card = cardOf(state.hero);
      return;
    case 'duel':
      return watchDuel(world, command.rival, command.seed);
    case 'spar':
      if (hasOpened(world, 'arena')) spar(world);
      return;
    case 'close-duel':
      state.arena.duel = null;
      return;
    default:
      return applyToItems(world, command);
  }
}
