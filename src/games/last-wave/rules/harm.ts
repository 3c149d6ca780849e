/** All damage to enemies goes through here: criticals, what their traits stop, knock-back and death. */
import { isIdOf } from '../../../sim/ids.ts';
import { cos, sin, type Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { STATUS } from '../protocol-field.ts';
import type { Harm } from '../protocol.ts';
import { leaveSpite } from './dangers.ts';
import { bearing, enemiesWithin } from './ground.ts';
import { dropSpoils, heal } from './spoils.ts';
import { mayReport, ticks, type Arena, type Enemy } from './state.ts';

const FLASH_TICKS = 3;

export function shove({ tables }: Arena, enemy: Enemy, radians: number, metres: number): void {
  const speed = metres * tables.enemies[enemy.kind].give * (1 - tables.horde.slideFactor);
  if (speed * speed <= enemy.slideX * enemy.slideX + enemy.slideY * enemy.slideY) return;
  enemy.slideX = cos(radians) * speed;
  enemy.slideY = sin(radians) * speed;
}

function powerOf(world: Arena, enemy: Enemy, by: Harm, own: boolean, critical: boolean): number {
  const { build, perkTraits } = world.state;
  let power = enemy.status & STATUS.soaked ? 1 + world.tables.arenas.flood.exposure : 1;
  if (own) for (const id of build.perks) power *= perkTraits[id].power?.(world, enemy, by, critical) ?? 1;
  return power;
}

/** `radians` is the way that the blow travels. One with none comes from below, past any shield. */
export function hurt(
  world: Arena,
  enemy: Enemy,
  by: Harm,
  blow: number,
  radians: number | null,
  knockBack = 0,
): void {
  if (enemy.hp <= 0) return;
  const { state, tables } = world;
  const { stats } = state.build;
  const own = !isIdOf(tables.hazards, by) && by !== 'brazier' && by !== 'pot';
  const critical =
    own && (state.tick < state.hero.focusUntil || chance(state.random, stats['critical-chance']));
  const { traits } = enemy.nature;
  let through = 1;
  let floor = 0;
  for (const trait of traits) {
    through *= trait.exposure?.(world, enemy, radians) ?? 1;
    floor = Math.max(floor, trait.floor?.(world, enemy) ?? 0);
  }
  if (enemy.status & STATUS.warded) through *= tables.horde.ward.damageFactor;
  const power = powerOf(world, enemy, by, own, critical);
  const netted = state.tick < enemy.nettedUntil ? 1 + tables.arts.net.exposure : 1;
  const damage = blow * through * netted * (critical ? stats['critical-damage'] : 1) * power;
  const left = Math.max(floor, enemy.hp - damage);
  state.damage[by] = (state.damage[by] ?? 0) + Math.max(0, enemy.hp - left);
  state.hardestHit = Math.max(state.hardestHit, damage);
  enemy.hp = left;
  enemy.flashUntil = state.tick + FLASH_TICKS;
  if (radians !== null && knockBack > 0) shove(world, enemy, radians, knockBack);
  if (own) stealLife(world);
  const { id, kind, x, y } = enemy;
  const way = radians ?? enemy.facing + Math.PI;
  if (mayReport(world, 'hit')) {
    world.emit({
      type: 'hit',
      id,
      enemy: kind,
      x,
      y,
      by,
      damage,
      critical,
      blocked: through < 1,
      radians: way,
    });
  }
  if (left <= 0) slay(world, enemy, by, way);
  else for (const trait of traits) trait.wounded?.(world, enemy);
  if (own) for (const id of state.build.perks) state.perkTraits[id].dealt?.(world, enemy, by, critical);
}

export function blast(
  world: Arena,
  by: Harm,
  at: Point,
  metres: number,
  blow: number,
  knockBack = 0,
): Enemy[] {
  const caught = enemiesWithin(world, at, metres);
  if (mayReport(world, 'blast')) world.emit({ type: 'blast', by, x: at.x, y: at.y, metres });
  for (const enemy of caught) hurt(world, enemy, by, blow, bearing(at, enemy), knockBack);
  return caught;
}

function stealLife(world: Arena): void {
  const { hero, build, tick, random } = world.state;
  const share = build.stats['life-steal'];
  if (share === 0 || tick < hero.stealAt || !chance(random, share)) return;
  hero.stealAt = tick + ticks(world.tables.body.stealGapSeconds);
  heal(world, world.tables.body.stealHp);
}

export function slay(world: Arena, enemy: Enemy, by: Harm, radians: number): void {
  const { state } = world;
  const { id, kind, x, y } = enemy;
  const { elite } = enemy.nature;
  state.damage[by] = (state.damage[by] ?? 0) + enemy.hp;
  enemy.hp = 0;
  state.kills[kind] = (state.kills[kind] ?? 0) + 1;
  if (elite || mayReport(world, 'killed'))
    world.emit({ type: 'killed', id, enemy: kind, x, y, by, radians, elite });
  dropSpoils(world, enemy);
  for (const trait of enemy.nature.traits) trait.slain?.(world, enemy);
  leaveSpite(world, enemy);
  for (const weapon of state.weapons) state.armTraits[weapon.arm].slain?.(world, weapon, enemy);
  for (const id of state.build.perks) state.perkTraits[id].slain?.(world, enemy, by);
}

/** Has its own loop, for speed: `keepOnly` is shared by too many kinds of list to be compiled for one. */
export function buryTheSlain({ state: { enemies } }: Arena): void {
  let kept = 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (enemy !== undefined && enemy.hp > 0) {
      if (kept < index) enemies[kept] = enemy;
      kept++;
    }
  }
  if (kept < enemies.length) enemies.length = kept;
}
