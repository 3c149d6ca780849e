import { expect, test, vi } from 'vitest';
import { download } from '../../src/kit/download.ts';

test('in an installed iPhone app, a file counts as handed over only if the share sheet took it', async () => {
  const share = vi
    .fn()
    .mockRejectedValueOnce(new DOMException('', 'AbortError'))
    .mockResolvedValueOnce(undefined);
  vi.stubGlobal('navigator', { standalone: true, canShare: () => true, share });
  expect(await download('{}', 'run.json')).toBe(false);
  expect(await download('{}', 'run.json')).toBe(true);
  expect(share.mock.lastCall).toEqual([{ files: [expect.any(File)] }]);
  expect(share.mock.lastCall[0].files[0]).toMatchObject({ name: 'run.json', type: 'application/json' });
});
