/** Blades that circle the hero. The cooldown is the time of one turn. */
import { cos, distance, TAU, wrapAngle } from '../../../../sim/maths.ts';
import { ahead, bearing, enemiesWithin } from '../ground.ts';
import { hurt } from '../harm.ts';
import { keepOnly, TICK_SECONDS, ticks, type Arena, type Weapon } from '../state.ts';
import type { ArmTrait, Blade } from '../traits.ts';

function ring({ state, tables }: Arena, weapon: Weapon, widthFactor: number, way: number): Blade[] {
  const { count, areaMetres, cooldownSeconds } = state.build.figures[weapon.id];
  const radius = tables.cards[weapon.id].shotMetres * state.build.stats.area;
  const metresPerSecond = (TAU * areaMetres) / cooldownSeconds;
  const blades: Blade[] = [];
  for (let index = 0; index < count; index++) {
    const radians = way * weapon.radians + (TAU * index) / count;
    const { x, y } = ahead(state.hero, radians, areaMetres * widthFactor);
    blades.push({ x, y, facing: radians + (way * Math.PI) / 2, radius, metresPerSecond });
  }
  return blades;
}

function whirl(world: Arena, weapon: Weapon, afterBlade?: (world: Arena, blade: Blade) => void): void {
  const { hero, build, tick, armTraits } = world.state;
  const { damage, cooldownSeconds, knockBack } = build.figures[weapon.id];
  weapon.radians = wrapAngle(weapon.radians + (TAU * TICK_SECONDS) / cooldownSeconds);
  for (const blade of armTraits[weapon.arm].blades?.(world, weapon) ?? []) {
    for (const enemy of enemiesWithin(world, blade, blade.radius)) {
      if (tick < enemy.bladesAt) continue;
      enemy.bladesAt = tick + ticks(world.tables.arts.orbit.gapSeconds / build.stats['attack-speed']);
      hurt(world, enemy, weapon.arm, damage, bearing(hero, enemy), knockBack);
    }
    afterBlade?.(world, blade);
  }
}

function cutMissiles(world: Arena, blade: Blade): void {
  keepOnly(world.state.missiles, (missile) => {
    if (missile.kind === 'chariot' || distance(missile, blade) > blade.radius * 2) return true;
    world.emit({ type: 'shot-cut', x: missile.x, y: missile.y });
    return false;
  });
}

export const circling: ArmTrait = {
  work: whirl,
  blades: (world, weapon) => ring(world, weapon, 1, 1),
};

export const whirlwind: ArmTrait = {
  work: (world, weapon) => whirl(world, weapon, cutMissiles),

  blades(world, weapon) {
    const { widestFactor, breathSeconds } = world.tables.arts['blade-storm'];
    const breath = (1 - cos((TAU * world.state.tick * TICK_SECONDS) / breathSeconds)) / 2;
    return [...ring(world, weapon, 1, 1), ...ring(world, weapon, 0.5 + (widestFactor - 0.5) * breath, -1)];
  },
};
