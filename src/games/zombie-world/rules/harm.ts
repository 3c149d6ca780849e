/** Damage to zombies, whatever deals it, and what follows a death. */
import { isIdOf } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { segmentAt, wallY } from '../content/field.ts';
import { isBoss } from '../content/zombies.ts';
import type { Harm } from '../protocol.ts';
import { dropLoot } from './drops.ts';
import { about, addZombie, begin, isInReach, zombiesNear } from './horde.ts';
import { scoreKill } from './score.ts';
import { guardTimes, shake } from './siege/bosses.ts';
import { has, ticks, upgradeOf, type World, type Zombie } from './state.ts';
import { isStanding, strikeWall } from './wall.ts';

/** Healing adds sixtieths, which do not sum exactly. */
const DEAD_BELOW_HP = 1e-6;

/** `times` is what a door or a lookout makes of the blow. */
export function hurt(world: World, zombie: Zombie, blow: number, by: Harm, radians = 0, times = 1): void {
  if (!isInReach(zombie)) return;
  const factor = times * guardTimes(world, zombie, by);
  const damage = blow * factor;
  zombie.hp -= damage;
  world.emit({ type: 'hit', damage, by, radians, ...about(zombie) });
  if (factor !== 1) world.emit({ type: factor < 1 ? 'blunted' : 'critical', ...about(zombie) });
  if (zombie.hp >= DEAD_BELOW_HP) shake(world, zombie, damage);
  else if (!revive(world, zombie, damage)) kill(world, zombie, by);
}

/** Returns whether it gets up again. */
function revive({ state, tables, emit }: World, zombie: Zombie, damage: number): boolean {
  const { chance: odds, lightDamage, downSeconds } = tables.siege.restless;
  if (!state.siege || odds === 0 || zombie.revived || zombie.mini || isBoss(zombie.type)) return false;
  if (damage > lightDamage || !chance(state.random, odds)) return false;
  Object.assign(zombie, {
    hp: zombie.fullHp,
    revived: true,
    slowTicks: ticks(downSeconds),
    doing: 'rising',
    doingTicks: 0,
  });
  emit({ type: 'revived', ...about(zombie) });
  return true;
}

function burst(world: World, zombie: Zombie): void {
  const { state, tables } = world;
  const { volatile } = tables.siege;
  if (!state.siege || volatile.damage === 0) return;
  const isByTheWall = Math.abs(wallY(zombie.x) - zombie.y) <= volatile.radius;
  if (isByTheWall && isStanding(state, segmentAt(zombie.x)))
    strikeWall(world, zombie, volatile.wallDamage, false);
  explode(world, zombie, volatile, 'blast');
}

export function explode(
  world: World,
  { x, y }: Point,
  { damage, radius }: { damage: number; radius: number },
  by: 'mine' | 'blast',
): void {
  world.emit({ type: 'exploded', by, radius, x, y });
  for (const zombie of zombiesNear(world.state, { x, y }, radius)) hurt(world, zombie, damage, by);
}

function kill(world: World, zombie: Zombie, by: Harm): void {
  const { state } = world;
  const { golden, mini } = zombie;
  zombie.hp = 0;
  countKill(world, zombie, by);
  const earns = zombie.summoner === 0;
  const points = earns ? scoreKill(world, zombie) : 0;
  world.emit({ type: 'killed', by, golden, mini, points, combo: state.combo, ...about(zombie) });
  if (earns) dropLoot(world, zombie);

  const badBlood = upgradeOf(world, 'bad-blood');
  if (has(state, 'bad-blood') && chance(state.random, badBlood.chance))
    explode(world, zombie, badBlood, 'blast');
  burst(world, zombie);
  split(world, zombie);
}

function countKill({ state, tables }: World, zombie: Zombie, by: Harm): void {
  const { tally } = state;
  tally.killsByType[zombie.type]++;
  if (isIdOf(tally.killsByWeapon, by)) tally.killsByWeapon[by]++;
  if (by === 'sentry') tally.crewKills++;
  if (zombie.golden) tally.goldenKills++;
  if (tables.waves[state.wave].flashlight) tally.nightKills++;
}

function split(world: World, parent: Zombie): void {
  const { minis } = world.tables.zombies[parent.type];
  if (!minis || parent.mini) return;
  for (let index = 0; index < minis.count; index++) {
    const x = parent.x + (index - (minis.count - 1) / 2) * minis.radius * 3;
    const mini = addZombie(world, parent.type, { x, y: parent.y }, minis);
    mini.mini = true;
    mini.inside = parent.inside;
    mini.goalX = parent.goalX;
    begin(mini, 'walking');
  }
}
