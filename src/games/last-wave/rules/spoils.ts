/** What the slain leave, how it reaches the hero, and levels. */
import { itemAt } from '../../../sim/ids.ts';
import { hypot, type Point } from '../../../sim/maths.ts';
import { chance, uniform } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import type { PickupKind } from '../protocol-field.ts';
import { inForce } from './dangers.ts';
import { overtimeSeconds } from './schedule.ts';
import {
  keepOnly,
  mayReport,
  newId,
  note,
  TICK_SECONDS,
  ticks,
  type Arena,
  type Enemy,
  type Pickup,
} from './state.ts';

const SCATTER_METRES = 0.4;
const TREASURE_METRES = 1.2;

/** Returns the HP that it restored. The fallen stay fallen. */
export function restore({ state }: Arena, hp: number): number {
  const { hero, build } = state;
  const restored = hero.hp > 0 ? Math.min(hp, Math.max(0, build.stats['max-hp'] - hero.hp)) : 0;
  hero.hp += restored;
  return restored;
}

/** As far as relics let it. */
export function heal(world: Arena, hp: number): number {
  return restore(world, hp * world.state.build.dials.healing);
}

/** A cost, and no blow: it never takes the last HP. */
export function drain({ state: { hero } }: Arena, hp: number): void {
  hero.hp = Math.max(Math.min(1, hero.hp), hero.hp - hp);
}

export function healVisibly(world: Arena, hp: number): void {
  const restored = heal(world, hp);
  if (restored >= 1) world.emit({ type: 'healed', hp: Math.round(restored) });
}

export function earn(world: Arena, gold: number): void {
  const earned = gold * world.state.build.dials.gold;
  world.state.gold += earned;
  note(world, 'gold', earned);
}

export function experienceFor(level: number, { spoils }: Tables): number {
  const { first, rise, curve } = spoils.experience;
  return Math.round(first + (level - 1) * (rise + curve * (level - 1)));
}

export function drop(world: Arena, kind: PickupKind, at: Point, worth: number): void {
  const { pickups, random } = world.state;
  if (kind !== 'chest' && pickups.length >= world.tables.spoils.mostPickups) {
    // The oldest of its kind moves here, so that the reward still shows where it was won.
    const oldest = pickups.findIndex((pickup) => pickup.kind === kind && !pickup.flying);
    if (oldest >= 0) worth += itemAt(pickups.splice(oldest, 1), 0).worth;
  }
  const x = at.x + uniform(random, -SCATTER_METRES, SCATTER_METRES);
  const y = at.y + uniform(random, -SCATTER_METRES, SCATTER_METRES);
  pickups.push({ id: newId(world), x, y, kind, worth, flying: false });
}

export function dropSpoils(world: Arena, enemy: Enemy): void {
  const { state, tables } = world;
  const { spoils } = tables;
  const breed = tables.enemies[enemy.kind];
  const { luck } = state.build.stats;
  if (overtimeSeconds(world) > 0) return;
  drop(world, 'gem', enemy, breed.experience);
  const coinChance = breed.coinChance * luck * (state.tour ? tables.tour.coinShare : 1);
  if (chance(state.random, coinChance)) drop(world, 'coin', enemy, spoils.coinGold);
  const baking = state.tick < state.breadAt || inForce(world, 'famine');
  if (!baking && chance(state.random, spoils.breadChance * luck)) {
    state.breadAt = state.tick + ticks(spoils.breadGapSeconds / Math.max(1, luck));
    drop(world, 'bread', enemy, spoils.breadHp);
  }
}

function gainExperience(world: Arena, worth: number): void {
  const { state, tables } = world;
  state.experience += worth * state.build.dials.experience;
  if (state.experience < experienceFor(state.level, tables)) return;
  // One level a gem: what a great gem holds beyond that is counted when the next arrives, or the wave ends.
  levelUp(world);
}

export function levelUp(world: Arena): void {
  const { state, tables } = world;
  state.experience -= experienceFor(state.level, tables);
  state.level++;
  state.picksDue++;
  heal(world, state.build.stats['max-hp'] * tables.spoils.levelHealShare);
  world.emit({ type: 'levelled', level: state.level });
}

export function collect(world: Arena, { kind, worth, x, y }: Pickup): void {
  if (kind === 'chest' || mayReport(world, 'collected'))
    world.emit({ type: 'collected', pickup: kind, worth, x, y });
  if (kind === 'gem') gainExperience(world, worth);
  else if (kind === 'bread') healVisibly(world, worth);
  else earn(world, worth);
  if (kind === 'chest') world.state.chestsDue++;
}

export function gatherPickups(world: Arena): void {
  const { state, tables } = world;
  const { hero, build } = state;
  const sweeping = state.phase === 'sweep';
  const hungry = hero.hp < build.stats['max-hp'];
  // In a sweep, even a pickup from the far wall arrives in time.
  const sweepSpeed = (tables.arena.radiusMetres * 2) / Math.max(TICK_SECONDS, tables.arena.sweepSeconds);
  const stride = Math.max(tables.spoils.flightMetresPerSecond, sweeping ? sweepSpeed : 0) * TICK_SECONDS;
  keepOnly(state.pickups, (pickup) => {
    const dx = hero.x - pickup.x;
    const dy = hero.y - pickup.y;
    const gap = hypot(dx, dy);
    if (!pickup.flying) {
      const wanted = pickup.kind !== 'bread' || hungry;
      const reach = pickup.kind === 'treasure' ? TREASURE_METRES : build.stats.magnet;
      pickup.flying = sweeping || (wanted && gap <= reach);
      return true;
    }
    if (gap <= stride) {
      collect(world, pickup);
      if (!sweeping) for (const id of build.perks) state.perkTraits[id].collected?.(world, pickup);
      return false;
    }
    pickup.x += (dx / gap) * stride;
    pickup.y += (dy / gap) * stride;
    return true;
  });
}
