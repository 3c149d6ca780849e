/** Nets hold all but a boss. */
import { distance } from '../../../../sim/maths.ts';
import { entangle } from '../actions.ts';
import { advance, bearing, enemiesWithin } from '../ground.ts';
import { blast } from '../harm.ts';
import { lay, loose } from '../placing.ts';
import { TICK_SECONDS } from '../state.ts';
import type { ArmTrait } from '../traits.ts';

export const netting: ArmTrait = {
  lobbed: true,

  attack(world, weapon, target, radians) {
    const { hero } = world.state;
    loose(world, weapon, hero, radians).range = Math.max(
      0,
      distance(hero, target) - world.tables.arts.handMetres,
    );
  },

  land(world, shot) {
    const { damage, areaMetres, lastsSeconds } = world.state.build.figures[shot.weapon];
    const { endsAt } = lay(world, { id: shot.weapon, arm: shot.arm }, shot, areaMetres, lastsSeconds);
    for (const enemy of blast(world, shot.arm, shot, areaMetres, damage)) {
      entangle(world, enemy, endsAt);
    }
  },
};

export const whirlpool: ArmTrait = {
  ...netting,

  zone(world, zone, ending) {
    const { pullFactor, metresPerSecond } = world.tables.arts.maelstrom;
    for (const enemy of enemiesWithin(world, zone, zone.radius * pullFactor)) {
      if (enemy.nature.boss) continue;
      enemy.nettedUntil = Math.max(enemy.nettedUntil, zone.endsAt + 1);
      advance(enemy, bearing(enemy, zone), Math.min(distance(enemy, zone), metresPerSecond * TICK_SECONDS));
    }
    if (ending) blast(world, zone.arm, zone, zone.radius, world.state.build.figures[zone.weapon].damage);
  },
};
