import { expect, test } from 'vitest';
import { botDriver, drive } from '../../src/engine/drivers.ts';
import { resultOf, verifyReplay } from '../../src/engine/replay.ts';
import { Run } from '../../src/engine/run.ts';
import { loadGame } from '../../src/games/rules.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { readTuningFile } from '../../src/storage/formats/tuning-file.ts';
import { hashToCompare, released, releaseText } from '../support/release.ts';

test.each(released.replayFiles)(
  'the replay file $name holds',
  async ({ file, outcome, score, tick, hash }) => {
    const replay = readReplayFile(releaseText(file));
    const game = await loadGame(replay.game);
    const verdict = verifyReplay(game, replay);
    expect(verdict.cause ?? verdict.kind).toBe('holds');
    expect(resultOf(verdict.run)).toMatchObject({ outcome, score, tick, ...hashToCompare(game, hash) });
  },
);

test.each(Object.keys(released.totals))(
  'the tables printed for %s load as a tuning, and play',
  async (id) => {
    const tuning = readTuningFile(releaseText(`content/${id}.json.gz`));
    const run = Run.start(await loadGame(id), { tuning }, 1);
    expect(run.world.tables).toMatchObject(tuning);
    drive(run, [botDriver(run, 0, 'expert')], 300);
    expect(run.tick).toBe(300);
  },
);
