import { distance } from '../../../../sim/maths.ts';
import { enemiesWithin } from '../ground.ts';
import { slay } from '../harm.ts';
import { loose } from '../placing.ts';
import { least } from '../targets.ts';
import type { ArmTrait } from '../traits.ts';

/** The shot follows its target. */
export const homing: ArmTrait = {
  attack(world, weapon, target, radians) {
    loose(world, weapon, world.state.hero, radians).preyId = target.id;
  },
};

export const hunting: ArmTrait = {
  afterHit(world, shot, enemy) {
    const { metres, finishShare } = world.tables.arts['hawk-bow'];
    if (enemy.hp > 0 && enemy.hp <= enemy.maxHp * finishShare && !enemy.nature.elite) {
      slay(world, enemy, shot.arm, shot.facing);
    }
    const fresh = enemiesWithin(world, enemy, metres).filter(({ id }) => !shot.struck.includes(id));
    const prey = least(fresh, (other) => distance(enemy, other));
    if (!prey) return;
    shot.preyId = prey.id;
    shot.range = Math.max(shot.range, shot.flown + metres);
  },
};
