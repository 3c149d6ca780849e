import { SYSTEM_IDS } from '../content/tables.ts';
import { ownedItems, wearBest } from './gear.ts';
import { xpNeeded } from './grade.ts';
import { awardHonours } from './honours.ts';
import { note, notify } from './log.ts';
import { refreshSheet } from './sheet.ts';
import { passMark } from './splits.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';
import { learnSkills } from './training.ts';
import { restoreAll } from './vitals.ts';

function levelUp(world: World): void {
  const { state, tables } = world;
  const { hero, body } = state;
  hero.level++;
  if (hero.level === tables.growth.topLevel) state.toppedAt = state.seconds;
  for (const item of ownedItems(state)) {
    if (item.inherited) item.level = hero.level;
  }
  refreshSheet(world);
  if (body.hp > 0) restoreAll(body);
  note(world, { type: 'level', level: hero.level });
  learnSkills(world);
  for (const system of SYSTEM_IDS.filter((id) => tables.systems[id] === hero.level && hasOpened(world, id))) {
    state.digest.systems.push(system);
    notify(world, { type: 'opened', system });
  }
  passMark(world, `level-${hero.level}`);
  awardHonours(world);
  wearBest(world);
}

export function gainXp(world: World, xp: number): void {
  const { state, tables } = world;
  state.xp += xp;
  while (state.hero.level < tables.growth.topLevel) {
    const needed = xpNeeded(state.hero.level, tables);
    if (state.xp < needed) return;
    state.xp -= needed;
    levelUp(world);
  }
  state.xp = 0;
}
