import { bearing, enemiesWithin, inArc } from '../ground.ts';
import { hurt } from '../harm.ts';
import { lay, loose } from '../placing.ts';
import type { Arena, Weapon, Zone } from '../state.ts';
import type { ArmTrait } from '../traits.ts';

function swing(world: Arena, weapon: Weapon, radians: number): Zone {
  const { hero, build } = world.state;
  const cut = lay(
    world,
    weapon,
    hero,
    build.figures[weapon.id].areaMetres,
    world.tables.arts.sword.swingSeconds,
  );
  cut.facing = radians;
  return cut;
}

export const cutting: ArmTrait = {
  melee: true,

  attack(world, weapon, _, radians) {
    swing(world, weapon, radians).halfArc = world.tables.arts.sword.halfArcRadians;
  },

  // Every tick of a cut counts, once for each enemy.
  zone(world, zone) {
    const { hero, build } = world.state;
    const { damage, knockBack } = build.figures[zone.weapon];
    zone.x = hero.x;
    zone.y = hero.y;
    for (const enemy of enemiesWithin(world, zone, zone.radius)) {
      if (zone.struck.includes(enemy.id) || !inArc(zone, zone.halfArc, enemy, enemy.radius)) continue;
      zone.struck.push(enemy.id);
      hurt(world, enemy, zone.arm, damage, bearing(zone, enemy), knockBack);
    }
  },
};

export const crescent: ArmTrait = {
  ...cutting,

  attack(world, weapon, _, radians) {
    const { hero, build } = world.state;
    const { metresPerSecond, metres } = world.tables.arts.sunblade;
    swing(world, weapon, radians);
    const shot = loose(world, weapon, hero, radians);
    shot.speed = metresPerSecond;
    shot.radius = metres * build.stats.area;
  },

  hit(world, shot, enemy) {
    const { damage, knockBack } = world.state.build.figures[shot.weapon];
    hurt(world, enemy, shot.arm, damage * world.tables.arts.sunblade.share, shot.facing, knockBack);
  },
};
