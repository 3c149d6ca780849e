/** A dungeon, room by room. */
import { pick } from '../../../sim/random.ts';
import type { DungeonId } from '../content/dungeons.ts';
import { DUNGEON_IDS, SET_IDS } from '../content/tables.ts';
import { foeLevelIn, isOpen, isSafe, NATIVES } from './encounters.ts';
import { takeItem } from './gear.ts';
import { rollItem, rollRarity, rollSetPiece } from './items.ts';
import { note } from './log.ts';
import { countFloor } from './quest-steps.ts';
import type { Foe, State, World } from './state.ts';
import { hasOpened } from './systems.ts';

type Delve = NonNullable<State['delve']>;

export function isDungeonOpen(world: World, dungeon: DungeonId): boolean {
  return hasOpened(world, 'dungeons') && isOpen(world.state, world.tables.dungeons[dungeon].region);
}

function canDelve(world: World, dungeon: DungeonId): boolean {
  const { dungeons, seconds, delve, stack } = world.state;
  return (
    delve === null &&
    !stack.descent &&
    isDungeonOpen(world, dungeon) &&
    (dungeons[dungeon]?.readyAt ?? 0) <= seconds
  );
}

/** Unasked, the hero clears each dungeon once, or in some lives as often as it refills, unless told to stay in a region. */
export function considerDungeon(world: World): void {
  const { state } = world;
  if (!state.habits.dungeons || state.errand || state.chosenRegion || isSafe(state)) return;
  const ready = DUNGEON_IDS.filter((id) => canDelve(world, id));
  const again = world.tables.life.repeatsDungeons ? ready.at(-1) : undefined;
  const dungeon = ready.find((id) => !state.dungeons[id]?.clears) ?? again;
  if (dungeon) state.errand = { to: 'dungeon', dungeon };
}

export function keeperOf(world: World, dungeon: DungeonId): Foe {
  const { region, keeper } = world.tables.dungeons[dungeon];
  return { id: keeper, level: foeLevelIn(world, region, true), rank: 'keeper', region };
}

export function dungeonFoe(world: World, { dungeon, floor, room }: Delve): Foe {
  const { state, tables } = world;
  const { region, floors } = tables.dungeons[dungeon];
  if (room === 1) note(world, { type: 'floor', dungeon, floor });
  if (floor >= floors) return keeperOf(world, dungeon);
  const rank = room >= tables.delving.fightsPerFloor ? 'elite' : 'common';
  return { id: pick(state.random, NATIVES[region]), level: foeLevelIn(world, region, true), rank, region };
}

export function leaveDungeon(world: World, cleared: boolean): void {
  const { state, tables } = world;
  if (!state.delve) return;
  const { dungeon } = state.delve;
  const { refillSeconds, retrySeconds } = tables.delving;
  const clears = (state.dungeons[dungeon]?.clears ?? 0) + Number(cleared);
  state.dungeons[dungeon] = { clears, readyAt: state.seconds + (cleared ? refillSeconds : retrySeconds) };
  state.delve = null;
  note(world, { type: 'dungeon', dungeon, cleared });
}

function openChest(world: World, dungeon: DungeonId): void {
  const { state, tables } = world;
  const rarity = rollRarity(world, tables.delving.chestLuck, 'epic');
  const set = SET_IDS.find((id) => tables.sets[id].region === tables.dungeons[dungeon].region);
  state.tally.dungeons++;
  state.digest.dungeons++;
  takeItem(world, set ? rollSetPiece(world, rarity, set) : rollItem(world, rarity));
}

/** The room's foe is dead, or has run. */
export function clearRoom(world: World, delve: Delve): void {
  const { state, tables } = world;
  const wasKeepers = delve.floor >= tables.dungeons[delve.dungeon].floors;
  if (!wasKeepers && delve.room++ < tables.delving.fightsPerFloor) return;
  countFloor(state);
  if (wasKeepers) {
    leaveDungeon(world, true);
    openChest(world, delve.dungeon);
  } else {
    delve.floor++;
    delve.room = 1;
  }
}

/** Null leaves the dungeon, or turns back on the way to it. */
export function chooseDungeon(world: World, dungeon: DungeonId | null): void {
  const { state } = world;
  if (dungeon === null) {
    if (state.errand?.to === 'dungeon') state.errand = null;
    leaveDungeon(world, false);
  } else if (canDelve(world, dungeon)) {
    state.errand = { to: 'dungeon', dungeon };
  }
}
