/** One second of a hero's life, watched or not. */
import type { DungeonId } from '../content/dungeons.ts';
import type { RegionId } from '../content/regions.ts';
import { resurrect } from './death.ts';
import { dungeonFoe } from './dungeons.ts';
import { bossOf, wanderingFoe } from './encounters.ts';
import { beginFight, fightOn } from './fight.ts';
import { note } from './log.ts';
import { planNext } from './plans.ts';
import { enterStack, stackFoe } from './stack.ts';
import type { World } from './state.ts';
import { beginTask } from './task.ts';
import { visitTown } from './town.ts';
import { heal, restoreAll, restoreMp } from './vitals.ts';

function recover({ state: { body, task }, tables: { travel } }: World): void {
  const hpPerSecond =
    task.id === 'rest'
      ? (body.sheet.maxHp - body.hp) / (task.totalSeconds - task.seconds + 1)
      : travel.hpPerSecond * body.sheet.maxHp;
  heal(body, hpPerSecond);
  restoreMp(body, travel.mpPerSecond);
}

function arrive(world: World, region: RegionId): void {
  if (world.state.region !== region) note(world, { type: 'arrive', region });
  world.state.region = region;
}

function enterDungeon(world: World, dungeon: DungeonId): void {
  const { state, tables } = world;
  arrive(world, tables.dungeons[dungeon].region);
  state.errand = null;
  state.delve = { dungeon, floor: 1, room: 1 };
  planNext(world);
}

function runErrand(world: World): void {
  const { state, tables } = world;
  const { errand } = state;
  if (errand?.to === 'dungeon') return enterDungeon(world, errand.dungeon);
  if (errand?.to === 'stack') {
    enterStack(world);
    return planNext(world);
  }
  const grave = state.graves.find(({ id }) => errand?.to === 'grave' && id === errand.grave);
  const foe = errand?.to === 'boss' ? bossOf(state.frontier, tables) : grave?.foe;
  state.errand = null;
  if (!foe) return planNext(world);
  arrive(world, foe.region);
  restoreAll(state.body);
  beginFight(world, { ...foe }, grave?.id ?? null);
}

function finishTask(world: World): void {
  const { state, tables } = world;
  switch (state.task.id) {
    case 'seek':
      return state.errand ? planNext(world) : beginFight(world, wanderingFoe(world));
    case 'delve':
      if (state.stack.descent) return beginFight(world, stackFoe(world, state.stack.descent));
      return state.delve ? beginFight(world, dungeonFoe(world, state.delve)) : planNext(world);
    case 'to-dungeon':
    case 'to-boss':
    case 'to-grave':
      return runErrand(world);
    case 'to-town':
      return beginTask(state, 'town', tables.travel.townSeconds);
    case 'town':
      visitTown(world);
      return planNext(world);
    case 'to-region':
      arrive(world, state.chosenRegion ?? state.frontier);
      return planNext(world);
    default:
      return planNext(world);
  }
}

export function step(world: World): void {
  const { state } = world;
  const { task } = state;
  state.seconds++;
  task.seconds++;
  if (state.fight) {
    fightOn(world, state.fight);
    world.lap?.('combat');
    if (task.id === 'fight' && !state.fight) planNext(world);
  } else if (task.id === 'dead') {
    if (state.habits.resurrect && task.seconds >= task.totalSeconds) resurrect(world);
  } else {
    recover(world);
    if (task.seconds >= task.totalSeconds) finishTask(world);
  }
  world.lap?.('tasks');
}
