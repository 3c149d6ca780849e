import { STATUS } from '../../protocol-field.ts';
import { mayReport } from '../state.ts';
import type { EnemyTrait } from '../traits.ts';

/** Faster for good, once it is hurt. */
export const rage: EnemyTrait = {
  wounded(world, enemy) {
    if (enemy.status & STATUS.enraged) return;
    enemy.status |= STATUS.enraged;
    const { id, kind, x, y } = enemy;
    if (mayReport(world, 'enraged')) world.emit({ type: 'enraged', id, enemy: kind, x, y });
  },
};
