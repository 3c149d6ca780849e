import { distance } from '../../../../sim/maths.ts';
import { warn } from '../dangers.ts';
import { enemiesWithin } from '../ground.ts';
import { hurt, slay } from '../harm.ts';
import { hpFactorOf } from '../schedule.ts';
import type { EnemyTrait } from '../traits.ts';

/** Runs at the hero with a pot, and falls there if nothing has killed it first. The pot bursts on both sides. */
export const volatile: EnemyTrait = {
  // With a command of its own, it starts no attack.
  command() {},

  pulse(world, enemy) {
    const { reachMetres } = world.tables.enemies[enemy.kind].attack;
    if (enemy.hp > 0 && distance(enemy, world.state.hero) <= reachMetres)
      slay(world, enemy, 'pot', enemy.facing);
  },

  slain(world, enemy) {
    const { damage, spread, windUpSeconds } = world.tables.enemies[enemy.kind].attack;
    warn(world, enemy.kind, enemy, { damage, metres: spread, warnSeconds: windUpSeconds });
  },

  impact(world, peril) {
    const damage = world.tables.horde.pot.enemyDamage * hpFactorOf(world);
    for (const enemy of enemiesWithin(world, peril, peril.metres)) hurt(world, enemy, 'pot', damage, null);
  },
};
