import * as v from 'valibot';
import type { SeatCommand } from '../../../sim/game.ts';
import { commandSchema, type Command, type HabitId } from '../protocol.ts';
import { applyWider } from './commands-wider.ts';
import { resurrect } from './death.ts';
import { isOpen } from './encounters.ts';
import { lock, ownedItems, sell, spareItems, wearBest, wearByHand } from './gear.ts';
import { freshDigest } from './log.ts';
import { refreshSheet } from './sheet.ts';
import type { World } from './state.ts';
import { canChallenge, choose } from './story.ts';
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
      return;
    case 'seen':
      state.digest = freshDigest(state.seconds, hero.level);
      return;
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

    case 'equip': {
      const item = spareItems(state).find(({ id }) => id === command.item);
      if (item) wearByHand(world, item);
      return;
    }
    case 'lock': {
      const item = ownedItems(state).find(({ id }) => id === command.item);
      if (item && command.locked) lock(world, item);
      else if (item) item.locked = false;
      return;
    }
    case 'sell':
      return sell(
        world,
        spareItems(state).filter(({ id }) => command.items.includes(id)),
      );
    case 'weigh':
      state.weights[command.weight] = command.value;
      return wearBest(world);
    case 'heirloom':
      state.heirloom = command.slot;
      return;

    case 'rules':
      if (!command.rules.every(({ skill }) => hero.skills[skill])) return;
      hero.rules = command.rules;
      state.habits.rules = false;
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
    default:
      return applyWider(world, command);
  }
}
