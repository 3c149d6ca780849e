import { describe, expect, test } from 'vitest';
import { Batch, square } from '../../src/kit/three/batch.ts';
import { TiltedCamera } from '../../src/kit/three/camera.ts';
import { figureMaterial } from '../../src/kit/three/figures.ts';
import { Horde } from '../../src/kit/three/horde.ts';
import { Lighting } from '../../src/kit/three/lighting.ts';
import { Lookout } from '../../src/kit/three/lookout.ts';
import { modelOf } from '../../src/kit/three/model.ts';
import { pixelRatioFor, QualityDial } from '../../src/kit/three/quality.ts';
import { Recycler } from '../../src/kit/three/recycler.ts';
import { filled, rosette, sphere, swept } from '../../src/kit/three/solids.ts';
import { Tracks } from '../../src/kit/three/tracks.ts';
import { cross, dot, minus, pointsOf } from '../../src/kit/three/vector.ts';

function run(dial: QualityDial, framesPerSecond: number, seconds: number) {
  for (let frame = 0; frame < framesPerSecond * seconds; frame++) dial.note(1 / framesPerSecond);
  return dial.quality;
}

describe('quality', () => {
  const best = new QualityDial().quality;

  test('the pixel ratio is capped at 2, and lower on a huge screen', () => {
    expect(pixelRatioFor(best, 3, 390, 844)).toBe(2);
    expect(pixelRatioFor(best, 1, 390, 844)).toBe(1);
    expect(pixelRatioFor(best, 2, 2560, 1440)).toBeLessThan(1.1);
  });

  test('a phone that stutters soon gets fewer pixels, figures, onlookers and glows', () => {
    const slow = run(new QualityDial(), 20, 4);
    expect(pixelRatioFor(slow, 3, 390, 844)).toBe(1);
    expect(slow.solidFigures).toBeLessThan(best.solidFigures / 2);
    expect(slow.ornament).toBeLessThan(1);
    expect(slow.glows).toBe(false);
  });

  test('one long stall changes nothing', () => {
    const dial = new QualityDial();
    run(dial, 60, 0.5);
    dial.note(2);
    expect(run(dial, 60, 1)).toBe(best);
  });

  test('detail comes back after a smooth while, but not at once', () => {
    const dial = new QualityDial();
    const lowered = run(dial, 35, 1.1);
    expect(lowered).not.toBe(best);
    expect(run(dial, 60, 3)).toBe(lowered);
    expect(run(dial, 60, 10)).toBe(best);
  });

  test('a display that is held at 30 frames a second is not left blurred', () => {
    expect(run(new QualityDial(), 30, 10).mostPixelRatio).toBeGreaterThan(1.5);
  });
});

describe('tracks', () => {
  test('an entity glides between ticks, and jumps when it is moved far', () => {
    const tracks = new Tracks(30);
    const at = (tick: number, share: number, x: number) => {
      tracks.begin(tick, share, 1 / 60);
      return tracks.follow(7, x, 0, 0).x;
    };
    expect([at(1, 0, 1), at(2, 0, 2), at(2, 0.5, 2), at(3, 0.25, 3), at(4, 0, 50)]).toEqual([
      1, 1, 1.5, 2.25, 50,
    ]);
  });

  test('a stream of short-lived entities uses the same few objects', () => {
    const tracks = new Tracks(30);
    const made = new Set();
    for (let tick = 0; tick < 3000; tick++) {
      tracks.begin(tick, 0, 1 / 30);
      made.add(tracks.follow(tick, 0, 0, 0));
    }
    expect(made.size).toBeLessThan(40);
  });
});

test('a full recycler gives up its oldest thing, and makes no new one', () => {
  let made = 0;
  const recycler = new Recycler(3, () => ({ age: 0, life: 0, name: made++ }));
  const names = [1, 2, 3, 4].map(() => recycler.start(1).name);
  expect(names).toEqual([0, 1, 2, 0]);
});

