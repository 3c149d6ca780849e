/** The valleys that seeds build: how they differ, and that heroes and enemies get through each. */
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { PORTAL_IDS } from '../../../src/games/northbound/content/map.ts';
import { STRETCH_IDS } from '../../../src/games/northbound/content/stretches.ts';
import { tables, ZONE_IDS } from '../../../src/games/northbound/content/tables.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { BODY_METRES } from '../../../src/games/northbound/protocol-fit.ts';
import { keepClear, layoutOf, walk, type Layout } from '../../../src/games/northbound/protocol-map.ts';
import { isClear, roomAt } from '../../../src/games/northbound/protocol-obstacles.ts';
import { valleyOf, valleySchema } from '../../../src/games/northbound/protocol-valley.ts';
import { metresTo, waySouth, wayTo } from '../../../src/games/northbound/protocol-ways.ts';
import { steer } from '../../../src/games/northbound/protocol.ts';
import type { JsonObject } from '../../../src/sim/game.ts';
import { distance, type Point } from '../../../src/sim/maths.ts';
import { seedRandom, uniform, type Random } from '../../../src/sim/random.ts';

const TICK_SECONDS = 0.05;
const RADII = Object.values(tables.enemies).map(({ radiusMetres }) => radiusMetres);
const [SMALLEST, LARGEST] = [Math.min(...RADII), Math.max(...RADII)];

const seedsFrom = (first: number, count: number) => Array.from({ length: count }, (_, step) => first + step);
const layouts = seedsFrom(1, 30).map((seed) => ({ seed, layout: layoutOf(tables, valleyOf(seed)) }));

/** Each stretch in each zone that can hold it, both ways round. Stretches share no ground, so these make up every valley. */
const placings = new Map(
  seedsFrom(1, 400).flatMap((seed) => {
    const layout = layoutOf(tables, valleyOf(seed));
    return layout.stretches.map((stretch) => {
      const name = `${stretch.id}${stretch.mirrored ? ', mirrored,' : ''} in ${stretch.zone}`;
      return [name, { name, layout, stretch }] as const;
    });
  }),
);

type Step = (from: Point, toward: Point) => Point;

const heroStep =
  (layout: Layout): Step =>
  (from, toward) => {
    const away = distance(from, toward) || 1;
    const stick = steer((toward.x - from.x) / away, (toward.y - from.y) / away);
    return walk(tables, layout, from, { stick, fighting: false }, TICK_SECONDS);
  };

const enemyStep =
  (layout: Layout, radius: number): Step =>
  (from, toward) => {
    const share = Math.min(1, 0.25 / distance(from, toward));
    const to = { x: from.x + (toward.x - from.x) * share, y: from.y + (toward.y - from.y) * share };
    keepClear(layout, to, radius);
    return to;
  };

/** Every place on the way to within `metres` of `to`. It fails a walk that takes much longer than was reckoned. */
function trek(layout: Layout, step: Step, from: Point, to: Point, metres: number): Point[] {
  const mostSteps = (metresTo(layout, from, to) * 1.15 + 6) / 0.25;
  const trail = [from];
  for (let at = from; distance(at, to) > metres; trail.push(at)) {
    at = step(at, wayTo(layout, at, to));
    if (trail.length > mostSteps) throw new Error(`stuck: ${JSON.stringify({ from, at, to })}`);
  }
  return trail;
}

function anywhere(layout: Layout, random: Random, edges: { south: number; north: number }, radius: number) {
  for (;;) {
    const x = uniform(random, radius - layout.halfWidth, layout.halfWidth - radius);
    const at = { x, y: uniform(random, edges.north + radius, edges.south) };
    const free = layout.solids.every((solid) => distance(solid, at) > solid.radius + radius);
    if (free && roomAt(layout.obstacles, at) >= radius) return at;
  }
}

