/** A boss in Siege goes round: guarded, exposed, and then its attack, unless it has been staggered. */
import { isIdOf, itemAt } from '../../../../sim/ids.ts';
import { clamp } from '../../../../sim/maths.ts';
import { uniform } from '../../../../sim/random.ts';
import type { BossRow } from '../../content/bosses.ts';
import { FIELD, segmentAt, segmentMiddleX, TOWER, wallY } from '../../content/field.ts';
import { SUMMONED_TYPE } from '../../content/zombies.ts';
import type { Harm } from '../../protocol.ts';
import { about, begin, raiseZombie } from '../horde.ts';
import { ticks, type World, type Zombie } from '../state.ts';
import { callUp } from '../summons.ts';
import { isStanding, strikeTower, strikeWall } from '../wall.ts';
import { keepOnGround, steer } from './ground.ts';
import { SEGMENTS } from './posts.ts';

/** Those that come through a tunnel rise this far behind the wall's foot. */
const TUNNEL_PIXELS = 30;
const RETREAT_HASTE = 2;

/** Outside Siege, a boss has no weak moment. */
export function bossRowOf({ state, tables }: World, { type }: Zombie): BossRow | undefined {
  return state.siege && isIdOf(tables.bosses, type) ? tables.bosses[type] : undefined;
}

export function guardTimes(world: World, zombie: Zombie, by: Harm): number {
  const boss = bossRowOf(world, zombie);
  const { guardedTimes, suitedTimes } = world.tables.bossFight;
  if (!boss || zombie.doing === 'staggered') return 1;
  if (zombie.doing !== 'exposed') return guardedTimes;
  return by === boss.suits ? suitedTimes : 1;
}

export function shake(world: World, zombie: Zombie, damage: number): void {
  const { siege } = world.state;
  const boss = bossRowOf(world, zombie);
  if (!siege || !boss || zombie.doing !== 'exposed') return;
  zombie.shakenHp += damage;
  if (zombie.shakenHp < boss.staggerDamage) return;
  begin(zombie, 'staggered');
  siege.staggers++;
  world.emit({ type: 'staggered', ...about(zombie) });
}

function spit(world: World, zombie: Zombie, damage: number): void {
  const { state } = world;
  const hpOf = (segment: number): number => itemAt(state.walls, segment).hp;
  const [weakest] = SEGMENTS.filter((segment) => isStanding(state, segment)).sort(
    (a, b) => hpOf(a) - hpOf(b),
  );
  const x = weakest === undefined ? TOWER.x : segmentMiddleX(weakest);
  const to = { x, y: weakest === undefined ? TOWER.y : wallY(x) };
  world.emit({ type: 'spat', from: { x: zombie.x, y: zombie.y }, to });
  if (weakest === undefined) strikeTower(world, { ...zombie, ...to }, damage);
  else strikeWall(world, to, damage, true);
}

function tunnel(world: World, boss: Zombie, count: number): void {
  for (let sent = 0; sent < count; sent++) {
    const side = boss.x < TOWER.x ? -1 : 1;
    const x = TOWER.x + side * uniform(world.state.random, FIELD.width / 4, FIELD.width / 2);
    const zombie = raiseZombie(world, SUMMONED_TYPE, { x, y: wallY(x) + TUNNEL_PIXELS });
    Object.assign(zombie, { inside: true, summoner: boss.id });
  }
}

function guard(world: World, zombie: Zombie, boss: BossRow): void {
  zombie.habitTicks = 0;
  begin(zombie, boss.burrows ? 'burrowed' : 'walking');
  if (!boss.burrows) return;
  zombie.goalX = uniform(world.state.random, zombie.radius, FIELD.width - zombie.radius);
  world.emit({ type: 'burrowed', ...about(zombie) });
}

function attack(world: World, zombie: Zombie, boss: BossRow): void {
  if (boss.calls) callUp(world, zombie, boss.calls.count);
  if (boss.tunnels) tunnel(world, zombie, boss.tunnels.count);
  if (boss.spits) spit(world, zombie, boss.spits.damage);
  guard(world, zombie, boss);
  if (boss.rams && !zombie.inside) begin(zombie, 'charging');
}

/** It comes down to its line, or back to it, and sidles toward its goal. */
function holdLine(world: World, zombie: Zombie, holdY: number, stride: number): void {
  if (zombie.doing === 'retreating' && zombie.y <= holdY) begin(zombie, 'walking');
  zombie.y += clamp(holdY - zombie.y, -stride * RETREAT_HASTE, stride);
  const x = zombie.x + clamp((zombie.goalX ?? zombie.x) - zombie.x, -stride, stride);
  zombie.x = keepOnGround(world, { x, y: zombie.y }, zombie.radius);
}

/** Returns false once it stands at a fallen segment, to go in like any zombie. */
function ram(
  world: World,
  zombie: Zombie,
  { damage, haste }: NonNullable<BossRow['rams']>,
  stride: number,
): boolean {
  steer(world, zombie, stride * haste);
  const foot = wallY(zombie.x) - zombie.radius;
  zombie.y = Math.min(foot, zombie.y + stride * haste);
  if (zombie.y < foot) return true;
  const isBlocked = isStanding(world.state, segmentAt(zombie.x));
  if (isBlocked) strikeWall(world, zombie, damage, true);
  begin(zombie, isBlocked ? 'retreating' : 'walking');
  return isBlocked;
}

/** Returns whether that was its whole turn. If not, it marches like any zombie. */
export function moveBoss(world: World, zombie: Zombie, boss: BossRow, stride: number): boolean {
  const { doing, doingTicks } = zombie;
  if (doing === 'rising') guard(world, zombie, boss);
  else if (doing === 'charging' && boss.rams) return ram(world, zombie, boss.rams, stride);
  else if (doing === 'exposed') {
    if (doingTicks >= ticks(boss.weakSeconds)) attack(world, zombie, boss);
  } else if (doing === 'staggered') {
    if (doingTicks >= ticks(world.tables.bossFight.staggerSeconds)) guard(world, zombie, boss);
  } else if (++zombie.habitTicks >= ticks(boss.guardedSeconds)) {
    begin(zombie, 'exposed');
    zombie.shakenHp = 0;
    world.emit({ type: 'exposed', ...about(zombie) });
  } else if (boss.holdY === undefined || zombie.inside) return false;
  else holdLine(world, zombie, boss.holdY, stride);
  return true;
}
