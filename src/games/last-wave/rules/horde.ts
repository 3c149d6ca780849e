/** What each enemy does with its tick. */
import { atan2, clamp, cos, hypot, sin } from '../../../sim/maths.ts';
import type { Breed, EnemyId } from '../content/enemies.ts';
import { FIRST_KIND } from '../content/tables.ts';
import { STATUS } from '../protocol-field.ts';
import { begin, rouse } from './actions.ts';
import { inFrenzy } from './dangers.ts';
import { isRanged, pressStrike, startStrike, windUp } from './enemy-attacks.ts';
import { advance, bearing, heroIn } from './ground.ts';
import { TICK_SECONDS, ticks, type Arena, type Enemy } from './state.ts';
import { PULSE_TICKS } from './traits.ts';

/** A slide slower than this, in metres a tick, has ended. */
const STILL = 0.004;
/** An enemy this far beyond its reach turns only once in `TURN_TICKS`. */
const FAR_METRES = 2;
const TURN_TICKS = 6;

/** Metres a second, with nothing to hurry or hinder it. */
function paceOf({ state, setup, tables: { horde } }: Arena, breed: Breed): number {
  const haste = 1 + horde.speedPerWave * (state.wave - 1) + horde.speedPerDanger * setup.danger;
  return breed.metresPerSecond * haste * state.build.dials.enemySpeed;
}

/** Metres in this tick. */
function strideOf({ state: { tick }, tables }: Arena, enemy: Enemy, pace: number): number {
  if (tick < enemy.nettedUntil) return 0;
  let speed = pace;
  if (enemy.status & STATUS.enraged) speed *= tables.horde.rageFactor;
  if (tick < enemy.ralliedUntil) speed *= tables.horde.rallySpeedFactor;
  if (tick < enemy.slowedUntil) speed *= tables.arts.sanctuary.slowFactor;
  return speed * TICK_SECONDS;
}

function keepAway(
  { tables: { horde } }: Arena,
  enemy: Enemy,
  breed: Breed,
  gap: number,
  stride: number,
): void {
  const { reachMetres } = breed.attack;
  if (gap > reachMetres * horde.farthestShare) advance(enemy, enemy.facing, stride);
  else if (gap < reachMetres * horde.nearestShare) advance(enemy, enemy.facing, -stride);
  else enemy.action = 'standing';
}

function walk(world: Arena, enemy: Enemy, breed: Breed, gap: number): void {
  const { state, tables } = world;
  const dx = state.hero.x - enemy.x;
  const dy = state.hero.y - enemy.y;
  const stride = strideOf(world, enemy, paceOf(world, breed));
  const { turn, command } = enemy.nature;
  let squaredUp = true;
  enemy.action = stride > 0 ? 'walking' : 'standing';
  if (turn) {
    squaredUp = turn(world, enemy, atan2(dy, dx));
    advance(enemy, enemy.facing, stride);
  } else if (breed.gait === 'keep-away') {
    enemy.facing = atan2(dy, dx);
    keepAway(world, enemy, breed, gap, stride);
  } else if (breed.gait === 'flank' && gap > tables.horde.flankMetres) {
    enemy.facing = atan2(dy, dx) + (enemy.id % 2 === 0 ? 1 : -1) * tables.horde.flankRadians;
    advance(enemy, enemy.facing, stride);
  } else if (breed.gait === 'intercept') {
    const seconds = Math.min(tables.horde.interceptSeconds, gap / Math.max(1, breed.metresPerSecond));
    enemy.facing = bearing(enemy, heroIn(world, seconds));
    advance(enemy, enemy.facing, stride);
  } else if (gap > 0) {
    enemy.facing = atan2(dy, dx);
    enemy.x += (dx / gap) * stride;
    enemy.y += (dy / gap) * stride;
  }
  const { attack } = breed;
  if (gap > attack.reachMetres + tables.body.radiusMetres || state.tick < enemy.readyAt || !squaredUp) return;
  if (command || (attack.kind === 'pounce' && stride === 0)) return;
  if (!isRanged(attack) || state.missiles.length < tables.horde.mostMissiles) windUp(world, enemy, attack);
}

/** How far ahead of the enemy the hero is, along the way that it faces. */
function leadOf({ state: { hero } }: Arena, enemy: Enemy): number {
  return (hero.x - enemy.x) * cos(enemy.facing) + (hero.y - enemy.y) * sin(enemy.facing);
}