describe('the seed', () => {
  test('builds a valley with six different stretches, which can be stored', () => {
    for (const seed of [0, ...seedsFrom(2 ** 32 - 50, 50), ...seedsFrom(1, 50)]) {
      const valley = valleyOf(seed);
      expect(new Set(valley.map(({ id }) => id)).size).toBe(6);
      expect(v.parse(valleySchema, valley)).toEqual(valleyOf(seed));
    }
  });

  test('cannot be bypassed with a valley that is short or has a portal for a crystal', () => {
    expect(v.is(valleySchema, valleyOf(1).slice(1))).toBe(false);
    expect(v.is(valleySchema, valleyOf(1).toReversed())).toBe(false);
  });

  test.each([1, 31, 123_456_789])(
    'gives 30 valleys from %i that use all 14 stretches, and differ in half',
    (first) => {
      const valleys = seedsFrom(first, 30).map((seed) => valleyOf(seed).map(({ id }) => id));
      expect(new Set(valleys.flat()).size).toBe(14);
      const differences = valleys.flatMap((one, place) =>
        valleys.slice(place + 1).map((other) => one.filter((id, plot) => id !== other[plot]).length),
      );
      expect(Math.min(...differences)).toBeGreaterThanOrEqual(3);
    },
  );
});

describe('every stretch, wherever it lies', () => {
  test('is among those tried here', () => {
    expect(new Set([...placings.values()].map(({ stretch }) => stretch.id))).toEqual(new Set(STRETCH_IDS));
    expect(placings.size).toBe((6 * 3 + 5 * 2 + 3) * 2);
  });

  test('has open ends, a clear road, and room at its sites and its pass', () => {
    for (const { name, layout, stretch } of placings.values()) {
      const { obstacles, south, north, road, zone } = stretch;
      for (const y of zone === 'p3' ? [south] : [south, north])
        expect(isClear(obstacles, { x: -11, y }, { x: 11, y }, 2), name).toBe(true);
      const line = [{ x: 0, y: south }, ...road];
      for (const [place, to] of road.entries())
        expect(isClear(obstacles, line[place], to, 1), name).toBe(true);
      for (const site of layout.all.filter((site) => site.zone === zone)) {
        expect(roomAt(obstacles, site) - site.radius, `${site.id} of ${name}`).toBeGreaterThan(LARGEST * 2);
        expect(distance(site, layout.passes[zone]), `${site.id} of ${name}`).toBeGreaterThan(7);
      }
      expect(roomAt(obstacles, layout.passes[zone]), name).toBeGreaterThan(2.5);
    }
  });

  test('can be walked between any two places, by a hero and by the smallest and largest enemy', () => {
    const random = seedRandom(7);
    for (const { name, layout, stretch } of placings.values()) {
      for (const radius of [tables.hero.radiusMetres, SMALLEST, LARGEST]) {
        const step = radius === tables.hero.radiusMetres ? heroStep(layout) : enemyStep(layout, radius);
        for (let trial = 0; trial < 5; trial++) {
          const [from, to] = [0, 1].map(() => anywhere(layout, random, stretch, radius));
          expect(() => trek(layout, step, from, to, 1), `${radius} m in ${name}`).not.toThrow();
        }
      }
    }
  });

  test('keeps out a hero who pushes into it from any side', () => {
    const random = seedRandom(8);
    for (const { name, layout, stretch } of placings.values()) {
      const step = heroStep(layout);
      let least = Infinity;
      for (const { from, to } of stretch.obstacles) {
        let at = anywhere(layout, random, stretch, 0.5);
        for (let tick = 0; tick < 200; tick++) {
          at = step(at, tick < 140 ? from : to);
          least = Math.min(least, roomAt(stretch.obstacles, at));
        }
      }
      expect(least, name).toBeGreaterThan(0.4);
      expect(least, name).toBeLessThan(0.51);
    }
  });

  test('that holds P1, P2 or a rich crystal has a way by that wakes no guard', () => {
    for (const { name, layout, stretch } of placings.values()) {
      const [site] = [...stretch.sites.keys()].map((id) => layout.sites[id]);
      if (site.id === 'p3' || (site.kind === 'crystal' && site.richness <= 1)) continue;
      const stops = [{ x: 0, y: stretch.south }, ...stretch.byway, { x: 0, y: stretch.north }];
      const trail = stops
        .slice(1)
        .flatMap((to, place) => trek(layout, heroStep(layout), stops[place], to, 0.5));
      expect(Math.min(...trail.map((at) => distance(at, site))), name).toBeGreaterThan(11);
    }
  });
});

