import * as v from 'valibot';
import type { SeatCommand } from '../../../sim/game.ts';
import { commandSchema, type Command, type HabitId } from '../protocol.ts';
import { beginAbsence, dropSummary, endAbsence } from './absence.ts';
import { bout, countedDuel, enlist, houseBout } from './arena.ts';
import { applyToItems } from './commands-items.ts';
import { face } from './daemons.ts';
import { resurrect } from './death.ts';
import { chooseDungeon } from './dungeons.ts';
import { isOpen } from './encounters.ts';
import { wearBest } from './gear.ts';
import { wearTitle } from './honours.ts';
import { mendLadder } from './ladder.ts';
import { giveUpQuest, takeBounty } from './quests.ts';
import { answerEvent } from './road.ts';
import { refreshSheet } from './sheet.ts';
import { buyPatch, chooseDescent } from './stack.ts';
import type { World } from './state.ts';
import { canChallenge, choose } from './story.ts';
import { hasOpened } from './systems.ts';
import { deleteBuild, fit, loadBuild, saveBuild, writeRules } from './tactics.ts';
import { keepRules, train } from './training.ts';

export function parseCommand(input: unknown): Command | null {
  const { success, output } = v.safeParse(commandSchema, input, { abortEarly: true });
  return success ? output : null;
}

function setHabit(world: World, habit: HabitId, on: boolean): void {
  world.state.habits[habit] = on;
  if (habit === 'rules') keepRules(world);
  if (on && habit === 'equip') wearBest(world);
}

export function apply(world: World, _seat: number, command: Command | SeatCommand): void {
  const { state } = world;
  const { hero } = state;
  const dead = state.task.id === 'dead';
  switch (command.type) {
    case 'join':
    case 'leave':
    case 'pick':
    case 'fight':
    case 'skip':
      return;
    case 'away':
      return beginAbsence(state);
    case 'back':
      return endAbsence(state);
    case 'seen':
      return dropSummary(state);
    case 'rename':
      hero.name = command.name;
      return;
    case 'restored':
      state.restored = true;
      return;
    case 'stance':
      hero.stance = command.stance;
      return refreshSheet(world);
    case 'habit':
      return setHabit(world, command.habit, command.on);
    case 'resurrect':
      if (dead) resurrect(world);
      return;

    case 'rules':
      return writeRules(world, command.rules);
    case 'fit':
      return fit(world, command.uniques);
    case 'save-build':
      return saveBuild(world, command);
    case 'load-build':
      return loadBuild(world, command.name);
    case 'delete-build':
      return deleteBuild(world, command.name);
    case 'face':
      return face(world, command.daemon, command);
    case 'close-trial':
      state.tactics.trial = null;
      return;
    case 'train':
      return train(world, command.skill);

    case 'travel':
      if (command.region === null || isOpen(state, command.region)) state.chosenRegion = command.region;
      return;
    case 'challenge':
      if (canChallenge(world, command.boss)) state.errand = { to: 'boss', boss: command.boss };
      return;
    case 'reclaim':
      if (state.graves.some(({ id }) => id === command.grave))
        state.errand = { to: 'grave', grave: command.grave };
      return;
    case 'read-prologue':
      state.prologueRead = true;
      return;
    case 'choose':
      return choose(world, command.act, command.leaning);

    case 'quest':
      return command.taken ? takeBounty(world, command.quest) : giveUpQuest(world, command.quest);
    case 'delve':
      return chooseDungeon(world, command.dungeon);
    case 'descend':
      return chooseDescent(world, command.going);
    case 'patch':
      return buyPatch(world, command.patch);
    case 'answer':
      return answerEvent(world, command.event, command.bold);
    case 'title':
      return wearTitle(world, command.title);
    case 'read-notices':
      for (const notice of state.notices) notice.read = true;
      return;

    case 'enlist':
      return enlist(state);
    case 'bout':
      return bout(world, command.rival, command.seed);
    case 'duel':
      return countedDuel(world, command.rival, command.seed);
    case 'spar':
    case 'house-bout':
      if (!hasOpened(world, 'arena')) return;
      if (command.type === 'spar') enlist(state);
      return houseBout(world);
    case 'mend-ladder':
      return mendLadder(world);
    case 'close-duel':
      state.arena.duel = null;
      return;
    default:
      return applyToItems(world, command);
  }
}
