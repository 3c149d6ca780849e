/** A circle around the hero that hurts all inside it, past any shield. */
import { distance } from '../../../../sim/maths.ts';
import { enemiesWithin } from '../ground.ts';
import { hurt } from '../harm.ts';
import { heal } from '../spoils.ts';
import { ticks, type Arena, type Weapon } from '../state.ts';
import type { ArmTrait } from '../traits.ts';

function pulse(world: Arena, weapon: Weapon, slows: boolean): void {
  const { hero, build, tick } = world.state;
  const { damage, cooldownSeconds, areaMetres } = build.figures[weapon.id];
  const inside = enemiesWithin(world, hero, areaMetres);
  weapon.waitSeconds += cooldownSeconds;
  if (inside.length > 0) world.emit({ type: 'attacked', arm: weapon.arm, radians: 0, x: hero.x, y: hero.y });
  for (const enemy of inside) {
    if (slows) enemy.slowedUntil = tick + ticks(cooldownSeconds) + 1;
    hurt(world, enemy, weapon.arm, damage, null);
  }
}

export const pulsing: ArmTrait = {
  surrounds: true,
  use: (world, weapon) => pulse(world, weapon, false),
};

export const hallowed: ArmTrait = {
  ...pulsing,
  use: (world, weapon) => pulse(world, weapon, true),

  slain(world, weapon, enemy) {
    const { hero, build, tick } = world.state;
    const { hpPerKill, gapSeconds } = world.tables.arts.sanctuary;
    if (tick < hero.mendAt || distance(hero, enemy) > build.figures[weapon.id].areaMetres + enemy.radius)
      return;
    hero.mendAt = tick + ticks(gapSeconds);
    heal(world, hpPerKill);
  },
};
