import 'fake-indexeddb/auto';
import { beforeAll, expect, test } from 'vitest';
import { resultOf, verifyReplay } from '../../src/engine/replay.ts';
import { loadGame } from '../../src/games/rules.ts';
import { streakOf } from '../../src/shell/state/daily.ts';
import { resultOfDay, runsIn } from '../../src/shell/state/day-results.ts';
import { refreshLibrary } from '../../src/shell/state/library-cache.ts';
import { readDate } from '../../src/sim/daily.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { lifetimeProgress, listBin, listRecords, listSaves, readReplay } from '../../src/storage/library.ts';
import { listKept } from '../../src/storage/stored-replay.ts';
import {
  createReleaseDatabase,
  hashToCompare,
  released,
  releaseDump,
  releaseText,
} from '../support/release.ts';

beforeAll(() => createReleaseDatabase(releaseDump()));

const listed = ({ id, game, mode, seed, score, marks, seconds, savedAt }) => ({
  ...{ runId: id, game, mode, seed, seconds, savedAt },
  summary: { score, marks },
  readable: true,
});

test('every save is listed in its slot, as it stood', async () => {
  const saves = await listSaves();
  const wanted = released.saves.filter(({ slot }) => slot !== 'deleted');
  expect(saves).toHaveLength(wanted.length);
  for (const save of wanted)
    expect(saves.find(({ runId }) => runId === save.id)).toMatchObject({ ...listed(save), slot: save.slot });
});

test.each(released.saves.filter(({ slot }) => slot === 'deleted'))('$name is in the bin', async (save) => {
  expect((await listBin()).find(({ runId }) => runId === save.id)).toMatchObject(listed(save));
});

test.each(Object.keys(released.totals))('%s has its records, pins and totals', async (game) => {
  const wanted = released.records.filter((record) => record.game === game);
  expect(await listRecords(game)).toMatchObject(
    wanted.map(({ id, mode, seed, ranked, outcome, score, seconds, hash, speedPercent, endedAt }) => ({
      ...{ id, mode, seed, ranked, outcome, seconds, hash, speedPercent, endedAt },
      summary: { score },
    })),
  );
  const kept = await listKept(game);
  expect(wanted.map(({ id }) => kept.get(id)?.pinned)).toEqual(wanted.map(({ pinned }) => pinned));

  const { counts, bests, unlocks } = await lifetimeProgress(game);
  const totals = released.totals[game];
  expect({ counts, bests }).toEqual({ counts: totals.counts, bests: totals.bests });
  expect(unlocks.toSorted()).toEqual(totals.unlocks.toSorted());
});

const fileOf = (name: string) => released.replayFiles.find((file) => file.name === name)?.file;

test.each(released.records.filter(({ hasReplay }) => hasReplay))(
  '$name has kept its replay',
  async ({ name, id, game: gameId, outcome, score, tick, hash }) => {
    const replay = readReplayFile(await readReplay(id));
    // `files.test.ts` plays the files through.
    if (fileOf(name)) return expect(replay).toEqual(readReplayFile(releaseText(fileOf(name))));
    const game = await loadGame(gameId);
    const verdict = verifyReplay(game, replay);
    expect(verdict.cause ?? verdict.kind).toBe('holds');
    expect(resultOf(verdict.run)).toMatchObject({ outcome, score, tick, ...hashToCompare(game, hash) });
  },
);

test('its dailies, ended or saved, keep the streak and show as played, with no medal', async () => {
  const stored = await refreshLibrary();
  const day = readDate('2026-12-26');
  for (const [game, best] of [
    ['zombie-world', 6240],
    ['last-wave', null],
  ]) {
    expect(resultOfDay(stored, game, day)).toEqual({ best, goldKey: null, medal: null, late: false });
    expect(streakOf(runsIn(stored), [game], day + 1)).toBe(1);
  }
});
