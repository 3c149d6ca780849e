/** Everything that a run saves. The schemas are the types, so what is stored is what is checked. */
import * as v from 'valibot';
import type { Crowd } from '../../../sim/crowd.ts';
import type { World } from '../../../sim/game.ts';
import type { Point } from '../../../sim/maths.ts';
import { randomSchema } from '../../../sim/random.ts';
import { amount, count, real, whole } from '../../../sim/schemas.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { DialId, PerkTraitId } from '../content/perks.ts';
import type { StatId } from '../content/stats.ts';
import {
  ARM_IDS,
  CARD_IDS,
  ENEMY_IDS,
  EVOLUTION_IDS,
  HERO_IDS,
  RELIC_IDS,
  STAT_IDS,
  TICKS_PER_SECOND,
  WEAPON_IDS,
} from '../content/tables.ts';
import { TOP_LEVEL, type ArmId, type Figures, type WeaponId } from '../content/weapons.ts';
import { PICKUP_KINDS, THREATS, type Action } from '../protocol-field.ts';
import { FULL_STICK, type LastWave, type Stats, type View } from '../protocol.ts';
import { tourSchema } from './tour/state.ts';
import type { ArmTrait, Nature, PerkTrait } from './traits.ts';

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Never 0, so that it can divide. */
export function ticks(seconds: number): number {
  return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}

/** A name that ends in `At` or `Until` is a tick. */
export interface Enemy {
  id: number;
  kind: EnemyId;
  /** Not saved. */
  nature: Nature;
  action: Action;
  x: number;
  y: number;
  facing: number;
  radius: number;
  hp: number;
  maxHp: number;
  /** The bits of `STATUS` that have no time below. */
  status: number;
  actionAt: number;
  actionUntil: number;
  strikesLeft: number;
  /** When its attack last reached the hero. A strike lands once. */
  landedAt: number;
  readyAt: number;
  /** Metres a tick, from a knock-back. */
  slideX: number;
  slideY: number;
  flashUntil: number;
  nettedUntil: number;
  slowedUntil: number;
  ralliedUntil: number;
  /** The circling blades and burning sand each wait before they hurt it again. */
  bladesAt: number;
  flamesAt: number;
}

const thing = { id: count, x: real, y: real };
const span = { bornAt: count, endsAt: count };
const flight = { ...thing, facing: real, speed: amount, radius: amount, flown: amount, range: amount };
const ids = v.array(count);
const arm = v.picklist(ARM_IDS);
const weaponId = v.picklist(WEAPON_IDS);
const threat = v.picklist(THREATS);
const tally = v.record(v.string(), amount);

const hero = v.object({
  id: v.picklist(HERO_IDS),
  x: real,
  y: real,
  hp: amount,
  stickX: whole(-FULL_STICK, FULL_STICK),
  stickY: whole(-FULL_STICK, FULL_STICK),
  heading: real,
  speed: amount,
  /** The share of its speed that the press of bodies leaves. */
  wading: amount,
  pose: v.nullable(v.object({ arm, facing: real, ...span })),
  dodgeUntil: count,
  dodgeReadyAt: count,
  evadeUntil: count,
  evadedAt: count,
  graceUntil: count,
  focusUntil: count,
  hold: v.picklist(['rooted', 'stunned']),
  heldUntil: count,
  immuneUntil: count,
  stealAt: count,
  mendAt: count,
  movedAt: count,
});

const weapon = v.object({
  id: weaponId,
  arm,
  level: whole(1, TOP_LEVEL),
  waitSeconds: real,
  /** How many cuts or shots of the present attack have been made. */
  loosed: count,
  /** Where the circling blades stand. */
  radians: real,
});

const shot = v.object({
  ...flight,
  arm,
  weapon: weaponId,
  hitsLeft: real,
  struck: ids,
  preyId: count,
  returning: v.boolean(),
  sparkAt: count,
});

const zone = v.object({
  ...thing,
  ...span,
  arm,
  weapon: weaponId,
  facing: real,
  radius: amount,
  halfArc: amount,
  struck: ids,
  waitSeconds: real,
});

const missile = v.object({
  ...flight,
  kind: v.picklist(['bolt', 'snare', 'chariot']),
  by: threat,
  damage: amount,
  struck: ids,
});

/** A warned blow that no enemy's body carries. A chariot's is a lane along `facing`; the others are circles. */
const peril = v.object({ ...thing, ...span, by: threat, facing: real, metres: amount, damage: amount });
const embers = v.object({ ...thing, ...span, radius: amount });
const fire = v.object({ ...embers.entries, by: v.picklist(['brazier', 'smouldering']), damage: amount });

const fixture = v.object({
  ...thing,
  kind: v.picklist(['anchor', 'mirror', 'brazier']),
  facing: real,
  metres: amount,
  progress: amount,
});

const arrival = v.object({
  ...thing,
  ...span,
  kind: v.picklist(ENEMY_IDS),
  facing: real,
  marked: v.boolean(),
  marching: v.boolean(),
});

