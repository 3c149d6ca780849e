/** When the hero's weapons attack, and at whom. What they loose is in `shots.ts`, `zones.ts` and `circling.ts`. */
import { distance } from '../../../sim/maths.ts';
import type { WeaponId } from '../content/weapons.ts';
import { pulseAura, whirlBlades } from './circling.ts';
import { bearing } from './ground.ts';
import { heldBy } from './hero.ts';
import { lay, loose } from './placing.ts';
import { TICK_SECONDS, ticks, type Arena, type Enemy, type Weapon } from './state.ts';
import { targetFor, type Preference } from './targets.ts';

/** For the first cut or shot of an attack. Those after it spread out. */
const PREFERENCES: Partial<Record<WeaponId, Preference>> = { bow: 'weakest', net: 'thickest' };

function swing(world: Arena, weapon: Weapon, radians: number): void {
  const { hero, build } = world.state;
  const { sword, sunblade } = world.tables.arts;
  const cut = lay(world, weapon, hero, build.figures.sword.areaMetres, sword.swingSeconds);
  cut.facing = radians;
  if (weapon.arm === 'sword') {
    cut.halfArc = sword.halfArcRadians;
    return;
  }
  const crescent = loose(world, weapon, hero, radians);
  crescent.speed = sunblade.metresPerSecond;
  crescent.radius = sunblade.metres * build.stats.area;
}

function attack(world: Arena, weapon: Weapon, target: Enemy): void {
  const { state, tables } = world;
  const { hero, tick } = state;
  const { arm } = weapon;
  const radians = bearing(hero, target);
  if (weapon.id === 'sword') {
    swing(world, weapon, radians);
  } else if (arm === 'meteor-staff') {
    lay(world, weapon, target, state.build.figures.staff.areaMetres, tables.arts[arm].fallSeconds);
  } else {
    const shot = loose(world, weapon, hero, radians);
    if (weapon.id === 'bow') shot.preyId = target.id;
    if (weapon.id === 'net') shot.range = Math.max(0, distance(hero, target) - tables.arts.handMetres);
  }
  // A cut is the body's own move: a throw must not turn the hero away in the middle of it.
  const cutting = state.zones.some((zone) => zone.weapon === 'sword');
  if (weapon.id === 'sword' || !cutting) {
    hero.pose = { arm, facing: radians, bornAt: tick, endsAt: tick + ticks(tables.arts.poseSeconds) };
  }
  world.emit({ type: 'attacked', arm, radians, x: hero.x, y: hero.y });
}

function aimAndAttack(world: Arena, weapon: Weapon): void {
  const { hero, build } = world.state;
  const { cooldownSeconds, count, rangeMetres, areaMetres } = build.figures[weapon.id];
  const first = weapon.loosed === 0 ? (PREFERENCES[weapon.id] ?? 'nearest') : 'any';
  const reach = weapon.id === 'sword' ? Math.max(areaMetres, rangeMetres) : rangeMetres;
  const preference = weapon.arm === 'meteor-staff' ? 'thickest' : first;
  const target = targetFor(world, hero, reach, preference);
  if (!target && weapon.loosed === 0) {
    weapon.waitSeconds = 0;
    return;
  }
  if (target) attack(world, weapon, target);
  const gap = Math.min(world.tables.arts.volleyGapSeconds, cooldownSeconds / Math.max(1, count));
  weapon.loosed++;
  if (weapon.loosed < count) {
    weapon.waitSeconds += gap;
  } else {
    weapon.waitSeconds += cooldownSeconds - gap * (weapon.loosed - 1);
    weapon.loosed = 0;
  }
}

/** Turrets go up one at a time, so that as many stand as the weapon's count. */
function buildTurret(world: Arena, weapon: Weapon): void {
  const { hero, build } = world.state;
  const { count, lastsSeconds, rangeMetres } = build.figures.turret;
  weapon.waitSeconds = 0;
  if (!targetFor(world, hero, rangeMetres, 'any')) return;
  lay(world, weapon, hero, world.tables.body.radiusMetres, lastsSeconds);
  weapon.waitSeconds = lastsSeconds / Math.max(1, count);
  world.emit({ type: 'turret-built', x: hero.x, y: hero.y });
}

export function useWeapons(world: Arena): void {
  const stunned = heldBy(world) === 'stunned';
  for (const weapon of world.state.weapons) {
    if (weapon.id === 'orbit') {
      whirlBlades(world, weapon);
      continue;
    }
    // What is left over from one wait counts toward the next, so attack speed is not rounded to ticks.
    weapon.waitSeconds = Math.max(-TICK_SECONDS, weapon.waitSeconds - TICK_SECONDS);
    if (weapon.waitSeconds > 0) continue;
    if (weapon.id === 'aura') pulseAura(world, weapon);
    else if (stunned) continue;
    else if (weapon.id === 'turret') buildTurret(world, weapon);
    else aimAndAttack(world, weapon);
  }
}
