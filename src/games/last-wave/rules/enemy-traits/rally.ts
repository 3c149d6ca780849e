import { rouse } from '../actions.ts';
import { enemiesWithin } from '../ground.ts';
import type { EnemyTrait } from '../traits.ts';

/** Those around it are faster, and hit harder. */
export const rally: EnemyTrait = {
  pulse(world, enemy) {
    for (const other of enemiesWithin(world, enemy, world.tables.horde.rallyMetres)) {
      if (other !== enemy) rouse(world, other);
    }
  },
};
