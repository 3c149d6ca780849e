import { STATUS } from '../../protocol-field.ts';
import { enemiesWithin } from '../ground.ts';
import type { EnemyTrait } from '../traits.ts';

/** Those around it take less damage, but not it or its like. */
export const ward: EnemyTrait = {
  pulse(world, enemy) {
    if (enemy.hp <= 0) return;
    for (const other of enemiesWithin(world, enemy, world.tables.horde.ward.metres)) {
      if (other.kind !== enemy.kind && !other.nature.boss) other.status |= STATUS.warded;
    }
  },
};
