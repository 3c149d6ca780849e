/** Damage to zombies, whatever deals it, and what follows a death. */
import { isIdOf } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import type { Harm } from '../protocol.ts';
import { dropLoot } from './drops.ts';
import { about, addZombie, begin, isAlive, zombiesNear } from './horde.ts';
import { scoreKill } from './score.ts';
import { has, type World, type Zombie } from './state.ts';

/** Healing adds sixtieths, which do not sum exactly. */
const DEAD_BELOW_HP = 1e-6;

export function hurt(world: World, zombie: Zombie, damage: number, by: Harm, radians = 0): void {
  if (!isAlive(zombie)) return;
  zombie.hp -= damage;
  world.emit({ type: 'hit', damage, by, radians, ...about(zombie) });
  if (zombie.hp < DEAD_BELOW_HP) kill(world, zombie, by);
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
  const { state, tables } = world;
  const { golden, mini } = zombie;
  zombie.hp = 0;
  countKill(world, zombie, by);
  const earns = zombie.summoner === 0;
  const points = earns ? scoreKill(world, zombie) : 0;
  world.emit({ type: 'killed', by, golden, mini, points, combo: state.combo, ...about(zombie) });
  if (earns) dropLoot(world, zombie);

  const badBlood = tables.upgrades['bad-blood'];
  if (has(state, 'bad-blood') && chance(state.random, badBlood.chance))
    explode(world, zombie, badBlood, 'blast');
  split(world, zombie);
}

function countKill({ state, tables }: World, zombie: Zombie, by: Harm): void {
  const { tally } = state;
  tally.killsByType[zombie.type]++;
  if (isIdOf(tally.killsByWeapon, by)) tally.killsByWeapon[by]++;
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
    begin(mini, 'walking');
  }
}
