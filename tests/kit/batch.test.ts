import type { InterleavedBufferAttribute } from 'three';
import { expect, test } from 'vitest';
import { Batch, square } from '../../src/kit/three/batch.ts';

test('a batch sends its rows to the GPU only when they differ from the last frame’s', () => {
  const batch = new Batch(square(), { columns: ['place'], material: {}, order: 0 });
  const { mesh } = batch;
  const uploads = () => (mesh.geometry.getAttribute('place') as InterleavedBufferAttribute).data.version;
  const frame = (...lasts: number[]) => {
    const before = uploads();
    for (const last of lasts) batch.put(0.1, 0.2, 0.3, last);
    batch.commit();
    return { isSent: uploads() > before, shown: mesh.visible ? mesh.geometry.instanceCount : 0 };
  };
  expect(frame(1, 2)).toEqual({ isSent: true, shown: 2 });
  expect(frame(1, 2)).toEqual({ isSent: false, shown: 2 });
  expect(frame(1, 3)).toEqual({ isSent: true, shown: 2 });
  expect(frame(1)).toEqual({ isSent: true, shown: 1 });
  expect(frame().shown).toBe(0);
  expect(frame(1)).toEqual({ isSent: true, shown: 1 });
});
