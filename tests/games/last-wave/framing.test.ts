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
  { wave: 1, waveId: 'roar' },
  { wave: 8, waveId: 'king' },
] as const)('the camera opens wide on wave $wave, and does not leap back as it ends', (wave) => {
  const settled = metresPerPixel({ ...wave, phase: 'wave', waveSeconds: 10 });
  expect(metresPerPixel({ ...wave, phase: 'wave', waveSeconds: 0 })).toBeGreaterThan(settled * 1.5);
  expect(metresPerPixel({ ...wave, phase: 'sweep', waveSeconds: 0 })).toBe(settled);
});
