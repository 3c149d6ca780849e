/** Rapier's 2D rigid bodies, with rotations locked and a velocity set each tick. */
import RAPIER from '@dimforge/rapier2d-compat';
import { RADIUS, serveChase, SHOT_RADIUS, starts, TICKS_PER_SECOND } from './chase.ts';

await RAPIER.init();
const world = new RAPIER.World({ x: 0, y: 0 });
world.lengthUnit = 2 * RADIUS;
world.timestep = 1 / TICKS_PER_SECOND;
const bodies = starts.map(({ x, y }) => {
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations());
  world.createCollider(RAPIER.ColliderDesc.ball(RADIUS), body);
  return body;
});
const shot = new RAPIER.Ball(SHOT_RADIUS);

serveChase({
  move(target) {
    for (const body of bodies) {
      const { x, y } = body.translation();
      const dx = target.x - x;
      const dy = target.y - y;
      const share = TICKS_PER_SECOND / (Math.sqrt(dx * dx + dy * dy) || 1);
      body.setLinvel({ x: dx * share, y: dy * share }, true);
    }
    world.step();
  },
  hits(x, y) {
    let hits = 0;
    world.intersectionsWithShape({ x, y }, 0, shot, () => ++hits > 0);
    return hits;
  },
  places: () => bodies.map((body) => body.translation()),
});
