import { SLOT_IDS } from '../content/items.ts';
import { xpNeeded } from './grade.ts';
import { note } from './log.ts';
import { refreshSheet } from './sheet.ts';
import type { World } from './state.ts';
import { learnSkills } from './training.ts';
import { restoreAll } from './vitals.ts';

function levelUp(world: World): void {
  const { hero, bag, body } = world.state;
  hero.level++;
  for (const item of [...SLOT_IDS.map((slot) => hero.worn[slot]), ...bag]) {
    if (item?.inherited) item.level = hero.level;
  }
  refreshSheet(world);
  if (body.hp > 0) restoreAll(body);
  note(world, { type: 'level', level: hero.level });
  learnSkills(world);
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
