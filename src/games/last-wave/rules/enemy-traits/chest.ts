import { drop } from '../spoils.ts';
import type { EnemyTrait } from '../traits.ts';

export const chest: EnemyTrait = {
  slain(world, enemy) {
    drop(world, 'chest', enemy, world.tables.spoils.chestGold);
    world.emit({ type: 'chest-dropped', x: enemy.x, y: enemy.y });
  },
};
