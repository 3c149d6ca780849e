/** Counts what the hero does toward the quests in hand. */
import type { Item, Quest } from '../protocol.ts';
import { kindOf } from './foes.ts';
import { isAtLeast } from './items.ts';
import type { Foe, State, World } from './state.ts';

function advance(quest: Quest, steps: number): void {
  quest.done = Math.min(quest.needed, quest.done + steps);
}

export function countKill({ state, tables }: World, foe: Foe, gold: number): void {
  for (const quest of state.quests.active) {
    const { goal } = quest;
    if (goal.type === 'earn') advance(quest, gold);
    else if (goal.type === 'slay' && goal.foe === foe.id) advance(quest, 1);
    else if (goal.type === 'cull' && goal.family === kindOf(foe.id, tables).family) advance(quest, 1);
    else if (goal.type === 'wanted' && goal.foe === foe.id && foe.rank !== 'common') advance(quest, 1);
  }
}

export function countFind({ quests }: State, { rarity }: Item): void {
  for (const quest of quests.active) {
    if (quest.goal.type === 'collect' && isAtLeast(rarity, quest.goal.rarity)) advance(quest, 1);
  }
}

export function countFloor({ quests }: State): void {
  for (const quest of quests.active) {
    if (quest.goal.type === 'delve') advance(quest, 1);
  }
}

/** A main quest follows from where the hero stands, so it cannot be missed by being early. */
export function countStanding({ hero, beaten }: State, quest: Quest): void {
  if (quest.goal.type === 'level') quest.done = Math.min(quest.needed, hero.level);
  else if (quest.goal.type === 'boss') quest.done = Number(beaten.includes(quest.goal.boss));
}
