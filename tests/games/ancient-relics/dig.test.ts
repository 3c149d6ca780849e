/** What Dig shows beside its board: the map's gates, and each chamber's statue. */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { tables } from '../../../src/games/ancient-relics/content/tables.ts';
import { statueOf } from '../../../src/games/ancient-relics/screen/cast/statues.ts';
import { depthOf } from '../../../src/games/ancient-relics/screen/tomb/depths.ts';
import { isChamberOpen } from '../../../src/games/ancient-relics/stars.ts';
import { modelOf } from '../../../src/kit/three/model.ts';
import { NO_PROGRESS } from '../../../src/sim/career.ts';

const CHAMBERS = Array.from({ length: 60 }, (_, place) => place + 1);

test.each([
  [{}, [1]],
  [{ 'stars:1': 3, 'stars:2': 1 }, [1, 2, 3]],
  [{ 'stars:1': 1, 'stars:33': 2 }, [1, 2, 33, 34]],
])('with %j, the map opens %j', (bests, open) => {
  expect(CHAMBERS.filter((chamber) => isChamberOpen({ ...NO_PROGRESS, bests }, chamber))).toEqual(open);
});

test('no two chambers hold the same statue', () => {
  const statues = CHAMBERS.map((chamber) => {
    const { vertices } = modelOf(statueOf(chamber, depthOf({ setup: { chamber }, tables } as never)));
    return createHash('sha1').update(vertices).digest('hex');
  });
  expect(new Set(statues).size).toBe(60);
});
