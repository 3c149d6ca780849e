/** Tonight's conditions, and what they hide. */
import { distance } from '../../../../sim/maths.ts';
import type { ConditionRow } from '../../content/conditions.ts';
import { segmentAt, TOWER } from '../../content/field.ts';
import { partOn, ticks, type World, type Zombie } from '../state.ts';
import { skillAtWork } from './posts.ts';

/** A trait of whichever of tonight's conditions has it. Outside Siege there is none. */
export function weather<Trait extends keyof ConditionRow>(
  { state, tables }: World,
  trait: Trait,
): ConditionRow[Trait] | undefined {
  if (!state.siege) return undefined;
  for (const condition of state.siege.conditions) {
    const figures = tables.conditions[condition][trait];
    if (figures !== undefined) return figures;
  }
  return undefined;
}

function isGunshotWithin({ state }: World, seconds: number): boolean {
  return state.siege !== null && state.siege.sinceGunshotTicks < ticks(seconds);
}

export function noiseHaste(world: World): number {
  const { haste, seconds } = world.tables.siege.noise;
  return isGunshotWithin(world, seconds) ? haste : 1;
}

/** Null while nothing hides the horde. */
export function sightPixels(world: World): number | null {
  const { state } = world;
  if (state.phase !== 'wave' || (state.scoped && partOn(world, state.weapon).nightScope)) return null;
  const blackout = weather(world, 'blackout');
  const dark = blackout && !isGunshotWithin(world, blackout.flashSeconds) ? blackout.sightPixels : Infinity;
  const pixels = Math.min(dark, weather(world, 'fog')?.sightPixels ?? Infinity);
  return pixels === Infinity ? null : pixels;
}

/** What a lookout multiplies the player's hits on it by; null outside their lane. */
export function spotting(world: World, { x }: Zombie): number | null {
  const lookout = skillAtWork(world, 'spots');
  return lookout?.segment === segmentAt(x) ? lookout.figures.damageTimes : null;
}

/** A fire shows what is within this many of its radii. */
const FIRELIGHT_RADII = 2;

export function isHidden(world: World, zombie: Zombie, sight: number | null): boolean {
  if (sight === null || zombie.inside || distance(zombie, TOWER) - zombie.radius <= sight) return false;
  // Whatever has reached the wall, and any boss, can be made out.
  if (zombie.doing === 'striking' || world.tables.zombies[zombie.type].boss) return false;
  const firelight = world.tables.items.molotov.radius * FIRELIGHT_RADII;
  return (
    spotting(world, zombie) === null && !world.state.fires.some((fire) => distance(fire, zombie) <= firelight)
  );
}
