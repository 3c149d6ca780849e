/** What a shot does to the zombie that it strikes, with the items and upgrades that ride on it. */
import { isIdOf } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import { FIELD, radiansTo } from '../content/field.ts';
import { hasTrait, isUpgraded, type WeaponId } from '../content/weapons.ts';
import { salvage } from './ammo.ts';
import { explode, hurt } from './harm.ts';
import { lightFire } from './hazards.ts';
import { isAlive, zombiesNear } from './horde.ts';
import { markHit } from './score.ts';
import { spotting, weather } from './siege/weather.ts';
import { has, partOn, ticks, upgradeOf, type Shot, type State, type World, type Zombie } from './state.ts';

function spendCharge({ charges }: State, item: keyof State['charges']): boolean {
  if (charges[item] === 0) return false;
  charges[item]--;
  return true;
}

function afflict(world: World, weapon: WeaponId, zombie: Zombie): void {
  const { state } = world;
  const { items } = world.tables;
  if (spendCharge(state, 'freeze')) zombie.frozenTicks = ticks(items.freeze.seconds);
  if (spendCharge(state, 'poison')) zombie.poisonTicks = ticks(items.poison.seconds);
  if (isUpgraded(weapon, 'frost-rounds', state.upgrades))
    zombie.frozenTicks = ticks(upgradeOf(world, 'frost-rounds').seconds);
  if (isUpgraded(weapon, 'burning-arrows', state.upgrades))
    zombie.burnTicks = ticks(upgradeOf(world, 'burning-arrows').seconds);
}

function isCoilDue(world: World): boolean {
  const { state } = world;
  if (!has(state, 'storm-coil')) return false;
  state.coilHits = (state.coilHits + 1) % upgradeOf(world, 'storm-coil').everyHits;
  return state.coilHits === 0;
}

function shove(world: World, weapon: WeaponId, zombie: Zombie, damage: number): void {
  const { state, tables } = world;
  const pixels = has(state, 'stopping-power')
    ? damage * upgradeOf(world, 'stopping-power').pixelsPerDamage
    : partOn(world, weapon).scatter?.shovePixels;
  if (pixels === undefined || zombie.inside || tables.zombies[zombie.type].boss) return;
  zombie.y = Math.max(Math.min(zombie.y, FIELD.top), zombie.y - pixels);
}

/** A door stops a straight shot, unless that pierces. */
function doorTimes(world: World, { kind, arcPixels }: Shot, { door }: Zombie): number {
  if (!door || arcPixels > 0 || (isIdOf(world.state.guns, kind) && hasTrait(kind, 'pierces'))) return 1;
  return weather(world, 'doors')?.damageTimes ?? 1;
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
    hurt(world, zombie, damage, 'sentry', radians, doorTimes(world, shot, zombie));
    return;
  }
  markHit(state, shot.attempt);
  if (shot.struck.length === 1) state.tally.hits++;
  if (hasTrait(kind, 'pierces'))
    state.tally.bestPierce = Math.max(state.tally.bestPierce, shot.struck.length);

  const jumpsTo = lightningTargets(world, zombie);
  afflict(world, kind, zombie);
  hurt(world, zombie, damage, kind, radians, doorTimes(world, shot, zombie) * (spotting(world, zombie) ?? 1));
  if (isAlive(zombie)) shove(world, kind, zombie, damage);
  else if (shot.struck.length === 1) salvage(world, kind);

  let from: Point = zombie;
  for (const other of jumpsTo) {
    world.emit({ type: 'lightning', from: { x: from.x, y: from.y }, to: { x: other.x, y: other.y } });
    hurt(world, other, damage, 'chain', radiansTo(from, other));
    from = other;
  }
  burstBolt(world, shot, zombie);
}

export function burstBolt(world: World, shot: Shot, at: Point): void {
  const { state } = world;
  if (shot.ignites) lightFire(world, at);
  shot.ignites = false;
  if (!isIdOf(state.guns, shot.kind) || !isUpgraded(shot.kind, 'powder-bolts', state.upgrades)) return;
  const powder = upgradeOf(world, 'powder-bolts');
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
