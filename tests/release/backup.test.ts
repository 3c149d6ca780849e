/** The release's backup and save file, taken in by today's app. */
import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/engine/replay.ts';
import { loadGame } from '../../src/games/rules.ts';
import { lifetimeProgress, listBin, listRecords, listSaves } from '../../src/storage/library.ts';
import { loadStoredReplay } from '../../src/storage/stored-replay.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { backUp, changesIn, importTwice } from '../storage/files.ts';
import {
  RELEASED_GAMES,
  createReleaseDatabase,
  released,
  releaseDump,
  releaseText,
} from '../support/release.ts';

const byId = (a, b) => a.id.localeCompare(b.id);

async function expectAllOfIt() {
  const saves = [...(await listSaves()), ...(await listBin())];
  expect(
    saves
      .map(({ runId, slot, summary, isCopy }) => ({
        id: runId,
        slot: slot || 'deleted',
        score: summary.score,
        isCopy,
      }))
      .sort(byId),
  ).toEqual(
    released.saves
      .map(({ id, slot, score, parent }) => ({ id, slot, score, isCopy: parent !== null }))
      .sort(byId),
  );
  const records = (await Promise.all(RELEASED_GAMES.map(listRecords))).flat();
  expect(records.sort(byId)).toMatchObject(
    released.records.map(({ id, ranked, hash }) => ({ id, ranked, hash })).sort(byId),
  );
  for (const game of RELEASED_GAMES)
    expect((await lifetimeProgress(game)).counts).toEqual(released.totals[game].counts);
  for (const { id } of released.records.filter(({ hasReplay }) => hasReplay))
    expect(await loadStoredReplay(id)).not.toBeNull();
}

test('the device that made it finds nothing new in it, once upgraded', async () => {
  await createReleaseDatabase(releaseDump());
  const shown = await importTwice(releaseText('backup.txt'));
  expect([changesIn(shown), shown.conflicts]).toEqual([{}, []]);
  await expectAllOfIt();
});

test('an empty device gets all of it, and hands all of it on', async () => {
  await loadDatabase();
  await importTwice(releaseText('backup.txt'));
  await expectAllOfIt();
  const again = await backUp();
  await loadDatabase();
  await importTwice(again);
  await expectAllOfIt();

  for (const { game, slot, tick, score } of released.saves.filter((save) => save.slot !== 'deleted'))
    expect((await new Tab(new FakeClock()).resume(game, { slot })).snapshot).toMatchObject({ tick, score });
  const { id, game } = released.records.find(({ name }) => name === 'last-wave-tuned');
  expect(verifyReplay(await loadGame(game), (await loadStoredReplay(id)).replay).kind).toBe('holds');
});

test('a hero from it who plays on is not doubled by it', async () => {
  await loadDatabase();
  await importTwice(releaseText('backup.txt'));
  const tab = new Tab(new FakeClock());
  await tab.resume('ascii-never-die');
  for (let turn = 0; turn < 10; turn++) {
    await tab.play(1, () => [{ type: 'rename', name: 'Later' }]);
    await tab.solo.pause();
  }
  const shown = await importTwice(releaseText('backup.txt'));
  expect([changesIn(shown), shown.conflicts]).toEqual([{}, []]);
});

test('its save file gives the hero as a copy', async () => {
  await loadDatabase();
  await importTwice(releaseText('hero-save.txt'));
  const { score } = released.saves.find(({ name }) => name === 'ascii-living');
  expect(await listSaves()).toMatchObject([{ isCopy: true, summary: { score } }]);
});
