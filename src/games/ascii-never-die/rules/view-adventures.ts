import type { DungeonId } from '../content/dungeons.ts';
import type { EventId } from '../content/events.ts';
import { DUNGEON_IDS } from '../content/tables.ts';
import type { AdventuresView, DungeonView, EventView } from '../protocol.ts';
import { copy } from './copy.ts';
import { isDungeonOpen, keeperOf } from './dungeons.ts';
import { forecast } from './forecast.ts';
import { boldOdds, sized } from './road.ts';
import type { World } from './state.ts';
import { secondsUntil } from './task.ts';

function viewDungeon(world: World, id: DungeonId): DungeonView {
  const { clears, readyAt } = world.state.dungeons[id] ?? { clears: 0, readyAt: 0 };
  return {
    id,
    open: isDungeonOpen(world, id),
    readyInSeconds: secondsUntil(world.state, readyAt),
    clears,
    forecast: forecast(world, keeperOf(world, id)),
  };
}

function viewEvent(world: World, id: EventId): EventView {
  const { stat, safe, won, lost } = world.tables.events[id];
  return {
    id,
    inSeconds: secondsUntil(world.state, world.state.road.at),
    stat,
    odds: boldOdds(world, id),
    safe: sized(world, safe),
    won: sized(world, won),
    lost: sized(world, lost),
  };
}

export function viewAdventures(world: World): AdventuresView {
  const { quests, delve, road } = world.state;
  const { active, board, journal } = quests;
  return {
    quests: {
      ...copy({ active, board, journal }),
      boardInSeconds: secondsUntil(world.state, quests.boardAt),
    },
    dungeons: DUNGEON_IDS.map((id) => viewDungeon(world, id)),
    delve: copy(delve),
    event: road.waiting && viewEvent(world, road.waiting),
  };
}
