/** Shots in flight. Each tick tests the whole stretch flown, so a fast one never tunnels. */
import { cos, sin, type Point } from '../../../sim/maths.ts';
import { FIELD, TOWER } from '../content/field.ts';
import { lightFire } from './hazards.ts';
import { burstBolt, ricochet, strikeZombie } from './hits.ts';
import { isInReach } from './horde.ts';
import { takeDrop } from './pickups.ts';
import { markHit } from './score.ts';
import { newId, seconds, type Shot, type World } from './state.ts';

/** A zombie's body can stand this far over the field's edge. */
const MARGIN_PIXELS = 50;

type Launch = Pick<Shot, 'kind' | 'radians' | 'speed' | 'damage'> & Partial<Shot>;

export function addShot({ state }: World, launch: Launch): void {
  state.shots.push({
    ...{ id: newId(state), x: TOWER.x, y: TOWER.y, flownPixels: 0, arcPixels: 0 },
    ...{ hitsLeft: 1, bouncesLeft: 0, ignites: false, struck: [], attempt: 0 },
    ...launch,
  });
}

/** The part of this tick's flight that is low enough to touch things, in pixels from the shot. */
interface Stretch {
  shot: Shot;
  heading: Point;
  from: number;
  to: number;
}

/** How far along the stretch a circle is first touched; null if it is not. */
function touchPixels({ shot, heading, from, to }: Stretch, centre: Point, radius: number): number | null {
  const [x, y] = [centre.x - shot.x, centre.y - shot.y];
  const aside = x * heading.y - y * heading.x;
  if (from > to || Math.abs(aside) > radius) return null;
  const along = x * heading.x + y * heading.y;
  const halfChord = Math.sqrt(radius * radius - aside * aside);
  return along + halfChord >= from && along - halfChord <= to ? Math.max(from, along - halfChord) : null;
}

function gatherDrops(world: World, stretch: Stretch): void {
  for (const drop of world.state.drops) {
    if (touchPixels(stretch, drop, world.tables.drops.radius) === null) continue;
    markHit(world.state, stretch.shot.attempt);
    takeDrop(world, drop.id);
  }
}

function strikeZombies(world: World, stretch: Stretch): void {
  const { shot } = stretch;
  const touched = world.state.zombies.flatMap((zombie) => {
    const pixels = touchPixels(stretch, zombie, zombie.radius + world.tables.shots.radius);
    return pixels === null || shot.struck.includes(zombie.id) ? [] : [{ zombie, pixels }];
  });
  for (const { zombie } of touched.sort((a, b) => a.pixels - b.pixels)) {
    if (!isInReach(zombie)) continue;
    strikeZombie(world, shot, zombie);
    if (ricochet(world, shot, zombie) || --shot.hitsLeft === 0) return;
  }
}

function land(world: World, shot: Shot): void {
  const { kind, radians, x, y } = shot;
  if (kind === 'molotov') lightFire(world, shot);
  else if (kind !== 'sentry') world.emit({ type: 'landed', weapon: kind, radians, x, y });
  burstBolt(world, shot, shot);
}

function isOverField({ x, y }: Point): boolean {
  return Math.min(x, y, FIELD.width - x, FIELD.bottom - y) > -MARGIN_PIXELS;
}

/** Returns whether the shot is still flying. */
function fly(world: World, shot: Shot): boolean {
  const { radians, arcPixels } = shot;
  const pixelsLeft = arcPixels > 0 ? arcPixels - shot.flownPixels : Infinity;
  const to = Math.min(shot.speed * seconds(1), pixelsLeft);
  const from = arcPixels > 0 ? Math.max(0, pixelsLeft - world.tables.shots.lowPixels) : 0;
  const stretch = { shot, heading: { x: sin(radians), y: -cos(radians) }, from, to };
  if (shot.attempt !== 0) gatherDrops(world, stretch);
  if (shot.kind !== 'molotov') strikeZombies(world, stretch);
  if (shot.hitsLeft === 0) return false;
  if (shot.radians !== radians) return true;

  shot.x += stretch.heading.x * to;
  shot.y += stretch.heading.y * to;
  shot.flownPixels += to;
  if (arcPixels === 0) return isOverField(shot);
  if (to === pixelsLeft) land(world, shot);
  return to < pixelsLeft;
}

export function flyShots(world: World): void {
  world.state.shots = world.state.shots.filter((shot) => fly(world, shot));
}