test('the nearest of a horde are solid, as is an urgent one, and all the rest are cut-outs', () => {
  const model = modelOf((m) => m.ball('#ff0000', [0, 1, 0], 1));
  const [kinds, lighting] = [['near', 'far', 'urgent'], new Lighting()] as const;
  const horde = new Horde(kinds, figureMaterial(lighting), lighting, 0.9);
  for (const kind of kinds) horde.setModel(kind, model);
  for (let copy = 0; copy < 100; copy++) horde.add('far', 10, copy / 10);
  for (let copy = 0; copy < 9; copy++) horde.add('near', 4, copy / 10);
  horde.add('urgent', 12, 0, true);
  horde.muster({ setRenderTarget() {}, getClearColor() {}, setClearColor() {}, render() {} } as never, 10);
  const copies = (batch: Batch) => (batch.commit(), batch.mesh.geometry.instanceCount);
  expect(horde.batches.map(copies)).toEqual([9, 0, 1, 100]);
});

test('the camera sees what lies on the screen, and finds the ground under a pixel', () => {
  const camera = new TiltedCamera({ pitchDegrees: 50, fieldDegrees: 30 });
  camera.resize(390, 844);
  camera.aim(3, -2, 14);
  expect(camera.toScreen(10, 0, -2).x).toBeCloseTo(390);
  const seesPixel = (x: number, y: number) => {
    const ground = camera.toGround({ x, y });
    return camera.sees(ground.x, 0, ground.y, 0);
  };
  expect([seesPixel(2, 2), seesPixel(388, 842)]).toEqual([true, true]);
  expect([seesPixel(-2, 400), seesPixel(200, -2), seesPixel(200, 846)]).toEqual([false, false, false]);
});

test('until a lookout has moved, nothing comes into view that it did not see', () => {
  const camera = new TiltedCamera({ pitchDegrees: 50, fieldDegrees: 31 });
  const lookout = new Lookout(camera);
  const spots = Array.from({ length: 6400 }, (_, spot) => [(spot % 80) - 40, Math.floor(spot / 80) - 40]);
  let [seen, looks] = [new Set(), 0];
  for (let frame = 0; frame < 100; frame++) {
    if (frame < 50) camera.resize(390, 844);
    else camera.resize(844, 390);
    camera.aim(Math.sin(frame / 20) * 3, frame / 10, 14 + frame / 100);
    if (lookout.hasMoved()) {
      seen = new Set(spots.filter(([x, z]) => lookout.sees(x, 1, z, 0.5)));
      looks++;
    }
    expect(spots.filter((spot) => camera.sees(spot[0], 1, spot[1], 0.5) && !seen.has(spot))).toEqual([]);
  }
  expect(looks).toBeLessThan(40);
});

test('a batch that repeats keeps its rows and sends nothing, and one left empty is hidden', () => {
  const batch = new Batch(square(), { columns: ['place'], order: 0, material: {} });
  const frame = (write: () => void) => {
    write();
    batch.commit();
    const { geometry, visible } = batch.mesh;
    return { copies: geometry.instanceCount, visible, sent: geometry.attributes.place.data.version };
  };
  const first = frame(() => batch.put(1, 2, 3, 4));
  expect(first).toMatchObject({ copies: 1, visible: true });
  expect(frame(() => batch.repeat())).toEqual(first);
  expect(frame(() => {})).toMatchObject({ copies: 0, visible: false });
});

test('solids face outward, and a star is filled exactly', () => {
  const normalOf = ([a, b, c]: ReturnType<typeof filled>[number]) => cross(minus(b, a), minus(c, a));
  for (const face of [...sphere(6, 4), ...swept(pointsOf('0 0 -1, 0 0 1'), [1, 1], 5)]) {
    expect(dot(normalOf(face), face[0])).toBeGreaterThan(-1e-9);
  }
  const area = filled(rosette(8, 0.5)).reduce((sum, face) => sum + Math.abs(normalOf(face)[2]) / 2, 0);
  expect(area).toBeCloseTo(Math.SQRT2);
});
