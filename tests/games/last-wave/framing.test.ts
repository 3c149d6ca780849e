import { expect, test } from 'vitest';
import type { View } from '../../../src/games/last-wave/protocol.ts';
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
