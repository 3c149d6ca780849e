/** What the release's players made gives the same outcome, score and length today. */
import { beforeAll, describe, expect, test } from 'vitest';
import { playLog } from '../../src/engine/drivers.ts';
import { verifyReplay } from '../../src/engine/replay.ts';
import { Run } from '../../src/engine/run.ts';
import { resolveTables } from '../../src/engine/tuning.ts';
import { loadGame } from '../../src/games/rules.ts';
import { readChallengeLink } from '../../src/storage/formats/challenge-link.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { loadStoredReplay } from '../../src/storage/stored-replay.ts';
import { FakeClock, Tab } from '../engine/device.ts';
import {
  RELEASED_GAMES,
  createReleaseDatabase,
  released,
  releaseDump,
  releaseText,
} from '../support/release.ts';

const named = (list, name) => list.find((item) => item.name === name);

test.each(released.replayFiles)(
  'the replay file $name holds',
  async ({ game, file, outcome, score, tick }) => {
    const { cause, run } = verifyReplay(await loadGame(game), readReplayFile(releaseText(file)));
    expect(cause).toBeUndefined();
    expect([run.outcome, run.summary().score, run.tick]).toEqual([outcome, score, tick]);
  },
);

test('a challenge link gives its sender’s score for the same commands, which today’s figures would not', async () => {
  const name = 'last-wave-lock-and-chest';
  const { game, seed, setup, rulesVersion, score } = readChallengeLink(named(released.challenges, name).link);
  const { segments, result } = readReplayFile(releaseText(named(released.replayFiles, name).file));
  const scoreUnder = async (version) => {
    const run = Run.start(await loadGame(game), setup, seed, version);
    playLog(run, segments[0].entries, result.tick);
    return run.summary().score;
  };
  expect(await scoreUnder(rulesVersion)).toBe(score);
  expect(await scoreUnder(undefined)).not.toBe(score);
});

test.each(RELEASED_GAMES)('%s: what `holdout content` printed is still a tuning', async (id) => {
  const tuning = JSON.parse(releaseText(`content/${id}.json.gz`));
  expect(resolveTables(await loadGame(id), { tuning })).toMatchObject(tuning);
});

describe('a save that is finished today leaves one unbroken replay', () => {
  beforeAll(() => createReleaseDatabase(releaseDump()));

  const saves = released.saves.filter(({ game, slot }) => game !== 'ascii-never-die' && slot !== 'deleted');
  test.each(saves)('$name', async ({ game, slot, id, tick, ranked }) => {
    const tab = new Tab(new FakeClock());
    expect(await tab.resume(game, { slot })).toMatchObject({ runId: id, snapshot: { tick } });
    // One of them waits at an offer of cards.
    await tab.play(1, () => [{ type: 'pick', card: 0 }]);
    expect((await tab.solo.finish()).record).toMatchObject({ rulesVersion: 1, ranked });
    const { replay } = await loadStoredReplay(id);
    expect(replay.result.tick).toBeGreaterThan(tick);
    expect(verifyReplay(await loadGame(game), replay)).toMatchObject({ kind: 'holds' });
  });
});
