/** Road events. One waits for its answer while the hero goes on, and takes the safe one if none comes. */
import { clamp } from '../../../sim/maths.ts';
import { chance, pick, uniform } from '../../../sim/random.ts';
import type { EventId, Result } from '../content/events.ts';
import { EVENT_IDS } from '../content/tables.ts';
import { takeItem } from './gear.ts';
import { gradeOf, killGold, killXp } from './grade.ts';
import { rollDrop } from './items.ts';
import { gainXp } from './levels.ts';
import { note } from './log.ts';
import { givePotion } from './potions.ts';
import { earn } from './purse.ts';
import type { World } from './state.ts';

export function boldOdds({ state, tables }: World, event: EventId): number {
  const { odds, leastOdds, mostOdds } = tables.road;
  const stat = state.body.sheet[tables.events[event].stat];
  return clamp((odds * stat) / gradeOf(state.hero.level, tables), leastOdds, mostOdds);
}

/** With its gold and experience in full figures. */
export function sized({ state, tables }: World, result: Result): Result {
  const { level } = state.hero;
  const size = level / tables.road.parLevel;
  // Adding 0 turns a rounded -0 into 0.
  const gold = Math.round(result.gold * size * killGold(level, tables)) + 0;
  return { ...result, gold, xp: Math.round(result.xp * size * killXp(level, tables)) };
}

function undergo(world: World, { gold, xp, harm, item, potion, ambush }: Result): void {
  const { state } = world;
  const { body } = state;
  if (gold > 0) earn(state, gold);
  else state.gold = Math.max(0, state.gold + gold);
  // An answer may come in the middle of a fight, which it must not decide: the harm waits for its end.
  state.road.harm += harm;
  state.road.ambush ||= ambush;
  if (item) takeItem(world, rollDrop(world, item));
  if (potion) givePotion(world, potion);
  gainXp(world, xp);
  if (!state.fight && body.hp > 0) takeHarm(world);
}

export function takeHarm({ state: { body, road } }: World): void {
  body.hp = Math.max(1, body.hp - Math.round(road.harm * body.sheet.maxHp));
  road.harm = 0;
}

export function answerEvent(world: World, event: EventId, bold: boolean): void {
  const { state, tables } = world;
  const { road, random, tally } = state;
  if (road.waiting !== event) return;
  const result = !bold ? 'safe' : chance(random, boldOdds(world, event)) ? 'won' : 'lost';
  road.waiting = null;
  road.at = state.seconds + Math.round(tables.road.gapSeconds * uniform(random, 0.5, 1.5));
  tally.events++;
  if (result === 'won') tally.gambles++;
  note(world, { type: 'event', event, result });
  undergo(world, sized(world, tables.events[event][result]));
}

/** No event comes twice until all have come. */
function raiseEvent(world: World): void {
  const { state, tables } = world;
  const { road } = state;
  if (road.met.length >= EVENT_IDS.length) road.met = [];
  const event = pick(
    state.random,
    EVENT_IDS.filter((id) => !road.met.includes(id)),
  );
  road.met.push(event);
  road.waiting = event;
  road.at = state.seconds + tables.road.waitSeconds;
  note(world, { type: 'event', event, result: 'waiting' });
  if (tables.life.answersEvents) answerEvent(world, event, true);
}

export function keepRoad(world: World): void {
  const { road, seconds } = world.state;
  if (seconds < road.at) return;
  if (road.waiting) answerEvent(world, road.waiting, false);
  else raiseEvent(world);
}
