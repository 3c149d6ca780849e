import { describe, expect, test } from 'vitest';
import type { View } from '../../../src/games/last-wave/protocol.ts';
import { DamageNumbers } from '../../../src/games/last-wave/screen/field/damage-numbers.ts';
import { Framing, LENS } from '../../../src/games/last-wave/screen/field/framing.ts';
import { TiltedCamera } from '../../../src/kit/three/camera.ts';
import { Scene } from './rules/scene.ts';

function metresPerPixel(changes: Partial<View>) {
  const camera = new TiltedCamera(LENS);
  camera.resize(390, 844);
  new Framing(camera, 20).follow({ ...new Scene().view, ...changes }, { x: 0, z: 0 }, { x: 0, y: 0 }, 0);
  return camera.metresPerPixel;
}

test.each([
  [360, 640],
  [390, 844],
  [844, 390],
])('on a screen of %i by %i the king shows from 11 m away, on any side', (width, height) => {
  const { view } = new Scene();
  for (let radians = 0; radians < 6; radians += Math.PI / 4) {
    const king = { x: Math.cos(radians) * 11, y: Math.sin(radians) * 11 } as NonNullable<View['king']>;
    const camera = new TiltedCamera(LENS);
    camera.resize(width, height);
    new Framing(camera, 20).follow({ ...view, king, waveSeconds: 10 }, { x: 0, z: 0 }, { x: 0, y: 0 }, 0);
    expect(camera.sees(king.x, 1, king.y, 0), `at ${radians} radians`).toBe(true);
  }
});

test.each([
  { wave: 1, waveId: 'roar' },
  { wave: 8, waveId: 'king' },
] as const)('the camera opens wide on wave $wave, and does not leap back as it ends', (wave) => {
  const settled = metresPerPixel({ ...wave, phase: 'wave', waveSeconds: 10 });
  expect(metresPerPixel({ ...wave, phase: 'wave', waveSeconds: 0 })).toBeGreaterThan(settled * 1.5);
  expect(metresPerPixel({ ...wave, phase: 'sweep', waveSeconds: 0 })).toBe(settled);
});

/** The camera of a Tour with the hero in the middle, and `changes` to its view. */
function tourCamera(width: number, height: number, changes: Partial<View>, demand = null) {
  const { view } = new Scene({ mode: 'tour', arena: 'flood' });
  const shown = { ...view, hero: { ...view.hero, x: 0, y: 0 }, tour: { ...view.tour, demand }, ...changes };
  const camera = new TiltedCamera(LENS);
  camera.resize(width, height);
  new Framing(camera, 20).follow({ ...shown, waveSeconds: 10 }, { x: 0, z: 0 }, { x: 0, y: 0 }, 0);
  return camera;
}

describe.each([
  [360, 640],
  [390, 844],
  [844, 390],
])('on the Tour, on a screen of %i by %i', (width, height) => {
  const around = (metres: number) =>
    Array.from({ length: 8 }, (_, eighth) => ({
      x: Math.cos((eighth * Math.PI) / 4) * metres,
      y: Math.sin((eighth * Math.PI) / 4) * metres,
    }));

  test('the colossus shows from head to foot from 9 m away, and so does the hero', () => {
    for (const { x, y } of around(9)) {
      const camera = tourCamera(width, height, { king: { kind: 'colossus', x, y } as View['king'] });
      const seen = [camera.sees(x, 0, y, 0), camera.sees(x, 8, y, 0), camera.sees(0, 0, 0, -1)];
      expect(seen, `at ${x}, ${y}`).toEqual([true, true, true]);
    }
  });

  test('a demand 9 m away shows', () => {
    for (const place of around(9)) {
      const camera = tourCamera(width, height, {}, { place: { ...place, metres: 1 } });
      expect(camera.sees(place.x, 0, place.y, -1), `at ${place.x}, ${place.y}`).toBe(true);
    }
  });

  test('a loose anchor 11 m away shows, and a fastened one draws the camera no more', () => {
    const plain = tourCamera(width, height, {}).eye.position;
    for (const place of around(11)) {
      const cameraAt = (progress: number) =>
        tourCamera(width, height, {
          fixtures: [{ ...place, id: 1, kind: 'anchor', facing: 0, metres: 2, progress }],
        });
      expect(cameraAt(0.5).sees(place.x, 0, place.y, 0), `at ${place.x}, ${place.y}`).toBe(true);
      expect(cameraAt(1).eye.position).toEqual(plain);
    }
  });
});

test('near the wall, an upright screen shows 9 m toward the middle, and still the wall', () => {
  const camera = new TiltedCamera(LENS);
  camera.resize(360, 640);
  new Framing(camera, 20).follow(
    { ...new Scene().view, waveSeconds: 10 },
    { x: 16, z: 0 },
    { x: 0, y: 0 },
    0,
  );
  expect([camera.sees(7, 0, 0, 0), camera.sees(19.5, 0, 0, 0)]).toEqual([true, true]);
});

test('near the north wall, a desktop shows 12 m toward the middle, and still the wall', () => {
  const camera = new TiltedCamera(LENS);
  camera.resize(1440, 900);
  const view = { ...new Scene().view, waveSeconds: 10 };
  new Framing(camera, 20).follow(view, { x: 0, z: -16 }, { x: 0, y: 0 }, 0);
  const rows = [camera.toScreen(0, 0, -4).y, camera.toScreen(0, 4, -20).y];
  expect(rows[0]).toBeLessThan(900);
  expect(rows[1]).toBeGreaterThan(0);
});

test('a damage number at the screen’s side shows whole, and one far beyond it does not show', () => {
  const camera = new TiltedCamera(LENS);
  camera.resize(360, 640);
  camera.aim(0, 0, 16);
  const rightEnds: number[] = [];
  const write = (figures: string, x: number, y: number, z: number, height: number) =>
    rightEnds.push(camera.toScreen(x + figures.length * height * 0.28, y, z).x);
  const numbers = new DamageNumbers({ camera, labels: { in: () => ({ write }) } } as never);
  for (const x of [7.8, -20])
    numbers.add({ id: x, x, y: 3, damage: 4910, critical: true, blocked: false }, { x: 0, z: 0 } as never);
  numbers.draw(0.1);
  numbers.draw(0.1);
  expect(rightEnds).toHaveLength(2);
  expect(rightEnds[1]).toBeGreaterThan(320);
  expect(rightEnds[1]).toBeLessThan(360);
});
