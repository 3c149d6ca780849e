/** The crowd code of the games, used as they use it: bodies are objects, entered afresh each tick. */
import { Crowd } from '../../../src/sim/crowd.ts';
import { count, RADIUS, serveChase, SHOT_RADIUS, side, starts as bodies } from './chase.ts';

const crowd = new Crowd({
  left: 0,
  top: 0,
  width: side,
  height: side,
  cellSize: 2 * RADIUS,
  capacity: count,
});

serveChase({
  move(target) {
    crowd.clear();
    for (const { x, y } of bodies) {
      const dx = target.x - x;
      const dy = target.y - y;
      const gap = Math.sqrt(dx * dx + dy * dy) || 1;
      crowd.add(x + dx / gap, y + dy / gap, RADIUS, gap);
    }
    crowd.separate();
    for (let index = 0; index < count; index++) {
      bodies[index].x = crowd.x[index];
      bodies[index].y = crowd.y[index];
    }
  },
  hits: (x, y) => crowd.within(x, y, SHOT_RADIUS),
  places: () => bodies,
});
