/** All that a run remembers. The types follow from the schema that checks a stored state. */
import * as v from 'valibot';
import type { World as AnyWorld } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { randomSchema } from '../../../sim/random.ts';
import { amount, count, real, whole } from '../../../sim/schemas.ts';
import { AIM_STEPS, WALL_SEGMENTS } from '../content/field.ts';
import { HELD_ITEMS } from '../content/items.ts';
import {
  ITEM_IDS,
  PART_IDS,
  TICKS_PER_SECOND,
  UPGRADE_IDS,
  WAVE_IDS,
  WEAPON_IDS,
  ZOMBIE_IDS,
  type Tables,
} from '../content/tables.ts';
import type { PartRow } from '../content/parts.ts';
import { figuresAt, type UpgradeId } from '../content/upgrades.ts';
import type { WeaponId } from '../content/weapons.ts';
import { DOINGS, SHOT_KINDS } from '../protocol-field.ts';
import { FULL_TENSION, PHASES, STEPS, type ZombieWorld } from '../protocol.ts';
import { siegeSchema } from './siege/state.ts';

const thing = { id: count, x: real, y: real };
const zombieId = v.picklist(ZOMBIE_IDS);
const upgradeIds = v.array(v.picklist(UPGRADE_IDS));
const tension = whole(0, FULL_TENSION);

const zombieSchema = v.object({
  ...thing,
  type: zombieId,
  hp: real,
  fullHp: amount,
  /** Pixels a second. */
  speed: amount,
  radius: amount,
  wallDamage: amount,
  golden: v.boolean(),
  mini: v.boolean(),
  /** The boss that called it up; 0 for one that came with the wave. */
  summoner: count,
  inside: v.boolean(),
  empowered: v.boolean(),
  hasCharged: v.boolean(),
  doing: v.picklist(DOINGS),
  doingTicks: count,
  /** The way that a zigzag leads, -1 or 1. */
  side: real,
  /** Counts toward its type's habit: the next turn, the next summons, or giving up alone. */
  habitTicks: count,
  frozenTicks: count,
  poisonTicks: count,
  burnTicks: count,
  /** Where on the wall it makes for; null for straight on. */
  goalX: v.nullable(real),
  /** How much longer than others it takes to rise. */
  slowTicks: count,
  door: v.boolean(),
  revived: v.boolean(),
  /** The damage that a boss has taken in this weak moment. */
  shakenHp: amount,
});

const shotSchema = v.object({
  ...thing,
  kind: v.picklist(SHOT_KINDS),
  radians: real,
  speed: amount,
  damage: amount,
  flownPixels: amount,
  arcPixels: amount,
  hitsLeft: count,
  bouncesLeft: count,
  /** It lights a fire where it ends. */
  ignites: v.boolean(),
  /** The zombies that it has hurt. */
  struck: v.array(count),
  /** The attempt that it is part of; 0 for a shot that cannot miss, as far as the combo goes. */
  attempt: count,
});

const gunSchema = v.object({
  ammo: count,
  loaded: count,
  next: v.picklist(STEPS),
  waitTicks: count,
  tension,
  owned: v.boolean(),
  part: v.nullable(v.picklist(PART_IDS)),
  jammed: v.boolean(),
  /** Its part's clock, and whether the part's reward is ready. */
  meterTicks: count,
  primed: v.boolean(),
});