/** A line holds its step until it meets the hero, leaves the hero behind, or comes to the wall. */
function march(world: Arena, enemy: Enemy, breed: Breed, gap: number): void {
  const { breakRanksMetres, radiusMetres } = world.tables.arena;
  advance(enemy, enemy.facing, strideOf(world, enemy, paceOf(world, breed)));

  const met = gap < Math.max(breakRanksMetres, breed.attack.reachMetres);
  if (met || leadOf(world, enemy) < 0 || hypot(enemy.x, enemy.y) >= radiusMetres - enemy.radius)
    enemy.action = 'walking';
}

/** Follows through along a fixed aim, but never past the hero: a fast enemy would outrun its own blow. */
function pressOn(world: Arena, enemy: Enemy, breed: Breed): void {
  const { advance: share, reachMetres } = breed.attack;
  const room = leadOf(world, enemy) - reachMetres / 2;
  advance(enemy, enemy.facing, clamp(room, 0, strideOf(world, enemy, paceOf(world, breed)) * share));
}

function act(world: Arena, enemy: Enemy, breed: Breed, gap: number): void {
  const { attack } = breed;
  const done = world.state.tick >= enemy.actionUntil;
  switch (enemy.action) {
    case 'walking':
    case 'standing':
      return walk(world, enemy, breed, gap);
    case 'marching':
      return march(world, enemy, breed, gap);
    case 'winding-up':
      pressOn(world, enemy, breed);
      if (done) startStrike(world, enemy, attack);
      return;
    case 'striking':
      if (attack.strikes > 1) pressOn(world, enemy, breed);
      pressStrike(world, enemy, attack);
      if (done && enemy.strikesLeft > 0) {
        startStrike(world, enemy, attack);
      } else if (done) {
        begin(world, enemy, 'recovering', attack.recoverSeconds);
        enemy.readyAt = enemy.actionUntil + ticks(attack.restSeconds);
      }
      return;
    default:
      if (done) enemy.action = 'walking';
  }
}

function slide(enemy: Enemy, factor: number): void {
  enemy.x += enemy.slideX;
  enemy.y += enemy.slideY;
  const still = Math.abs(enemy.slideX) + Math.abs(enemy.slideY) < STILL;
  enemy.slideX = still ? 0 : enemy.slideX * factor;
  enemy.slideY = still ? 0 : enemy.slideY * factor;
}

/**
 * Moves every enemy, and enters it in the crowd. A measured hot loop: most of a horde is only trudging
 * toward the hero, so that step is taken here, and turns the figure only now and then.
 */
export function moveHorde(world: Arena): void {
  const { state, tables } = world;
  const { crowd, hero, tick } = state;
  let kind: EnemyId | null = null;
  let breed = tables.enemies[FIRST_KIND];
  let pace = 0;
  let farMetres = 0;
  let usualGive = 0;
  let trudges = false;
  crowd.clear();
  for (const enemy of state.enemies) {
    // Enemies arrive in groups of a kind, so the row seldom needs reading.
    if (enemy.kind !== kind) {
      kind = enemy.kind;
      breed = tables.enemies[kind];
      pace = paceOf(world, breed);
      farMetres = breed.attack.reachMetres + FAR_METRES;
      usualGive = breed.give;
      trudges = enemy.nature.trudges;
    }
    const dx = hero.x - enemy.x;
    const dy = hero.y - enemy.y;
    const gap = Math.sqrt(dx * dx + dy * dy);
    let give = usualGive;
    if (trudges && gap > farMetres && enemy.action === 'walking' && tick >= enemy.nettedUntil) {
      const share = strideOf(world, enemy, pace) / gap;
      enemy.x += dx * share;
      enemy.y += dy * share;
      if ((tick + enemy.id) % TURN_TICKS === 0) enemy.facing = atan2(dy, dx);
    } else {
      enemy.nature.command?.(world, enemy);
      enemy.nature.stir?.(world, enemy);
      act(world, enemy, breed, gap);
      if (enemy.action === 'striking' && breed.attack.kind === 'pounce') give = 0;
    }
    if (enemy.slideX !== 0 || enemy.slideY !== 0) slide(enemy, tables.horde.slideFactor);
    crowd.add(enemy.x, enemy.y, enemy.radius, gap, give);
  }
}

/** Traits that work on those around take their turn, and a frenzy rallies all. */
export function pulseHorde(world: Arena): void {
  const { enemies, tick } = world.state;
  if (tick % PULSE_TICKS !== 0) return;
  const frenzy = inFrenzy(world);
  for (const enemy of enemies) enemy.status &= ~STATUS.warded;
  for (const enemy of enemies) {
    if (frenzy) rouse(world, enemy);
    enemy.nature.pulse?.(world, enemy);
  }
}
