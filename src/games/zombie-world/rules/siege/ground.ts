/** Where a field lets zombies rise, and the way that it lets them go. */
import { clamp, type Point } from '../../../../sim/maths.ts';
import { chance, pick, uniform } from '../../../../sim/random.ts';
import { FIELD, wallY } from '../../content/field.ts';
import type { FieldRow } from '../../content/fields.ts';
import { isBoss } from '../../content/zombies.ts';
import { keepOnField } from '../horde.ts';
import { ticks, type World, type Zombie } from '../state.ts';
import type { Arrival } from './state.ts';

const RISE_SCATTER_PIXELS = 70;
const GRAVE_SCATTER_PIXELS = 14;
/** A grave serves the stretch of wall within this distance. */
const GRAVE_REACH_PIXELS = 110;
/** How much of its stride a zombie can add sideways. */
const SIDESTEP_SHARE = 0.9;

function groundOf({ state, tables }: World): FieldRow | undefined {
  return state.siege ? tables.fields[state.siege.field] : undefined;
}

export function keepOnGround(world: World, { x, y }: Point, radius: number): number {
  const span = groundOf(world)?.span;
  if (!span || y >= span.endY) return keepOnField(x, radius);
  return clamp(x, span.left + radius / 2, span.right - radius / 2);
}

export function risingPlace(world: World, { type, goalX, fromX }: Arrival): Point & { slowTicks: number } {
  const { random } = world.state;
  if (fromX !== null) return { x: fromX, y: FIELD.top + RISE_SCATTER_PIXELS / 2, slowTicks: 0 };
  const { graves, span } = groundOf(world) ?? {};
  const near = graves?.places.filter(({ x }) => Math.abs(x - goalX) <= GRAVE_REACH_PIXELS) ?? [];
  if (graves && near.length > 0 && !isBoss(type) && chance(random, graves.share)) {
    const { x, y } = pick(random, near);
    const aside = uniform(random, -GRAVE_SCATTER_PIXELS, GRAVE_SCATTER_PIXELS);
    return { x: x + aside, y, slowTicks: ticks(graves.slowSeconds) };
  }
  const x = span
    ? uniform(random, span.left, span.right)
    : goalX + uniform(random, -RISE_SCATTER_PIXELS, RISE_SCATTER_PIXELS);
  return { x, y: uniform(random, FIELD.top, FIELD.spawnBottom), slowTicks: 0 };
}

/** Moves it sideways, on a straight line to its goal once the ground allows. */
export function steer(world: World, zombie: Zombie, stride: number): void {
  if (zombie.goalX === null) return;
  const span = groundOf(world)?.span;
  if (!span || zombie.y >= span.endY) {
    const left = Math.max(stride, 1, wallY(zombie.x) - zombie.radius - zombie.y);
    zombie.x += stride * clamp((zombie.goalX - zombie.x) / left, -SIDESTEP_SHARE, SIDESTEP_SHARE);
  }
  zombie.x = keepOnGround(world, zombie, zombie.radius);
}
