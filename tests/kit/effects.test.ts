import { beforeEach, describe, expect, test } from 'vitest';
import { approach } from '../../src/kit/easing.ts';
import { Interpolation } from '../../src/kit/interpolation.ts';
import { Jolt } from '../../src/kit/jolt.ts';
import { Particles } from '../../src/kit/particles.ts';
import { changeSettings } from '../../src/kit/settings.ts';

const FRAME = 1 / 60;

beforeEach(() => changeSettings({ reducedMotion: false, shake: true, flashes: true }));

describe('interpolation', () => {
  /** Where a thing that moves 10 a tick is shown, after snapshots at these moments. */
  function shownAfter(...moments: number[]) {
    const motion = new Interpolation();
    let mover = { id: 1, x: 0, y: 0 };
    for (const moment of moments) {
      mover = { id: 1, x: Math.floor(moment) * 10, y: 0 };
      motion.receive({ tick: Math.floor(moment), tickShare: moment % 1 }, [mover]);
    }
    return motion.placeOf(mover).x;
  }

  test('a thing is shown one tick late, however the frames fall', () => {
    expect(shownAfter(4, 5.5)).toBeCloseTo(45);
    expect(shownAfter(4, 5.1, 5.3, 5.5)).toBeCloseTo(45);
    expect(shownAfter(1, 5.5)).toBeCloseTo(45);
  });

  test('a new thing, or one after a jump back in time, is shown where it is', () => {
    expect(shownAfter(5.5)).toBe(50);
    expect(shownAfter(90, 5.5)).toBe(50);
  });

  test('an approach covers the same ground at any frame rate', () => {
    const inTwoFrames = approach(approach(0, 10, 0.2, 0.05), 10, 0.2, 0.05);
    expect(inTwoFrames).toBeCloseTo(approach(0, 10, 0.2, 0.1));
  });
});

describe('jolts', () => {
  test('a hit-stop holds the picture for at most 100 ms, however often it is asked for', () => {
    const jolt = new Jolt();
    let held = 0;
    for (let frame = 0; frame < 24; frame++) {
      jolt.stop(5);
      if (jolt.advance(FRAME) === 0) held += FRAME;
    }
    expect(held).toBeGreaterThan(0.05);
    expect(held).toBeLessThanOrEqual(0.1);
  });

  test('there are never more than three flashes in a second', () => {
    const jolt = new Jolt();
    let flashes = 0;
    for (let frame = 0; frame < 60; frame++) {
      const before = jolt.flashAlpha;
      jolt.flash('#ffffff', 1);
      if (jolt.flashAlpha > before) flashes++;
      jolt.advance(FRAME);
    }
    expect(flashes).toBe(3);
  });

  test.each([
    [{}, { shakes: true, stops: true, flashes: true }],
    [{ shake: false }, { shakes: false, stops: true, flashes: true }],
    [{ flashes: false }, { shakes: true, stops: true, flashes: false }],
    [{ reducedMotion: true }, { shakes: false, stops: false, flashes: true }],
  ])('the settings %o allow %o', (change, allowed) => {
    changeSettings(change);
    const jolt = new Jolt();
    jolt.shake(1);
    jolt.stop(0.1);
    jolt.flash('#ffffff', 1);
    const stops = jolt.advance(FRAME) === 0;
    expect({ shakes: jolt.offset.x !== 0, stops, flashes: jolt.flashAlpha > 0 }).toEqual(allowed);
  });
});

describe('particles', () => {
  const chip = { look: 'chip', seconds: [1, 1], size: [1, 1], lift: [50, 100], gravity: 900 } as const;
  const origin = { x: 0, y: 0 };

  test('they never sink below the ground, and are gone when their time is up', () => {
    const particles = new Particles(50);
    particles.burst(chip, origin, 20);
    for (let frame = 0; frame < 59; frame++) {
      particles.advance(FRAME);
      expect(particles.live.filter(({ height }) => height >= 0)).toHaveLength(20);
    }
    particles.advance(2 * FRAME);
    expect(particles.live).toEqual([]);
  });

  test('past the limit, the oldest make way', () => {
    const particles = new Particles(3);
    particles.burst(chip, origin, 3);
    particles.burst({ ...chip, look: 'spark' }, origin, 2);
    expect(particles.live.map(({ spray }) => spray.look)).toEqual(['chip', 'spark', 'spark']);
  });

  test('reduced motion thins a burst', () => {
    changeSettings({ reducedMotion: true });
    const particles = new Particles(50);
    particles.burst(chip, origin, 20);
    expect(particles.live.length).toBeGreaterThan(0);
    expect(particles.live.length).toBeLessThan(10);
  });
});
