/** The crowd workload: circles chase a moving target and are pushed apart, and shots are tested against them. */
import { seedRandom, uniform } from '../../../src/sim/random.ts';
import { serve } from './serve.ts';

export const RADIUS = 8;
export const SHOT_RADIUS = 4;
export const TICKS_PER_SECOND = 60;
const SHOTS = 200;
const COVERED_SHARE = 0.25;
const ORBIT = { radius: 100, radiansPerSecond: 0.3 };
const GOLDEN_ANGLE = 2.399963;

export const count = Number(process.argv[2]);
export const side = Math.sqrt((count * Math.PI * RADIUS ** 2) / COVERED_SHARE);

const random = seedRandom(1);
export const starts = Array.from({ length: count }, () => ({
  x: uniform(random, 0, side),
  y: uniform(random, 0, side),
}));

type Place = (typeof starts)[number];

interface Route {
  /** Moves every circle one pixel toward the target, and parts those that overlap. */
  move(target: Place): void;
  /** How many circles a shot at this place touches. */
  hits(x: number, y: number): number;
  places(): Place[];
}

function meanOverlap(places: Place[]) {
  const sorted = places.toSorted((a, b) => a.x - b.x);
  let [total, pairs] = [0, 0];
  for (const [index, { x, y }] of sorted.entries()) {
    for (let other = index + 1; other < count && sorted[other].x - x < 2 * RADIUS; other++) {
      const depth = 2 * RADIUS - Math.hypot(sorted[other].x - x, sorted[other].y - y);
      if (depth <= 0) continue;
      total += depth;
      pairs++;
    }
  }
  return total / pairs;
}

const SHOT_WAYS = Array.from({ length: SHOTS }, (_, shot) => ({
  x: Math.cos(GOLDEN_ANGLE * shot),
  y: Math.sin(GOLDEN_ANGLE * shot),
}));

export function serveChase(route: Route) {
  let tick = 0;
  let hits = 0;
  function step() {
    const radians = (ORBIT.radiansPerSecond * tick) / TICKS_PER_SECOND;
    const x = side / 2 + ORBIT.radius * Math.cos(radians);
    const y = side / 2 + ORBIT.radius * Math.sin(radians);
    route.move({ x, y });
    for (let shot = 0; shot < SHOTS; shot++) {
      const pixels = 5 * ((tick + shot) % 60);
      hits += route.hits(x + pixels * SHOT_WAYS[shot].x, y + pixels * SHOT_WAYS[shot].y);
    }
    tick++;
  }
  serve({
    play(ticks) {
      for (const end = tick + ticks; tick < end;) step();
    },
    overlap: () => meanOverlap(route.places()),
    hitsATick: () => hits / tick,
  });
}
