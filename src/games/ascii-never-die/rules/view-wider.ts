import { byId } from '../../../sim/ids.ts';
import type { DungeonId } from '../content/dungeons.ts';
import type { EventId } from '../content/events.ts';
import { ACHIEVEMENT_IDS, DUNGEON_IDS, POTION_IDS, RARITY_IDS, SYSTEM_IDS } from '../content/tables.ts';
import type { PotionId } from '../content/town.ts';
import type { ArenaView, DungeonView, EventView, PotionView, WiderView } from '../protocol.ts';
import { purse } from './arena.ts';
import { copy } from './copy.ts';
import { fightDuel } from './duel.ts';
import { isDungeonOpen, keeperOf } from './dungeons.ts';
import { forecast } from './forecast.ts';
import { measureOf } from './honours.ts';
import { isOnSale } from './potions.ts';
import { priceOf } from './purse.ts';
import { boldOdds, sized } from './road.ts';
import { setsWorn } from './sets.ts';
import { warePrice } from './shop.ts';
import { fusePrice } from './smithy.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';
import { viewItem } from './view-hero.ts';

function secondsUntil({ state }: World, moment: number): number {
  return Math.max(0, moment - state.seconds);
}

function viewPotion(world: World, id: PotionId): PotionView {
  const { carried, stock, activeUntil } = world.state.potions[id];
  const price = priceOf(world, world.tables.potions[id].price);
  return {
    id,
    open: isOnSale(world, id),
    carried,
    stock,
    price,
    activeSeconds: secondsUntil(world, activeUntil),
  };
}

function viewDungeon(world: World, id: DungeonId): DungeonView {
  const { clears, readyAt } = world.state.dungeons[id] ?? { clears: 0, readyAt: 0 };
  return {
    id,
    open: isDungeonOpen(world, id),
    readyInSeconds: secondsUntil(world, readyAt),
    clears,
    forecast: forecast(world, keeperOf(world, id)),
  };
}

function viewEvent(world: World, id: EventId): EventView {
  const { stat, safe, won, lost } = world.tables.events[id];
  return {
    id,
    inSeconds: secondsUntil(world, world.state.road.at),
    stat,
    odds: boldOdds(world, id),
    safe: sized(world, safe),
    won: sized(world, won),
    lost: sized(world, lost),
  };
}

function viewArena(world: World): ArenaView {
  const { card, rating, ladder, purseAt, duel } = copy(world.state.arena);
  return {
    card,
    rating,
    ladder: ladder.sort((a, b) => b.rating - a.rating),
    purse: purse(world),
    purseInSeconds: secondsUntil(world, purseAt),
    duel: duel && fightDuel(duel.own, duel.rival, duel.seed, world.tables),
  };
}

export function viewWider(world: World): WiderView {
  const { state, tables } = world;
  const { orders, delve, notices, titles, codex, tally, splits, quests, shop, road } = state;
  const { active, board, journal } = quests;
  return {
    ...copy({ orders, delve, notices, titles, codex, tally, splits }),
    open: SYSTEM_IDS.filter((system) => hasOpened(world, system)),
    quests: { ...copy({ active, board, journal }), boardInSeconds: secondsUntil(world, quests.boardAt) },
    stash: state.stash.map((item) => viewItem(world, item)),
    sets: setsWorn(state.hero),
    fusePrices: byId(RARITY_IDS, (rarity) => fusePrice(world, rarity)),
    potions: POTION_IDS.map((id) => viewPotion(world, id)),
    shop: {
      wares: shop.wares.map((item) => ({ item: viewItem(world, item), price: warePrice(world, item) })),
      restockInSeconds: secondsUntil(world, shop.restockAt),
    },
    dungeons: DUNGEON_IDS.map((id) => viewDungeon(world, id)),
    event: road.waiting && viewEvent(world, road.waiting),
    achievements: ACHIEVEMENT_IDS.map((id) => {
      const { measure, atLeast } = tables.achievements[id];
      return { id, earned: state.achievements.includes(id), value: measureOf(state, measure), atLeast };
    }),
    title: state.hero.title,
    history: state.history.samples.map((sample) => ({ ...sample })),
    arena: viewArena(world),
  };
}