export const stateSchema = v.object({
  random: randomSchema,
  lastId: count,

  phase: v.picklist(PHASES),
  day: v.pipe(count, v.minValue(1)),
  wave: v.picklist(WAVE_IDS),
  restTicks: count,
  waveTicks: count,
  parTicks: count,
  arrivals: v.array(v.object({ type: zombieId, golden: v.boolean() })),
  arrivalTicks: count,
  /** The last id that was given out before a wave was called in over another. */
  calledOverId: count,
  siege: v.nullable(siegeSchema),
  /** In the Range: the lessons passed, and the kills that the weapon had when this one began. */
  lessons: count,
  killsBeforeLesson: count,

  zombies: v.array(zombieSchema),
  shots: v.array(shotSchema),
  drops: v.array(v.object({ ...thing, item: v.picklist(ITEM_IDS), ageTicks: count })),
  mines: v.array(v.object(thing)),
  fires: v.array(v.object({ ...thing, ticksLeft: count })),

  walls: v.pipe(v.array(v.object({ hp: amount, rebuildTicks: count })), v.length(WALL_SEGMENTS)),
  towerHp: amount,
  felledBy: v.nullable(zombieId),

  aim: whole(-AIM_STEPS, AIM_STEPS),
  weapon: v.picklist(WEAPON_IDS),
  guns: v.object(byId(WEAPON_IDS, () => gunSchema)),
  magazineSize: count,
  heat: amount,
  triggerDown: v.boolean(),
  /** A press that came a moment early, and fires as soon as the gun can. */
  shotWaiting: v.boolean(),
  scoped: v.boolean(),
  assisted: v.boolean(),
  wasAssisted: v.boolean(),
  reload: v.nullable(v.object({ steps: v.array(v.picklist(STEPS)), done: count, ticks: count })),
  /** Where an assisted reload cranks the crossbow to. */
  lastCrank: tension,
  reliefTicks: count,

  tray: v.object(byId(HELD_ITEMS, () => count)),
  charges: v.object({ freeze: count, chain: count, poison: count }),
  shieldTicks: count,
  speedTicks: count,
  /** Once for each rank. */
  upgrades: upgradeIds,
  offer: upgradeIds,
  sentryTicks: count,
  coilHits: count,

  score: amount,
  combo: count,
  /** Pulls of the trigger whose shots are still in the air. */
  attempts: v.array(v.object({ id: count, hit: v.boolean() })),
  /** The attempt that a held machine gun is adding to; 0 for none. */
  burst: count,

  tally: v.object({
    killsByWeapon: v.object(byId(WEAPON_IDS, () => count)),
    killsByType: v.object(byId(ZOMBIE_IDS, () => count)),
    itemsByType: v.object(byId(ITEM_IDS, () => count)),
    goldenKills: count,
    nightKills: count,
    shots: count,
    hits: count,
    bestCombo: count,
    bestPierce: count,
    reloads: count,
    overheats: count,
    breaches: count,
    rebuilds: count,
    /** The days cleared before the first breach. */
    unbreachedDays: count,
    longestWaveTicks: count,
    /** Ticks of fighting, those with few zombies, and the one in which the wall was first struck. */
    fightTicks: count,
    quietTicks: count,
    firstBlowTick: v.nullable(count),
    pressedReloads: count,
    crewKills: count,
    calls: count,
  }),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Zombie = State['zombies'][number];
export type Shot = State['shots'][number];
export type Gun = v.InferOutput<typeof gunSchema>;
export type World = AnyWorld<ZombieWorld, State>;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function seconds(tickCount: number): number {
  return tickCount / TICKS_PER_SECOND;
}

export function newId(state: State): number {
  return ++state.lastId;
}

export function has(state: State, upgrade: UpgradeId): boolean {
  return state.upgrades.includes(upgrade);
}

export function rankOf(state: State, upgrade: UpgradeId): number {
  return state.upgrades.reduce((rank, taken) => (taken === upgrade ? rank + 1 : rank), 0);
}

/** Its figures at the rank that the run holds. */
export function upgradeOf<Id extends UpgradeId>(
  { state, tables }: World,
  upgrade: Id,
): Tables['upgrades'][Id] {
  return figuresAt(tables, upgrade, rankOf(state, upgrade));
}

/** A bare gun's is a row with no traits. */
export function partOn({ state, tables }: World, weapon: WeaponId): PartRow {
  const { part } = state.guns[weapon];
  return part ? tables.parts[part] : { gun: weapon };
}
