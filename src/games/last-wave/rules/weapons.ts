/** When the hero's weapons attack, and at whom. How each differs from a plain shot is in `arm-traits/`. */
import { bearing } from './ground.ts';
import { heldBy } from './hero.ts';
import { loose } from './placing.ts';
import { keepOnly, TICK_SECONDS, ticks, type Arena, type Enemy, type Weapon } from './state.ts';
import { targetFor } from './targets.ts';

function attack(world: Arena, weapon: Weapon, target: Enemy): void {
  const { hero, tick, zones, armTraits, build, perkTraits } = world.state;
  const { arm } = weapon;
  const traits = armTraits[arm];
  const radians = bearing(hero, target);
  for (const id of build.perks) perkTraits[id].attacked?.(world, weapon);
  if (traits.attack) traits.attack(world, weapon, target, radians);
  else loose(world, weapon, hero, radians);
  if (traits.melee || !zones.some((zone) => armTraits[zone.arm].melee)) {
    hero.pose = { arm, facing: radians, bornAt: tick, endsAt: tick + ticks(world.tables.arts.poseSeconds) };
  }
  world.emit({ type: 'attacked', arm, radians, x: hero.x, y: hero.y });
}

function aimAndAttack(world: Arena, weapon: Weapon): void {
  const { hero, build, armTraits } = world.state;
  const { cooldownSeconds, count, rangeMetres, areaMetres } = build.figures[weapon.id];
  const { melee, aim = weapon.loosed === 0 ? world.tables.cards[weapon.id].aim : 'any' } =
    armTraits[weapon.arm];
  const target = targetFor(world, hero, melee ? Math.max(areaMetres, rangeMetres) : rangeMetres, aim);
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

export function useWeapons(world: Arena): void {
  const stunned = heldBy(world) === 'stunned';
  for (const weapon of world.state.weapons) {
    const { work, use = aimAndAttack, surrounds } = world.state.armTraits[weapon.arm];
    if (work) {
      work(world, weapon);
      continue;
    }
    // What is left over from one wait counts toward the next, so attack speed is not rounded to ticks.
    weapon.waitSeconds = Math.max(-TICK_SECONDS, weapon.waitSeconds - TICK_SECONDS);
    if (weapon.waitSeconds <= 0 && (surrounds || !stunned)) use(world, weapon);
  }
}

/** What the weapons leave standing for a while: cuts, turrets, flames, meteors and whirlpools. */
export function workZones(world: Arena): void {
  const { zones, tick, armTraits } = world.state;
  keepOnly(zones, (zone) => {
    const ending = tick >= zone.endsAt;
    armTraits[zone.arm].zone?.(world, zone, ending);
    return !ending;
  });
}
