/** Quests, dungeons and road events, as the view shows them. */
import type { DungeonId } from './content/dungeons.ts';
import type { EventId, Result } from './content/events.ts';
import type { StatId } from './content/figures.ts';
import type { Quest } from './protocol-quests.ts';
import type { Forecast } from './protocol-view.ts';

export interface QuestsView {
  /** The main quest, the side quest, and the bounties taken. They pay as soon as they are done. */
  active: Quest[];
  board: Quest[];
  boardInSeconds: number;
  /** Newest first. */
  journal: { atSeconds: number; quest: Quest }[];
}

export interface DungeonView {
  id: DungeonId;
  open: boolean;
  readyInSeconds: number;
  clears: number;
  /** Against its keeper. */
  forecast: Forecast;
}

export interface EventView {
  id: EventId;
  /** Until it takes the safe answer. */
  inSeconds: number;
  stat: StatId;
  odds: number;
  /** With gold and experience worked out for this hero. */
  safe: Result;
  won: Result;
  lost: Result;
}

export interface AdventuresView {
  quests: QuestsView;
  dungeons: DungeonView[];
  /** Both count from 1. */
  delve: { dungeon: DungeonId; floor: number; room: number } | null;
  event: EventView | null;
}
