/** A boss calls up zombies beside it, on the far side of the wall. */
import { clamp } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import { FIELD, TOWER, wallY } from '../content/field.ts';
import { SUMMONED_TYPE, type ZombieRow } from '../content/zombies.ts';
import { about, raiseZombie } from './horde.ts';
import { keepOnGround } from './siege/ground.ts';
import { ticks, type World, type Zombie } from './state.ts';

export function summon(world: World, boss: Zombie, summons: NonNullable<ZombieRow['summons']>): void {
  const { state } = world;
  if (++boss.habitTicks < ticks(summons.everySeconds)) return;
  boss.habitTicks = 0;
  const alive = state.zombies.filter(({ summoner }) => summoner === boss.id).length;
  callUp(world, boss, Math.min(summons.count, summons.mostAlive - alive));
}

export function callUp(world: World, boss: Zombie, count: number): void {
  const { state } = world;
  if (count > 0) world.emit({ type: 'summoned', ...about(boss) });
  for (let called = 0; called < count; called++) {
    const side = called % 2 === 0 ? -1 : 1;
    const x = boss.x + side * boss.radius * uniform(state.random, 1.3, 2.2);
    const y = clamp(
      boss.y + boss.radius * uniform(state.random, -1, 0.5),
      FIELD.top,
      wallY(TOWER.x) - boss.radius,
    );
    const zombie = raiseZombie(world, SUMMONED_TYPE, { x, y });
    zombie.summoner = boss.id;
    // On a bridge they must not rise in the water.
    if (boss.goalX === null) continue;
    zombie.goalX = zombie.x;
    zombie.x = keepOnGround(world, zombie, zombie.radius);
  }
}