describe('every valley', () => {
  test('has three enemy portals in order, and a hero can walk from the core to each site and back', () => {
    for (const { seed, layout } of layouts) {
      const places = PORTAL_IDS.map((id) => layout.sites[id].y);
      expect(places).toEqual(places.toSorted((a, b) => b - a));
      let at: Point = { x: 0, y: -15 };
      for (const site of [...layout.all.toSorted((a, b) => b.y - a.y), layout.sites.core]) {
        at = trek(layout, heroStep(layout), at, site, site.radius + 1).at(-1) ?? at;
        expect(distance(at, site), `${site.id} of seed ${seed}`).toBeLessThan(tables.building.reachMetres);
      }
    }
  });

  test('lets the largest enemy march from P3 to the base in any lane, by at most a third more than straight', () => {
    for (const { seed, layout } of layouts) {
      const step = enemyStep(layout, LARGEST);
      const lane = (((seed * 7) % 21) - 10) * 1.01;
      let at: Point = layout.sites.p3;
      for (let left = (260 * 4) / 3; left > 0 && at.y < -42; left -= 0.25)
        at = step(at, waySouth(layout, at, lane));
      expect(at.y, `seed ${seed}`).toBeGreaterThanOrEqual(-42);
    }
  });

  test('lets the largest raider get from each side pass to the sites of its zone, as the march does', () => {
    for (const layout of [layoutOf(tables), ...layouts.map(({ layout }) => layout)]) {
      for (const site of layout.all) {
        const pass = layout.passes[site.zone];
        expect(pass.x * pass.side).toBeGreaterThan(9);
        const trail = trek(layout, enemyStep(layout, LARGEST), pass, site, site.radius + 1.5);
        expect(trail.length * 0.25).toBeLessThan(40);
      }
      expect(Object.keys(layout.passes)).toEqual(ZONE_IDS);
    }
  });
});

test('in the march every way is straight', () => {
  const layout = layoutOf(tables);
  expect(wayTo(layout, layout.sites.p3, layout.sites.c1)).toBe(layout.sites.c1);
  expect(waySouth(layout, { x: 3, y: -100 }, -2)).toEqual({ x: -2, y: -92 });
});

describe('a tuning', () => {
  const start = (mode: string, tuning: JsonObject) => Run.start(game, { mode, tuning }, 1);

  test.each([
    [{ map: { widthMetres: 17 } }, 'map.widthMetres', '22'],
    [{ map: { lengthMetres: 310 } }, 'map.lengthMetres', '316'],
    [{ zones: { risky: { fromMetres: 100 } } }, 'zones.risky.fromMetres', '134'],
    [{ hero: { radiusMetres: 2 } }, 'hero.radiusMetres', '0.95'],
    [{ enemies: { tank: { radiusMetres: 2 } } }, 'enemies.tank.radiusMetres', '0.95'],
    [{ enemies: { fast: { radiusMetres: 0.1 } } }, 'enemies.fast.radiusMetres', '0.4'],
    [{ footprints: { slot: { radiusMetres: 4 } } }, 'footprints.slot.radiusMetres', '1'],
  ])('that could shut a gap is refused for an Expedition, but not the march: %j', (tuning, path, limit) => {
    const reason = expect.objectContaining({ code: 'shutsTheWay', path, limit });
    expect(() => start('expedition', tuning)).toThrow(expect.objectContaining({ reason }));
    expect(start('march', tuning).outcome).toBe('running');
  });

  test.each([26, 40, 100])('that widens the valley to %i m leaves every site in reach', (widthMetres) => {
    for (const seed of seedsFrom(1, 6)) {
      const layout = layoutOf({ ...tables, map: { ...tables.map, widthMetres } }, valleyOf(seed));
      for (const radius of Object.values(BODY_METRES)) {
        let at: Point = { x: 0, y: -15 };
        for (const site of layout.all.toSorted((a, b) => b.y - a.y)) {
          at = trek(layout, enemyStep(layout, radius), at, site, site.radius + 1.5).at(-1) ?? at;
          expect(distance(at, site)).toBeLessThan(tables.building.reachMetres);
        }
      }
    }
  });
});
