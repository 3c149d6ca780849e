/** Taking quests, and being paid for them. */
import type { Quest } from '../protocol.ts';
import { takeItem } from './gear.ts';
import { rollDrop } from './items.ts';
import { gainXp } from './levels.ts';
import { note } from './log.ts';
import { givePotion } from './potions.ts';
import { earn } from './purse.ts';
import { countStanding } from './quest-steps.ts';
import { writeBounty, writeMainQuest, writeSideQuest } from './quest-writing.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

function take(world: World, quest: Quest | null): void {
  if (!quest) return;
  countStanding(world.state, quest);
  world.state.quests.active.push(quest);
  note(world, { type: 'quest', quest: { ...quest }, done: false });
}

function drop({ state: { quests } }: World, quest: Quest): void {
  quests.active = quests.active.filter((other) => other !== quest);
}

function settle(world: World, quest: Quest): void {
  const { state, tables } = world;
  const { quests, tally } = state;
  const { xp, gold, item, potion } = quest.reward;
  drop(world, quest);
  quests.journal = [{ atSeconds: state.seconds, quest }, ...quests.journal].slice(
    0,
    tables.questing.journalEntries,
  );
  if (quest.kind === 'main') quests.chapter++;
  if (quest.kind === 'bounty') tally.bounties++;
  tally.quests++;
  state.digest.quests++;
  note(world, { type: 'quest', quest, done: true });
  earn(state, gold);
  if (item) takeItem(world, rollDrop(world, item));
  if (potion) givePotion(world, potion);
  gainXp(world, xp);
}

/** After each fight: pays for what is done, and keeps a main and a side quest in hand. */
export function keepQuests(world: World): void {
  if (!hasOpened(world, 'quests')) return;
  const { state } = world;
  let hasMain = false;
  let hasSide = false;
  for (const quest of state.quests.active) {
    countStanding(state, quest);
    if (quest.done >= quest.needed) settle(world, quest);
    // Its quarry lives in a region that the hero has moved on from.
    else if (
      quest.kind === 'side' &&
      quest.region !== state.region &&
      quest.region !== (state.chosenRegion ?? state.frontier)
    )
      drop(world, quest);
    else if (quest.kind === 'side') hasSide = true;
    else if (quest.kind === 'main') hasMain = true;
  }
  if (!hasMain) take(world, writeMainQuest(world));
  if (!hasSide) take(world, writeSideQuest(world));
}

export function takeBounty(world: World, id: number): void {
  const { quests } = world.state;
  const offer = quests.board.find((quest) => quest.id === id);
  const held = quests.active.filter(({ kind }) => kind === 'bounty').length;
  if (!offer || held >= world.tables.questing.mostBounties) return;
  quests.board = quests.board.filter((quest) => quest !== offer);
  take(world, offer);
}

export function giveUpQuest(world: World, id: number): void {
  const quest = world.state.quests.active.find((active) => active.id === id);
  if (!quest || quest.kind === 'main') return;
  drop(world, quest);
  if (quest.kind === 'side') take(world, writeSideQuest(world));
}

export function postBounties(world: World): void {
  const { state, tables } = world;
  const { quests } = state;
  quests.board = Array.from({ length: tables.questing.boardOffers }, () => writeBounty(world));
  quests.boardAt = state.seconds + tables.questing.boardSeconds;
  // Unasked, the hero takes none that needs a trip to a dungeon that it would not make.
  const offers = quests.board.filter(({ goal }) => goal.type !== 'delve' || tables.life.repeatsDungeons);
  if (!state.habits.bounties) return;
  for (const { id } of tables.life.takesAllBounties ? offers : offers.slice(0, 1)) takeBounty(world, id);
}
