/** Her own gaze turns her to stone, if it meets the mirror. */
import { distance } from '../../../../sim/maths.ts';
import type { Fixture } from '../../protocol-tour.ts';
import { placeNear } from '../clearings.ts';
import { bearing, inLane } from '../ground.ts';
import { keepOnly, newId, type Arena, type Enemy } from '../state.ts';
import { outwit, type Scene } from './moves.ts';
import { scripted } from './scripted.ts';

/** It leaves the hero room to stand behind it. */
const BEHIND_METRES = 3;

const mirrorOf = ({ state }: Arena): Fixture | undefined =>
  state.fixtures.find(({ kind }) => kind === 'mirror');
const takeAway = ({ state }: Arena): void => keepOnly(state.fixtures, ({ kind }) => kind !== 'mirror');

function baited(world: Arena, boss: Enemy): boolean {
  const mirror = mirrorOf(world);
  const { reachMetres, spread } = world.tables.enemies[boss.kind].attack;
  return (
    boss.action === 'winding-up' && !!mirror && inLane(boss, reachMetres, spread, mirror, mirror.metres / 2)
  );
}

function setMirror({ world, boss }: Scene): void {
  const { metres, awayMetres } = world.tables.stagecraft.mirror;
  const place = placeNear(world, boss, awayMetres, BEHIND_METRES);
  takeAway(world);
  world.state.fixtures.push({
    id: newId(world),
    kind: 'mirror',
    ...place,
    facing: bearing(place, boss),
    metres,
    progress: 0,
  });
}

function watch(scene: Scene): boolean {
  const { world, boss, script } = scene;
  const { nearestMetres, farthestMetres } = world.tables.stagecraft.mirror;
  const mirror = mirrorOf(world);
  if (mirror) mirror.facing = bearing(mirror, boss);
  if (mirror && world.state.tick >= boss.actionUntil && baited(world, boss)) {
    world.emit({ type: 'mirror-struck', x: mirror.x, y: mirror.y });
    takeAway(world);
    outwit(world, boss, script);
    return true;
  }
  const gap = mirror ? distance(mirror, boss) : Infinity;
  if (boss.action === 'walking' && (gap < nearestMetres || gap > farthestMetres)) setMirror(scene);
  return false;
}

export const gorgon = scripted({ baited, watch });
