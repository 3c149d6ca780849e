/** Checks a command from outside, and hands it to its mechanic. */
import * as v from 'valibot';
import type { SeatCommand } from '../../../sim/game.ts';
import { count, whole } from '../../../sim/schemas.ts';
import { AIM_STEPS, WALL_SEGMENTS } from '../content/field.ts';
import { HELD_ITEMS } from '../content/items.ts';
import { PART_IDS, PLACE_IDS, SURVIVOR_IDS, UPGRADE_IDS, WEAPON_IDS } from '../content/tables.ts';
import { hasScope } from '../content/weapons.ts';
import { FULL_TENSION, GESTURES, isWaiting, type Command } from '../protocol.ts';
import { callNext } from './calling.ts';
import { chooseUpgrade } from './fortify.ts';
import { makeGesture, setTension, startReload } from './gestures.ts';
import { clearTheDead } from './horde.ts';
import { takeDrop } from './pickups.ts';
import { applyByDay } from './siege/day.ts';
import type { World } from './state.ts';
import { useItem } from './tray.ts';
import { letGo, moveTrigger, selectWeapon } from './trigger.ts';

/** A finger can be carried off the field: the rules bring the spot back onto it. */
const pixel = whole(-10_000, 10_000);

const commandSchema = v.variant('type', [
  v.object({ type: v.literal('aim'), aim: whole(-AIM_STEPS, AIM_STEPS) }),
  v.object({ type: v.literal('select'), weapon: v.picklist(WEAPON_IDS) }),
  v.object({ type: v.literal('trigger'), down: v.boolean() }),
  v.object({ type: v.literal('gesture'), gesture: v.picklist(GESTURES) }),
  v.object({ type: v.literal('tension'), tension: whole(0, FULL_TENSION) }),
  v.object({ type: v.literal('scope'), down: v.boolean() }),
  v.object({ type: v.literal('assist'), on: v.boolean() }),
  v.object({ type: v.literal('reload') }),
  v.object({ type: v.literal('take'), drop: count }),
  v.object({
    type: v.literal('use'),
    item: v.picklist(HELD_ITEMS),
    at: v.optional(v.object({ x: pixel, y: pixel })),
  }),
  v.object({ type: v.literal('choose'), upgrade: v.picklist(UPGRADE_IDS) }),
  v.object({ type: v.literal('call') }),
  v.object({
    type: v.literal('spend-day'),
    place: v.picklist(PLACE_IDS),
    hours: v.object({ repair: count, scavenge: count, search: count }),
  }),
  v.object({
    type: v.literal('post'),
    survivor: v.picklist(SURVIVOR_IDS),
    segment: v.nullable(whole(0, WALL_SEGMENTS - 1)),
  }),
  v.object({
    type: v.literal('fit'),
    weapon: v.picklist(WEAPON_IDS),
    part: v.nullable(v.picklist(PART_IDS)),
  }),
  v.object({ type: v.literal('begin-night') }),
]);

export function parseCommand(input: unknown): Command | null {
  const { success, output } = v.safeParse(commandSchema, input, { abortEarly: true });
  return success ? output : null;
}

export function apply(world: World, _seat: number, command: Command | SeatCommand): void {
  const { state } = world;
  switch (command.type) {
    case 'aim':
      state.aim = command.aim;
      break;
    case 'select':
      selectWeapon(world, command.weapon);
      break;
    case 'trigger':
      if (!isWaiting(state.phase)) moveTrigger(world, command.down);
      break;
    case 'gesture':
      makeGesture(world, command.gesture);
      break;
    case 'tension':
      setTension(world, command.tension);
      break;
    case 'scope':
      state.scoped = command.down && hasScope(state.weapon);
      break;
    case 'assist':
      state.assisted = command.on;
      break;
    case 'reload':
      startReload(world);
      state.wasAssisted ||= state.reload !== null;
      break;
    case 'take':
      takeDrop(world, command.drop);
      break;
    case 'use':
      useItem(world, command.item, command.at);
      break;
    case 'choose':
      chooseUpgrade(world, command.upgrade);
      break;
    case 'call':
      callNext(world);
      break;
    case 'spend-day':
    case 'post':
    case 'fit':
    case 'begin-night':
      applyByDay(world, command);
      break;
    case 'join':
    case 'leave':
      letGo(state);
  }
  clearTheDead(state);
}
