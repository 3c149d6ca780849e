/** What a shot does to the zombie that it strikes, with the items and upgrades that ride on it. */
import { isIdOf } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { FIELD, radiansTo } from '../content/field.ts';
import { hasTrait, isUpgraded, type WeaponId } from '../content/weapons.ts';
import { explode, hurt } from './harm.ts';
import { isAlive, zombiesNear } from './horde.ts';
import { markHit } from './score.ts';
import { has, ticks, type Shot, type State, type World, type Zombie } from './state.ts';

function spendCharge({ charges }: State, item: keyof State['charges']): boolean {
  if (charges[item] === 0) return false;
  charges[item]--;
  return true;
}

function afflict({ state, tables: { items, upgrades } }: World, weapon: WeaponId, zombie: Zombie): void {
  if (spendCharge(state, 'freeze')) zombie.frozenTicks = ticks(items.freeze.seconds);
  if (spendCharge(state, 'poison')) zombie.poisonTicks = ticks(items.poison.seconds);
  if (isUpgraded(weapon, 'frost-rounds', state.upgrades))
    zombie.frozenTicks = ticks(upgrades['frost-rounds'].seconds);
  if (isUpgraded(weapon, 'burning-arrows', state.upgrades))
    zombie.burnTicks = ticks(upgrades['burning-arrows'].seconds);
}

function isCoilDue({ state, tables }: World): boolean {
  if (!has(state, 'storm-coil')) return false;
  state.coilHits = (state.coilHits + 1) % tables.upgrades['storm-coil'].everyHits;
  return state.coilHits === 0;
}

function shove({ state, tables }: World, zombie: Zombie, damage: number): void {
  if (!has(state, 'stopping-power') || zombie.inside || tables.zombies[zombie.type].boss) return;
  const pixels = damage * tables.upgrades['stopping-power'].pixelsPerDamage;
  zombie.y = Math.max(Math.min(zombie.y, FIELD.top), zombie.y - pixels);
}

function salvage({ state, tables }: World, weapon: WeaponId): void {
  if (!isUpgraded(weapon, 'salvage', state.upgrades)) return;
  if (chance(state.random, tables.upgrades.salvage.chance)) state.guns[weapon].ammo++;
}

function lightningTargets(world: World, zombie: Zombie): Zombie[] {
  const { jumps, reachPixels } = world.tables.items.chain;
  if (!isCoilDue(world) && !spendCharge(world.state, 'chain')) return [];
  return zombiesNear(world.state, zombie, reachPixels)
    .filter((other) => other !== zombie)
    .slice(0, jumps);
}

export function strikeZombie(world: World, shot: Shot, zombie: Zombie): void {
  const { state } = world;
  const { kind, damage, radians } = shot;
  shot.struck.push(zombie.id);
  if (kind === 'sentry' || kind === 'molotov') {
    hurt(world, zombie, damage, 'sentry', radians);
    return;
  }
  markHit(state, shot.attempt);
  if (shot.struck.length === 1) state.tally.hits++;
  if (hasTrait(kind, 'pierces'))
    state.tally.bestPierce = Math.max(state.tally.bestPierce, shot.struck.length);

  const jumpsTo = lightningTargets(world, zombie);
  afflict(world, kind, zombie);
  hurt(world, zombie, damage, kind, radians);
  if (isAlive(zombie)) shove(world, zombie, damage);
  else salvage(world, kind);

  let from: Point = zombie;
  for (const other of jumpsTo) {
    world.emit({ type: 'lightning', from: { x: from.x, y: from.y }, to: { x: other.x, y: other.y } });
    hurt(world, other, damage, 'chain', radiansTo(from, other));
    from = other;
  }
  burstBolt(world, shot, zombie);
}

export function burstBolt(world: World, shot: Shot, at: Point): void {
  const { state, tables } = world;
  if (!isIdOf(state.guns, shot.kind) || !isUpgraded(shot.kind, 'powder-bolts', state.upgrades)) return;
  const powder = tables.upgrades['powder-bolts'];
  if (zombiesNear(state, at, powder.radius).length > 0) markHit(state, shot.attempt);
  explode(world, at, powder, 'blast');
}

/** Turns a bullet from the zombie that it struck toward the nearest other. Returns whether it flies on. */
export function ricochet({ state, tables }: World, shot: Shot, struck: Zombie): boolean {
  if (shot.bouncesLeft === 0) return false;
  const { reachPixels } = tables.upgrades.ricochet;
  const next = zombiesNear(state, struck, reachPixels).find(({ id }) => !shot.struck.includes(id));
  if (!next) return false;
  shot.bouncesLeft--;
  shot.x = struck.x;
  shot.y = struck.y;
  shot.radians = radiansTo(struck, next);
  return true;
}
