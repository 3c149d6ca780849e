/** The hero's shots in flight. A shot always moves the way that it faces. */
import { distance, hypot, type Point } from '../../../sim/maths.ts';
import { ahead, bearing, enemiesAlong, enemiesWithin, enemyById } from './ground.ts';
import { blast, hurt, isElite, slay } from './harm.ts';
import { castNet, lay } from './placing.ts';
import { keepOnly, mayReport, TICK_SECONDS, ticks, type Arena, type Enemy, type Shot } from './state.ts';
import { least } from './targets.ts';

function leapLightning(world: Arena, shot: Shot, first: Enemy, damage: number): void {
  const { share, leaps, metres, gapSeconds } = world.tables.arts['storm-trident'];
  if (world.state.tick < shot.sparkAt) return;
  shot.sparkAt = world.state.tick + ticks(gapSeconds);
  const chain = [first];
  for (let from = first; chain.length <= leaps;) {
    const start = { x: from.x, y: from.y };
    const fresh = enemiesWithin(world, start, metres).filter((enemy) => !chain.includes(enemy));
    const next = least(fresh, (enemy) => distance(start, enemy));
    if (!next) return;
    if (mayReport(world, 'lightning'))
      world.emit({ type: 'lightning', from: start, to: { x: next.x, y: next.y } });
    hurt(world, next, shot.arm, damage * share, null);
    chain.push(next);
    from = next;
  }
}

function huntOn(world: Arena, shot: Shot, enemy: Enemy): void {
  const { metres, finishShare } = world.tables.arts['hawk-bow'];
  if (enemy.hp > 0 && enemy.hp <= enemy.maxHp * finishShare && !isElite(enemy)) {
    slay(world, enemy, shot.arm, shot.facing);
  }
  const fresh = enemiesWithin(world, enemy, metres).filter(({ id }) => !shot.struck.includes(id));
  const prey = least(fresh, (other) => distance(enemy, other));
  if (!prey) return;
  shot.preyId = prey.id;
  shot.range = Math.max(shot.range, shot.flown + metres);
}

function strike(world: Arena, shot: Shot, enemy: Enemy): void {
  const { damage, knockBack, areaMetres } = world.state.build.figures[shot.weapon];
  shot.struck.push(enemy.id);
  shot.hitsLeft--;
  if (enemy.id === shot.preyId) shot.preyId = 0;
  if (shot.weapon === 'staff') {
    shot.hitsLeft = 0;
    blast(world, shot.arm, ahead(enemy, shot.facing, -enemy.radius), areaMetres, damage, knockBack);
    return;
  }
  const share = shot.arm === 'sunblade' ? world.tables.arts.sunblade.share : 1;
  hurt(world, enemy, shot.arm, damage * share, shot.facing, knockBack);
  if (shot.arm === 'storm-trident') leapLightning(world, shot, enemy, damage);
  if (shot.arm === 'hawk-bow') huntOn(world, shot, enemy);
}

/** The whole stride is tested, nearest first, so a fast shot skips nobody. */
function strikeAlong(world: Arena, shot: Shot, to: Point): void {
  const met = enemiesAlong(world, shot, to, shot.radius);
  if (met.length > shot.hitsLeft) met.sort((a, b) => distance(shot, a) - distance(shot, b));
  for (const enemy of met) {
    if (shot.hitsLeft > 0 && enemy.hp > 0 && !shot.struck.includes(enemy.id)) strike(world, shot, enemy);
  }
}

function kindle(world: Arena, shot: Shot, stride: number): void {
  const { spacingMetres, metres } = world.tables.arts['fire-lance'];
  const { figures, stats } = world.state.build;
  if (Math.floor(shot.flown / spacingMetres) === Math.floor((shot.flown - stride) / spacingMetres)) return;
  lay(world, { id: shot.weapon, arm: shot.arm }, shot, metres * stats.area, figures.javelin.lastsSeconds);
}

/** Returns whether the shot goes on. */
function endFlight(world: Arena, shot: Shot): boolean {
  const { damage, knockBack, areaMetres } = world.state.build.figures[shot.weapon];
  if (shot.weapon === 'net') castNet(world, shot);
  if (shot.weapon === 'staff') blast(world, shot.arm, shot, areaMetres, damage, knockBack);
  if (shot.weapon !== 'trident') return false;
  shot.returning = true;
  shot.struck = [];
  return true;
}

function fly(world: Arena, shot: Shot): boolean {
  const { state, tables } = world;
  const stride = shot.speed * TICK_SECONDS;
  const aim = shot.returning ? state.hero : shot.preyId === 0 ? undefined : enemyById(world, shot.preyId);
  if (aim) shot.facing = bearing(shot, aim);
  // A trident is caught in the hand, before it could pass through the thrower.
  if (shot.returning && distance(shot, state.hero) <= stride + tables.arts.handMetres) return false;
  const to = ahead(shot, shot.facing, stride);
  if (shot.weapon !== 'net') strikeAlong(world, shot, to);
  shot.x = to.x;
  shot.y = to.y;
  shot.flown += stride;
  if (shot.arm === 'fire-lance') kindle(world, shot, stride);
  if (shot.hitsLeft <= 0 || stride === 0) return false;
  const spent = shot.flown >= shot.range || hypot(shot.x, shot.y) > tables.arena.radiusMetres;
  return shot.returning || !spent || endFlight(world, shot);
}

export function flyShots(world: Arena): void {
  keepOnly(world.state.shots, (shot) => fly(world, shot));
}
