import { clamp, wrapAngle } from '../../../../sim/maths.ts';
import { TICK_SECONDS } from '../state.ts';
import type { EnemyTrait } from '../traits.ts';

/** Blunts blows from the front, and turns slowly. */
export const shield: EnemyTrait = {
  turn({ tables: { horde } }, enemy, toHero) {
    const most = horde.shieldTurnRadiansPerSecond * TICK_SECONDS;
    const turn = wrapAngle(toHero - enemy.facing);
    enemy.facing = wrapAngle(enemy.facing + clamp(turn, -most, most));
    return Math.abs(turn) <= most;
  },

  exposure({ tables: { horde } }, enemy, radians) {
    if (radians === null) return 1;
    const frontal = Math.abs(wrapAngle(radians + Math.PI - enemy.facing)) <= horde.shieldRadians;
    return frontal ? horde.shieldFactor : 1;
  },
};
