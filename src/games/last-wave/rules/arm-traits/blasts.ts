import type { Point } from '../../../../sim/maths.ts';
import { stun } from '../actions.ts';
import { ahead } from '../ground.ts';
import { blast } from '../harm.ts';
import { lay } from '../placing.ts';
import type { Arena, Shot } from '../state.ts';
import type { ArmTrait } from '../traits.ts';

function explode(world: Arena, shot: Shot, at: Point): void {
  const { damage, knockBack, areaMetres } = world.state.build.figures[shot.weapon];
  blast(world, shot.arm, at, areaMetres, damage, knockBack);
}

/** The shot bursts on the first that it meets, or at the end of its range. */
export const exploding: ArmTrait = {
  hit(world, shot, enemy) {
    shot.hitsLeft = 0;
    explode(world, shot, ahead(enemy, shot.facing, -enemy.radius));
  },

  land: (world, shot) => explode(world, shot, shot),
};

export const falling: ArmTrait = {
  aim: 'thickest',

  attack(world, weapon, target) {
    const { areaMetres } = world.state.build.figures[weapon.id];
    lay(world, weapon, target, areaMetres, world.tables.arts['meteor-staff'].fallSeconds);
  },

  zone(world, zone, ending) {
    if (!ending) return;
    const { damage, knockBack } = world.state.build.figures[zone.weapon];
    for (const enemy of blast(world, zone.arm, zone, zone.radius, damage, knockBack)) {
      stun(world, enemy, world.tables.arts['meteor-staff'].stunSeconds);
    }
  },
};
