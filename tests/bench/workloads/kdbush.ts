/** Typed arrays and a kdbush index made each tick, in its quickest form: `withinInto`, with nodes of 32. */
import KDBush from 'kdbush';
import { count, RADIUS, serveChase, SHOT_RADIUS, starts } from './chase.ts';

const NODE_SIZE = 32;
const xs = Float64Array.from(starts, ({ x }) => x);
const ys = Float64Array.from(starts, ({ y }) => y);
const found = new Uint32Array(count);
let index;

function part(body: number, other: number) {
  const dx = xs[other] - xs[body];
  const dy = ys[other] - ys[body];
  const gap = Math.sqrt(dx * dx + dy * dy);
  if (gap >= 2 * RADIUS || gap === 0) return;
  const push = (2 * RADIUS - gap) / gap / 2;
  xs[body] -= dx * push;
  ys[body] -= dy * push;
  xs[other] += dx * push;
  ys[other] += dy * push;
}

serveChase({
  move(target) {
    index = new KDBush(count, NODE_SIZE);
    for (let body = 0; body < count; body++) {
      const dx = target.x - xs[body];
      const dy = target.y - ys[body];
      const gap = Math.sqrt(dx * dx + dy * dy) || 1;
      index.add((xs[body] += dx / gap), (ys[body] += dy / gap));
    }
    index.finish();
    for (let body = 0; body < count; body++) {
      const near = index.withinInto(xs[body], ys[body], 2 * RADIUS, found);
      for (let at = 0; at < near; at++) if (found[at] > body) part(body, found[at]);
    }
  },
  hits: (x, y) => index.withinInto(x, y, RADIUS + SHOT_RADIUS, found),
  places: () => Array.from(xs, (x, body) => ({ x, y: ys[body] })),
});
