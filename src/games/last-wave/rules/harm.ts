/** All damage to enemies goes through here: criticals, shields, the king's armour, knock-back and death. */
import { isIdOf, itemAt } from '../../../sim/ids.ts';
import { cos, distance, sin, wrapAngle, type Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { STATUS } from '../protocol-field.ts';
import type { Harm } from '../protocol.ts';
import { begin } from './actions.ts';
import { leaveSpite } from './dangers.ts';
import { bearing, enemiesWithin } from './ground.ts';
import { dropSpoils, heal } from './spoils.ts';
import { mayReport, ticks, type Arena, type Enemy } from './state.ts';

const FLASH_TICKS = 3;

export function isElite({ kind }: Enemy): boolean {
  return kind === 'centurion' || kind === 'horn-king';
}

export function shove({ tables }: Arena, enemy: Enemy, radians: number, metres: number): void {
  const speed = metres * tables.enemies[enemy.kind].give * (1 - tables.horde.slideFactor);
  if (speed * speed <= enemy.slideX * enemy.slideX + enemy.slideY * enemy.slideY) return;
  enemy.slideX = cos(radians) * speed;
  enemy.slideY = sin(radians) * speed;
}

/** The share of a blow that gets through. One with no direction comes from below, past any shield. */
function exposure({ tables }: Arena, enemy: Enemy, radians: number | null): number {
  if (enemy.kind === 'horn-king') return enemy.action === 'stunned' ? 1 : Math.max(0, 1 - tables.king.armour);
  if (enemy.kind !== 'ironwall' || radians === null) return 1;
  const frontal = Math.abs(wrapAngle(radians + Math.PI - enemy.facing)) <= tables.horde.shieldRadians;
  return frontal ? tables.horde.shieldFactor : 1;
}

/** The king loses no more than his present phase's share of HP. */
function floorOf({ state, tables }: Arena, enemy: Enemy): number {
  const phases = tables.king.phases.length;
  return enemy.kind === 'horn-king' ? (enemy.maxHp * Math.max(0, phases - state.king.phase)) / phases : 0;
}

/** `radians` is the way that the blow travels. */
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
  const own = !isIdOf(tables.hazards, by);
  const critical =
    own && (state.tick < state.hero.focusUntil || chance(state.random, stats['critical-chance']));
  const through = exposure(world, enemy, radians);
  const netted = state.tick < enemy.nettedUntil ? 1 + tables.arts.net.exposure : 1;
  const damage = blow * through * netted * (critical ? stats['critical-damage'] : 1);
  const floor = floorOf(world, enemy);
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
  else if (left === floor) roar(world, enemy);
  else if (kind === 'berserker') enrage(world, enemy);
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
  heal(world, 1);
}

function enrage(world: Arena, enemy: Enemy): void {
  if (enemy.status & STATUS.enraged) return;
  enemy.status |= STATUS.enraged;
  const { id, kind, x, y } = enemy;
  if (mayReport(world, 'enraged')) world.emit({ type: 'enraged', id, enemy: kind, x, y });
}

/** The king's next phase begins. It ends a stun, and whatever else he was doing. */
function roar(world: Arena, enemy: Enemy): void {
  const { state, tables } = world;
  state.king.phase++;
  state.king.move = 0;
  begin(world, enemy, 'roaring', tables.king.roarSeconds);
  enemy.readyAt = enemy.actionUntil + ticks(itemAt(tables.king.phases, state.king.phase - 1).stalkSeconds);
  world.emit({ type: 'king-roared', phase: state.king.phase, x: enemy.x, y: enemy.y });
}

export function slay(world: Arena, enemy: Enemy, by: Harm, radians: number): void {
  const { state } = world;
  const { id, kind, x, y } = enemy;
  const elite = isElite(enemy);
  state.damage[by] = (state.damage[by] ?? 0) + enemy.hp;
  enemy.hp = 0;
  state.kills[kind] = (state.kills[kind] ?? 0) + 1;
  if (elite || mayReport(world, 'killed'))
    world.emit({ type: 'killed', id, enemy: kind, x, y, by, radians, elite });
  if (kind === 'horn-king') state.king.slain = true;
  dropSpoils(world, enemy);
  leaveSpite(world, enemy);
  mendInSanctuary(world, enemy);
  if (state.hero.id === 'mage' && by !== 'burst') burst(world, enemy);
}

function mendInSanctuary(world: Arena, enemy: Enemy): void {
  const { hero, weapons, build, tick } = world.state;
  const { hpPerKill, gapSeconds } = world.tables.arts.sanctuary;
  if (tick < hero.mendAt || !weapons.some(({ arm }) => arm === 'sanctuary')) return;
  if (distance(hero, enemy) > build.figures.aura.areaMetres + enemy.radius) return;
  hero.mendAt = tick + ticks(gapSeconds);
  heal(world, hpPerKill);
}

function burst(world: Arena, at: Point): void {
  const { stats } = world.state.build;
  const trait = world.tables.traits.mage;
  if (!chance(world.state.random, trait.chance * stats.luck)) return;
  blast(world, 'burst', at, trait.metres * stats.area, trait.damage * stats.damage);
}

/** Has its own loop, for speed: `keepOnly` is shared by too many kinds of list to be compiled for one. */
export function buryTheSlain({ state: { enemies } }: Arena): void {
  let kept = 0;
  for (const enemy of enemies) {
    if (enemy.hp > 0) enemies[kept++] = enemy;
  }
  enemies.length = kept;
}
