/** The hero's shots in flight. A shot always moves the way that it faces. */
import { distance, hypot, type Point } from '../../../sim/maths.ts';
import { ahead, bearing, enemiesAlong, enemyById } from './ground.ts';
import { hurt } from './harm.ts';
import { keepOnly, TICK_SECONDS, type Arena, type Enemy, type Shot } from './state.ts';

function plainHit(world: Arena, shot: Shot, enemy: Enemy): void {
  const { damage, knockBack } = world.state.build.figures[shot.weapon];
  hurt(world, enemy, shot.arm, damage, shot.facing, knockBack);
}

function strike(world: Arena, shot: Shot, enemy: Enemy): void {
  const { hit = plainHit, afterHit } = world.state.armTraits[shot.arm];
  shot.struck.push(enemy.id);
  shot.hitsLeft--;
  if (enemy.id === shot.preyId) shot.preyId = 0;
  hit(world, shot, enemy);
  afterHit?.(world, shot, enemy);
}

/** The whole stride is tested, nearest first, so a fast shot skips nobody. */
function strikeAlong(world: Arena, shot: Shot, to: Point): void {
  const met = enemiesAlong(world, shot, to, shot.radius);
  if (met.length > shot.hitsLeft) met.sort((a, b) => distance(shot, a) - distance(shot, b));
  for (const enemy of met) {
    if (shot.hitsLeft > 0 && enemy.hp > 0 && !shot.struck.includes(enemy.id)) strike(world, shot, enemy);
  }
}

/** Returns whether the shot goes on. */
function fly(world: Arena, shot: Shot): boolean {
  const { state, tables } = world;
  const { lobbed, trail, land } = state.armTraits[shot.arm];
  const stride = shot.speed * TICK_SECONDS;
  const aim = shot.returning ? state.hero : shot.preyId === 0 ? undefined : enemyById(world, shot.preyId);
  if (aim) shot.facing = bearing(shot, aim);
  // It is caught in the hand, before it could pass through the thrower.
  if (shot.returning && distance(shot, state.hero) <= stride + tables.arts.handMetres) return false;
  const to = ahead(shot, shot.facing, stride);
  if (!lobbed) strikeAlong(world, shot, to);
  shot.x = to.x;
  shot.y = to.y;
  shot.flown += stride;
  trail?.(world, shot, stride);
  if (shot.hitsLeft <= 0 || stride === 0) return false;
  const spent = shot.flown >= shot.range || hypot(shot.x, shot.y) > tables.arena.radiusMetres;
  if (shot.returning || !spent) return true;
  land?.(world, shot);
  return shot.returning;
}

export function flyShots(world: Arena): void {
  keepOnly(world.state.shots, (shot) => fly(world, shot));
}
