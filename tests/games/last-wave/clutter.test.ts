/** What keeps a busy picture readable: pickups are merged, and damage numbers are summed and capped. */
import { describe, expect, test } from 'vitest';
import { Heaps, type Heap } from '../../../src/games/last-wave/screen/field/heaps.ts';
import { Tallies, type Tally } from '../../../src/games/last-wave/screen/field/tallies.ts';
import { dice } from '../../../src/kit/canvas/dice.ts';

const total = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0);

function closest(places: { x: number; y: number }[]) {
  const gaps = places.flatMap((one, index) =>
    places.slice(index + 1).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
  );
  return Math.min(...gaps);
}

describe('gems', () => {
  function heaped(gems: { x: number; z: number; worth: number; flying?: boolean }[], heaps = new Heaps()) {
    gems.forEach(({ x, z, worth, flying = false }, id) => heaps.add(id, { x, z, age: 1 }, worth, flying));
    const drawn: Heap[] = [];
    heaps.drain((heap) => drawn.push({ ...heap }));
    return drawn;
  }

  const FIRST = { x: 0, z: 0, worth: 1 };

  test('that lie together are one, where the first lies, and one that lies apart stays alone', () => {
    expect(heaped([FIRST, { x: 5, z: 0, worth: 2 }, { x: -0.5, z: 0.5, worth: 4 }])).toMatchObject([
      { id: 0, x: 0, z: 0, worth: 5 },
      { id: 1, x: 5, z: 0, worth: 2 },
    ]);
  });

  test('that fly together are one, and do not swell those that they pass', () => {
    const flying = [0.2, 0.4].map((x) => ({ x, z: 0, worth: 3, flying: true }));
    expect(heaped([FIRST, ...flying])).toMatchObject([
      { worth: 1, flying: false },
      { worth: 6, flying: true },
    ]);
  });

  test('by the hundred are a few heaps, each clear of the next, with all of their worth', () => {
    const roll = dice(7);
    const gems = Array.from({ length: 400 }, (_, id) => ({
      x: roll(0, 8),
      z: roll(0, 8),
      worth: 1 + (id % 3),
    }));
    const drawn = heaped(gems);
    expect(drawn.length).toBeLessThan(40);
    expect(closest(drawn.map(({ x, z }) => ({ x, y: z })))).toBeGreaterThan(1);
    expect(total(drawn.map(({ worth }) => worth))).toBe(total(gems.map(({ worth }) => worth)));
  });

  test('of the last frame are forgotten', () => {
    const heaps = new Heaps();
    heaped([FIRST, { x: 5, z: 0, worth: 2 }], heaps);
    expect(heaped([FIRST], heaps)).toMatchObject([FIRST]);
  });
});

describe('damage numbers', () => {
  function board() {
    const tallies = new Tallies();
    return {
      hit(id: number, x: number, damage: number, more = {}) {
        tallies.add({ id, x, y: 0, damage, critical: false, blocked: false, ...more }, 2);
      },
      frame(seconds = 0.1) {
        const shown: Tally[] = [];
        tallies.advance(seconds, (tally) => shown.push({ ...tally }));
        return shown;
      },
    };
  }

  const figuresOf = (shown: Tally[]) => shown.map(({ figures }) => figures);

  test('on one enemy add up before they are rounded, however far it is knocked', () => {
    const { hit, frame } = board();
    hit(1, 0, 10.4);
    expect(figuresOf(frame())).toEqual(['10']);
    hit(1, 6, 10.4);
    expect(figuresOf(frame())).toEqual(['21']);
  });

  test('on one spot add up, and those elsewhere stand alone', () => {
    const { hit, frame } = board();
    hit(1, 0, 5);
    hit(2, 1, 7);
    hit(3, 9, 3);
    expect(figuresOf(frame())).toEqual(['12', '3']);
  });

  test('are critical if any hit was, and blocked only if all were', () => {
    const { hit, frame } = board();
    hit(1, 0, 1, { blocked: true });
    expect(frame()).toMatchObject([{ figures: '1', blocked: true }]);
    hit(1, 0, 8, { critical: true });
    hit(1, 0, 1, { blocked: true });
    expect(frame()).toMatchObject([{ figures: '10!', blocked: false }]);
  });

  test('are never more than ten, and the largest are those that show', () => {
    const { hit, frame } = board();
    for (let id = 0; id < 200; id++) hit(id, id * 5, 1 + ((id * 37) % 200));
    const damages = frame().map(({ damage }) => damage);
    expect(damages.sort((a, b) => a - b)).toEqual([191, 192, 193, 194, 195, 196, 197, 198, 199, 200]);
  });

  test('start again under blows that never stop, one at a time, and go once the blows do', () => {
    const { hit, frame } = board();
    const frames = Array.from({ length: 50 }, () => (hit(1, 0, 1), frame()));
    expect(frames.every((shown) => shown.length === 1)).toBe(true);
    const most = Math.max(...frames.map(([{ damage }]) => damage));
    expect(most).toBeGreaterThan(9);
    expect(most).toBeLessThan(15);
    frame(1);
    expect(frame()).toEqual([]);
  });
});