const pickup = v.object({ ...thing, kind: v.picklist(PICKUP_KINDS), worth: amount, flying: v.boolean() });

const dealt = { ranks: count, locked: v.boolean() };
const card = v.variant('kind', [
  v.object({ kind: v.literal('weapon'), id: weaponId, ...dealt }),
  v.object({ kind: v.literal('stat'), id: v.picklist(STAT_IDS), ...dealt }),
  v.object({ kind: v.literal('evolution'), id: v.picklist(EVOLUTION_IDS), ...dealt }),
  v.object({ kind: v.literal('boon'), id: v.picklist(['feast', 'purse']), ...dealt }),
]);

export const savedSchema = v.object({
  tick: count,
  random: randomSchema,
  nextId: count,
  phase: v.picklist(['wave', 'sweep', 'break', 'won', 'lost']),
  phaseAt: count,
  wave: v.pipe(count, v.minValue(1)),
  hero,
  weapons: v.array(weapon),
  ranks: v.record(v.picklist(STAT_IDS), count),
  level: count,
  experience: amount,
  gold: amount,
  relics: v.array(v.picklist(RELIC_IDS)),
  /** What traits keep between ticks. */
  charges: v.record(v.string(), real),
  tour: v.nullable(tourSchema),
  /** `phase` and `move` are a champion's too. */
  king: v.object({ phase: count, move: count, ticks: count, slain: v.boolean() }),
  arrivals: v.array(arrival),
  shots: v.array(shot),
  zones: v.array(zone),
  missiles: v.array(missile),
  perils: v.array(peril),
  embers: v.array(embers),
  fires: v.array(fire),
  fixtures: v.array(fixture),
  pickups: v.array(pickup),
  offer: v.nullable(v.object({ source: v.picklist(['wave', 'chest']), cards: v.array(card) })),
  /** Locked cards, waiting for the next pick. */
  kept: v.array(card),
  banished: v.array(v.picklist(CARD_IDS)),
  picksDue: count,
  chestsDue: count,
  rerolls: count,
  breadAt: count,
  hurtThisWave: v.boolean(),
  cause: v.nullable(threat),
  /** The counters of `progress`. */
  counts: tally,
  kills: v.record(v.picklist(ENEMY_IDS), count),
  damage: tally,
  peakEnemies: count,
  hardestHit: amount,
});

export type Saved = v.InferOutput<typeof savedSchema>;
export type Weapon = v.InferOutput<typeof weapon>;
export type Shot = v.InferOutput<typeof shot>;
export type Zone = v.InferOutput<typeof zone>;
export type Missile = v.InferOutput<typeof missile>;
export type Peril = v.InferOutput<typeof peril>;
export type Arrival = v.InferOutput<typeof arrival>;
export type Pickup = v.InferOutput<typeof pickup>;
export type Fire = v.InferOutput<typeof fire>;
export type Card = v.InferOutput<typeof card>;

/** What the hero, the cards, the relics and the twists add up to. */
export interface Build {
  readonly stats: Record<StatId, number>;
  readonly dials: Record<DialId, number>;
  readonly perks: readonly PerkTraitId[];
  readonly figures: Record<WeaponId, Figures>;
  /** For views and summaries, which come every frame: each stat's rank and value, and the ranks above 0. */
  readonly sheet: View['stats'];
  readonly raised: Stats['ranks'];
}

export interface State extends Saved {
  /** In order of id. Those slain stay, at 0 HP, until the tick ends. */
  enemies: Enemy[];
  /** The rest is not saved: it follows from the above, or lasts for one tick. */
  build: Build;
  crowd: Crowd;
  natures: Record<EnemyId, Nature>;
  armTraits: Record<ArmId, ArmTrait>;
  perkTraits: Record<PerkTraitId, PerkTrait>;
  pillars: readonly Point[];
  reported: Map<string, number>;
}

export type Arena = World<LastWave, State>;

/** The ids below this belong to the aura and the circling blades, which are drawn but not stored. */
export const FIRST_ID = 1000;

export function newId({ state }: Arena): number {
  return state.nextId++;
}

export function note({ state }: Arena, counter: string, more = 1): void {
  state.counts[counter] = (state.counts[counter] ?? 0) + more;
}

const MOST_REPORTS_A_TICK = 20;

/** Whether this tick may still report an event of a kind that a horde makes by the hundred. */
export function mayReport({ state }: Arena, type: LastWave['event']['type']): boolean {
  const made = state.reported.get(type) ?? 0;
  if (made >= MOST_REPORTS_A_TICK) return false;
  state.reported.set(type, made + 1);
  return true;
}

/** Drops items in place and keeps the order. `stays` may add to the list. */
export function keepOnly<Item>(items: Item[], stays: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (stays(item)) items[kept++] = item;
  }
  // Setting a length is slow even when it changes nothing.
  if (kept < items.length) items.length = kept;
}
