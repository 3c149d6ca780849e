/** The Stack, frame by frame. Nobody dies in it: a lost fight only unwinds the descent. */
import { itemAt } from '../../../sim/ids.ts';
import { pick } from '../../../sim/random.ts';
import type { Dungeon } from '../content/dungeons.ts';
import { STRETCHES, type PatchId } from '../content/stack.ts';
import { UNIQUE_IDS, type Tables } from '../content/tables.ts';
import type { FoeId } from '../protocol.ts';
import { NATIVES } from './encounters.ts';
import { takeItem } from './gear.ts';
import { killXp } from './grade.ts';
import { awardHonours } from './honours.ts';
import { rollItem, rollRarity } from './items.ts';
import { gainXp } from './levels.ts';
import { note, notify } from './log.ts';
import { pay, priceOf } from './purse.ts';
import { refreshSheet } from './sheet.ts';
import type { Foe, State, World } from './state.ts';
import { hasOpened } from './systems.ts';
import { grantUnique } from './tactics.ts';
import { restoreAll } from './vitals.ts';

type Descent = NonNullable<State['stack']['descent']>;

function stretchAt(depth: number, { stack, dungeons }: Tables): Dungeon {
  return dungeons[itemAt(STRETCHES, Math.floor((depth - 1) / stack.framesPerCheckpoint) % STRETCHES.length)];
}

function levelAt(depth: number, { stack }: Tables): number {
  return Math.round(stack.levelAtTop + depth * stack.levelsPerFrame);
}

function isCheckpoint(depth: number, { stack }: Tables): boolean {
  return depth % stack.framesPerCheckpoint === 0;
}

export function keeperAt(depth: number, tables: Tables): Foe {
  const { keeper, region } = stretchAt(depth, tables);
  return { id: keeper, level: levelAt(depth, tables), rank: 'keeper', region };
}

export function stackFoe({ state, tables }: World, { depth, room }: Descent): Foe {
  const isLast = room >= tables.stack.fightsPerFrame;
  if (isLast && isCheckpoint(depth, tables)) return keeperAt(depth, tables);
  const { region } = stretchAt(depth, tables);
  const id = pick(state.random, NATIVES[region]);
  return { id, level: levelAt(depth, tables), rank: isLast ? 'elite' : 'common', region };
}

/** The frame under the deepest checkpoint reached. */
export function startingDepth({ state: { tally }, tables }: World): number {
  return tally.depth - (tally.depth % tables.stack.framesPerCheckpoint) + 1;
}

export function tollOf(world: World): number {
  const { toll, tollPerFrame } = world.tables.stack;
  return priceOf(world, toll + tollPerFrame * world.state.tally.depth);
}

export function canDescend(world: World): boolean {
  const { stack, delve, task, gold } = world.state;
  return hasOpened(world, 'stack') && !stack.descent && !delve && task.id !== 'dead' && gold >= tollOf(world);
}

function wearPatches(world: World): void {
  const { hero, stack } = world.state;
  if (stack.descent) hero.patches = { ...stack.patches };
  else delete hero.patches;
  refreshSheet(world);
}

/** The hero has come to the entrance, and turns back if the toll has been spent on the way. */
export function enterStack(world: World): void {
  const { state, tables } = world;
  const gold = tollOf(world);
  state.errand = null;
  if (!pay(state, gold)) return;
  const depth = startingDepth(world);
  state.stack.descent = { depth, room: 1, leaving: false };
  state.stack.nextAt = state.seconds + tables.stack.everySeconds;
  state.tally.descents++;
  wearPatches(world);
  restoreAll(state.body);
  note(world, { type: 'descend', depth, gold });
}

/** `foe` is whoever stopped the hero, who comes out on its feet. */
export function unwind(world: World, { depth }: Descent, foe: FoeId | null): void {
  const { stack, body } = world.state;
  stack.descent = null;
  stack.unwound = { depth, foe };
  body.hp = Math.max(1, body.hp);
  wearPatches(world);
  notify(world, { type: 'unwind', depth });
}

/** A fight that is going on is fought to its end first, still under the Stack's protection. */
export function chooseDescent(world: World, going: boolean): void {
  const { state } = world;
  const { descent } = state.stack;
  if (going) {
    if (descent) descent.leaving = false;
    else if (canDescend(world)) state.errand = { to: 'stack' };
    return;
  }
  if (state.errand?.to === 'stack') state.errand = null;
  if (descent && state.fight) descent.leaving = true;
  else if (descent) unwind(world, descent, null);
}

function payRecord(world: World, depth: number): void {
  const { state, tables } = world;
  state.tally.depth = depth;
  if (isCheckpoint(depth, tables))
    takeItem(world, rollItem(world, rollRarity(world, tables.stack.chestLuck, 'epic')));
  for (const unique of UNIQUE_IDS) {
    if ((tables.uniques[unique].depth ?? Infinity) <= depth) grantUnique(world, unique);
  }
  gainXp(world, Math.round(tables.stack.recordXp * killXp(levelAt(depth, tables), tables)));
  awardHonours(world);
}

function clearFrame(world: World, descent: Descent): void {
  const { state, tables } = world;
  const { depth } = descent;
  const record = depth > state.tally.depth;
  note(world, { type: 'frame', depth, record });
  if (record) payRecord(world, depth);
  if (isCheckpoint(depth, tables)) restoreAll(state.body);
  descent.depth++;
  descent.room = 1;
}

/** The foe is dead, or has run. */
export function passRoom(world: World, descent: Descent): void {
  if (descent.room++ >= world.tables.stack.fightsPerFrame) clearFrame(world, descent);
  if (descent.leaving) unwind(world, descent, null);
}

export function patchPrice(world: World, patch: PatchId): number {
  return priceOf(world, world.tables.stack.patchPrice * (world.state.stack.patches[patch] + 1));
}

export function buyPatch(world: World, patch: PatchId): void {
  const { state } = world;
  if (!hasOpened(world, 'stack') || !pay(state, patchPrice(world, patch))) return;
  state.stack.patches[patch]++;
  state.tally.patches++;
  wearPatches(world);
  awardHonours(world);
}
