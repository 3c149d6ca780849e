import { describe, expect, test } from 'vitest';
import { Crowd } from '../../src/sim/crowd.ts';
import { seedRandom, uniform } from '../../src/sim/random.ts';

const plan = { left: -20, top: -20, width: 40, height: 40, cellSize: 1, capacity: 2000 };

function separated(bodies, changes = {}) {
  const crowd = new Crowd({ ...plan, ...changes });
  for (const { x, y, radius = 0.5, toGo = 0, give = 1 } of bodies) crowd.add(x, y, radius, toGo, give);
  crowd.separate();
  return crowd;
}

const gap = (crowd, a, b) => Math.hypot(crowd.x[a] - crowd.x[b], crowd.y[a] - crowd.y[b]);
const found = (crowd, count) => [...crowd.found.slice(0, count)].sort((a, b) => a - b);

describe('separation', () => {
  test('the body farther from its target takes 80% of the push', () => {
    const crowd = separated([
      { x: 0, y: 0, toGo: 1 },
      { x: 0.5, y: 0, toGo: 2 },
    ]);
    expect(crowd.x[0]).toBeCloseTo(-0.1);
    expect(crowd.x[1]).toBeCloseTo(0.9);
  });

  test('a body with no give stands its ground, even at the rear', () => {
    const crowd = separated([
      { x: 0, y: 0, toGo: 9, give: 0 },
      { x: 0.5, y: 0 },
    ]);
    expect([crowd.x[0], crowd.x[1]]).toEqual([0, 1]);
  });

  test('bodies on the very same spot part, and two walls stay put', () => {
    const spot = { x: 3, y: 3 };
    expect(gap(separated([spot, spot]), 0, 1)).toBeCloseTo(1);
    const wall = { ...spot, give: 0 };
    expect(gap(separated([wall, wall]), 0, 1)).toBe(0);
  });

  test('any two overlapping bodies end just touching, whatever their sizes, on the grid or off it', () => {
    const random = seedRandom(1);
    const sizes = [0.2, 0.5, 0.7, 1.4, 3];
    for (let trial = 0; trial < 2000; trial++) {
      const a = { x: uniform(random, -24, 24), y: uniform(random, -24, 24), radius: sizes[trial % 5] };
      const radius = sizes[Math.floor(trial / 5) % 5];
      const apart = uniform(random, 0.5, 0.99) * (a.radius + radius);
      const way = uniform(random, 0, 7);
      const b = { x: a.x + Math.cos(way) * apart, y: a.y + Math.sin(way) * apart, radius };
      expect(gap(separated([a, b], { capacity: 2 }), 0, 1)).toBeCloseTo(a.radius + radius);
    }
  });

  test('crowds that press on two targets of a long map do not collapse', () => {
    const random = seedRandom(2);
    const crowd = new Crowd({ left: 0, top: 0, width: 22, height: 320, cellSize: 1, capacity: 600 });
    const bodies = Array.from({ length: 600 }, (_, index) => {
      const targetY = index % 2 === 0 ? 40 : 280;
      return { x: uniform(random, 0, 22), y: targetY + uniform(random, -20, 20), targetY };
    });
    for (let tick = 0; tick < 500; tick++) {
      crowd.clear();
      for (const { x, y, targetY } of bodies) {
        const toGo = Math.hypot(11 - x, targetY - y);
        crowd.add(x + (11 - x) / toGo / 16, y + (targetY - y) / toGo / 16, 0.5, toGo);
      }
      crowd.separate();
      bodies.forEach((body, index) => Object.assign(body, { x: crowd.x[index], y: crowd.y[index] }));
    }
    const depths = bodies.flatMap((_, a) =>
      Array.from({ length: a }, (_, b) => 1 - gap(crowd, a, b)).filter((depth) => depth > 0),
    );
    expect(depths.length).toBeGreaterThan(300);
    // An eighth of a body's width.
    expect(depths.reduce((sum, depth) => sum + depth) / depths.length).toBeLessThan(0.125);
  });

  test('a full crowd says so', () => {
    expect(() =>
      separated(
        [
          { x: 0, y: 0 },
          { x: 1, y: 1 },
        ],
        { capacity: 1 },
      ),
    ).toThrow('A crowd of 1 is full');
  });
});

describe('searches agree with testing every body, after the pushes', () => {
  const random = seedRandom(3);
  const anywhere = () => ({ x: uniform(random, -23, 23), y: uniform(random, -23, 23) });
  const bodies = Array.from({ length: 1500 }, (_, index) => ({
    ...anywhere(),
    radius: index % 100 ? 0.4 : 1.5,
  }));
  const crowd = separated(bodies);
  const touching = (radius, gapTo) =>
    [...bodies.keys()].filter((body) => gapTo(crowd.x[body], crowd.y[body]) <= radius + bodies[body].radius);

  test('within a circle', () => {
    for (let trial = 0; trial < 200; trial++) {
      const { x, y } = anywhere();
      const radius = uniform(random, 0, 6);
      const expected = touching(radius, (bx, by) => Math.hypot(bx - x, by - y));
      expect(found(crowd, crowd.within(x, y, radius))).toEqual(expected);
    }
  });

  test('along a path', () => {
    for (let trial = 0; trial < 200; trial++) {
      const { x, y } = anywhere();
      const [dx, dy] = [uniform(random, -5, 5), uniform(random, -5, 5)];
      const expected = touching(0.3, (bx, by) => {
        const share = Math.max(0, Math.min(1, ((bx - x) * dx + (by - y) * dy) / (dx * dx + dy * dy)));
        return Math.hypot(bx - x - dx * share, by - y - dy * share);
      });
      expect(found(crowd, crowd.along(x, y, dx, dy, 0.3))).toEqual(expected);
    }
  });
});
