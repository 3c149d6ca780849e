/** The weapons that go wherever the hero goes: the blades and the aura. */
import { cos, distance, TAU, wrapAngle, type Point } from '../../../sim/maths.ts';
import { ahead, bearing, enemiesWithin } from './ground.ts';
import { hurt } from './harm.ts';
import { keepOnly, TICK_SECONDS, ticks, type Arena, type Weapon } from './state.ts';

export interface Blade extends Point {
  /** The way it is moving. */
  readonly facing: number;
  readonly radius: number;
}

export function bladesOf({ state, tables }: Arena, weapon: Weapon): Blade[] {
  const { count, areaMetres } = state.build.figures.orbit;
  const radius = tables.cards.orbit.shotMetres * state.build.stats.area;
  const ring = (metres: number, way: number): Blade[] =>
    Array.from({ length: count }, (_, index) => {
      const radians = way * weapon.radians + (TAU * index) / count;
      const { x, y } = ahead(state.hero, radians, metres);
      return { x, y, facing: radians + (way * Math.PI) / 2, radius };
    });
  if (weapon.arm === 'orbit') return ring(areaMetres, 1);
  const { widestFactor, breathSeconds } = tables.arts['blade-storm'];
  const breath = (1 - cos((TAU * state.tick * TICK_SECONDS) / breathSeconds)) / 2;
  return [...ring(areaMetres, 1), ...ring(areaMetres * (0.5 + (widestFactor - 0.5) * breath), -1)];
}

function cutMissiles(world: Arena, blade: Blade): void {
  keepOnly(world.state.missiles, (missile) => {
    if (missile.kind === 'chariot' || distance(missile, blade) > blade.radius * 2) return true;
    world.emit({ type: 'shot-cut', x: missile.x, y: missile.y });
    return false;
  });
}

export function whirlBlades(world: Arena, weapon: Weapon): void {
  const { hero, build, tick } = world.state;
  const { damage, cooldownSeconds, knockBack } = build.figures.orbit;
  weapon.radians = wrapAngle(weapon.radians + (TAU * TICK_SECONDS) / cooldownSeconds);
  for (const blade of bladesOf(world, weapon)) {
    for (const enemy of enemiesWithin(world, blade, blade.radius)) {
      if (tick < enemy.bladesAt) continue;
      enemy.bladesAt = tick + ticks(world.tables.arts.orbit.gapSeconds / build.stats['attack-speed']);
      hurt(world, enemy, weapon.arm, damage, bearing(hero, enemy), knockBack);
    }
    if (weapon.arm === 'blade-storm') cutMissiles(world, blade);
  }
}

export function pulseAura(world: Arena, weapon: Weapon): void {
  const { hero, build, tick } = world.state;
  const { damage, cooldownSeconds, areaMetres } = build.figures.aura;
  const inside = enemiesWithin(world, hero, areaMetres);
  weapon.waitSeconds += cooldownSeconds;
  if (inside.length > 0) world.emit({ type: 'attacked', arm: weapon.arm, radians: 0, x: hero.x, y: hero.y });
  for (const enemy of inside) {
    if (weapon.arm === 'sanctuary') enemy.slowedUntil = tick + ticks(cooldownSeconds) + 1;
    hurt(world, enemy, weapon.arm, damage, null);
  }
}
