/** An enemy's attack: a wind-up that shows on the ground, one or more strikes, and a recovery. */
import { distance, type Point } from '../../../sim/maths.ts';
import type { Attack } from '../content/enemies.ts';
import { STATUS } from '../protocol-field.ts';
import { begin } from './actions.ts';
import { launch, warn } from './dangers.ts';
import { advance, bearing, confine, heroIn, inArc, inLane } from './ground.ts';
import { holdHero, hurtHero } from './hero.ts';
import { waveBlow } from './schedule.ts';
import { mayReport, ticks, type Arena, type Enemy } from './state.ts';

export function isRanged({ kind }: Attack): boolean {
  return kind === 'bolt' || kind === 'snare' || kind === 'lob';
}

function blowOf(world: Arena, enemy: Enemy, attack: Attack): number {
  const { dangers, horde } = world.tables;
  const veteran = enemy.status & STATUS.veteran ? dangers.veterans.damageFactor : 1;
  const rallied = world.state.tick < enemy.ralliedUntil ? horde.rallyDamageFactor : 1;
  return waveBlow(world, attack.damage) * veteran * rallied;
}

function report(world: Arena, type: 'wound-up' | 'struck', { id, kind, nature, x, y }: Enemy): void {
  if (nature.boss || mayReport(world, type)) world.emit({ type, id, enemy: kind, x, y });
}

/** Half of them aim at where the hero is going. */
function aimOf(world: Arena, enemy: Enemy, attack: Attack): Point {
  return heroIn(world, enemy.id % 2 === 0 ? attack.leadSeconds : 0);
}

/** The aim is fixed here, so that the warning holds. A stone's comes later, with its own circle. */
export function windUp(world: Arena, enemy: Enemy, attack: Attack): void {
  enemy.facing = bearing(enemy, aimOf(world, enemy, attack));
  enemy.strikesLeft = attack.strikes;
  begin(world, enemy, 'winding-up', attack.windUpSeconds);
  report(world, 'wound-up', enemy);
}

function shoot(world: Arena, enemy: Enemy, attack: Attack, kind: 'bolt' | 'snare'): void {
  const { horde } = world.tables;
  launch(world, {
    x: enemy.x,
    y: enemy.y,
    facing: enemy.facing,
    speed: horde.shotMetresPerSecond[kind],
    radius: attack.spread,
    range: attack.reachMetres * (kind === 'bolt' ? horde.boltFlightFactor : 1),
    kind,
    by: enemy.kind,
    damage: blowOf(world, enemy, attack),
  });
}

function lob(world: Arena, enemy: Enemy, attack: Attack): void {
  const { arena, horde } = world.tables;
  const spot = { ...aimOf(world, enemy, attack) };
  confine(spot, arena.radiusMetres);
  warn(world, enemy.kind, spot, {
    damage: attack.damage,
    metres: attack.spread,
    warnSeconds: horde.lobSeconds,
  });
}

export function startStrike(world: Arena, enemy: Enemy, attack: Attack): void {
  enemy.strikesLeft--;
  begin(world, enemy, 'striking', attack.strikeSeconds);
  report(world, 'struck', enemy);
  if (attack.kind === 'bolt' || attack.kind === 'snare') shoot(world, enemy, attack, attack.kind);
  if (attack.kind === 'lob') lob(world, enemy, attack);
}

export function pounceStride(attack: Attack): number {
  return attack.reachMetres / ticks(attack.strikeSeconds);
}

/** How much of its lane a pounce has still to cover. */
export function laneLeft({ state }: Arena, enemy: Enemy, attack: Attack): number {
  const leaping = attack.kind === 'pounce' && enemy.action === 'striking';
  return leaping ? (enemy.actionUntil - state.tick) * pounceStride(attack) : attack.reachMetres;
}

function reaches({ state: { hero }, tables }: Arena, enemy: Enemy, attack: Attack): boolean {
  const { radiusMetres } = tables.body;
  if (attack.kind === 'cut') {
    const near = distance(enemy, hero) <= attack.reachMetres + radiusMetres;
    return near && inArc(enemy, attack.spread, hero, radiusMetres);
  }
  // A leaping body meets the hero with its front, before its centre gets there.
  const length = attack.kind === 'pounce' ? pounceStride(attack) + enemy.radius : attack.reachMetres;
  return inLane(enemy, length, attack.spread, hero, radiusMetres);
}

/** Every tick of a strike is tested, and it lands once. */
export function pressStrike(world: Arena, enemy: Enemy, attack: Attack): void {
  if (isRanged(attack)) return;
  if (enemy.landedAt <= enemy.actionAt && reaches(world, enemy, attack)) {
    enemy.landedAt = world.state.tick;
    const connected = hurtHero(world, enemy.kind, blowOf(world, enemy, attack), enemy);
    if (connected && attack.stunSeconds > 0) holdHero(world, 'stunned', attack.stunSeconds);
  }
  if (attack.kind === 'pounce' && world.state.tick >= enemy.nettedUntil) {
    advance(enemy, enemy.facing, pounceStride(attack));
  }
}
