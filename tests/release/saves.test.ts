import { beforeAll, expect, test } from 'vitest';
import { loadGame } from '../../src/games/rules.ts';
import { restoreSave } from '../../src/storage/bin.ts';
import { FakeClock, Tab } from '../engine/device.ts';
import { createReleaseDatabase, hashToCompare, released, releaseDump } from '../support/release.ts';

const RESTORED_SLOT = 'spare-9';

beforeAll(() => createReleaseDatabase(releaseDump()));

test.each(released.saves)(
  '$name opens where it stood, and ends with the record that it had earned',
  async ({ id, game, slot, mode, seed, ranked, outcome, score, seconds, tick, commands, hash, savedAt }) => {
    if (slot === 'deleted') await restoreSave(id, [RESTORED_SLOT]);
    const clock = new FakeClock();
    clock.wall = savedAt;
    const tab = new Tab(clock);
    expect(await tab.resume(game, { slot: slot === 'deleted' ? RESTORED_SLOT : slot })).toMatchObject({
      ...{ ok: true, runId: id, seed },
      snapshot: { outcome, score, tick, commands, saving: 'saved' },
    });
    expect(await tab.solo.finish()).toMatchObject({
      saving: 'saved',
      record: { id, mode, ranked, seconds, summary: { score }, ...hashToCompare(await loadGame(game), hash) },
    });
  },
);
