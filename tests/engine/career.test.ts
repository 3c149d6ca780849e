import { describe, expect, test } from 'vitest';
import { playCareer } from '../../src/engine/career.ts';
import { playHeadless, reportOf } from '../../src/engine/headless.ts';
import { newIdentity, recordOf } from '../../src/engine/record.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { parseRecord } from '../../src/engine/store.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { mineGame } from './mine-game.ts';

const career = (runs: number, setup?) => [...playCareer(mineGame, { bot: 'expert', seed: 4, runs, setup })];
const play = (setup, rulesVersion?) =>
  playHeadless(mineGame, {
    bot: 'expert',
    seed: 1,
    setup: { mode: 'deep', tool: 'pick', ...setup },
    rulesVersion,
  });

describe('a bot’s career', () => {
  test('lost runs add up, and each starts with what the earlier ones unlocked', () => {
    const lines = career(5).map(({ run: { seed, world }, unlocked }) => {
      const { mode, tool, finds } = world.setup;
      return [seed, mode, tool, finds, unlocked];
    });
    expect(lines).toEqual([
      [4, 'deep', 'pick', [], []],
      [5, 'deep', 'pick', [], []],
      [6, 'deep', 'pick', [], ['tool:drill']],
      [7, 'deep', 'drill', [], ['find:gem', 'twist:short-shift']],
      [8, 'deep', 'drill', ['gem'], []],
    ]);
  });

  test('a setup may name another mode, and a tuning other goals', () => {
    const [{ run, unlocked }] = career(1, {
      mode: 'quarry',
      tuning: { feats: { 'find:gem': { goal: 10 } } },
    });
    expect([run.world.setup.mode, unlocked]).toEqual(['quarry', ['find:gem']]);
  });

  test('outside a career every choice is open, and the default mode stays', () => {
    const setupOf = (setup?) => playHeadless(mineGame, { bot: 'expert', seed: 1, setup }).world.setup;
    expect(setupOf()).toMatchObject({ mode: 'quarry', tool: 'drill' });
    expect(setupOf({ mode: 'deep' })).toMatchObject({ tool: 'drill', finds: ['gem'] });
    expect(setupOf({ mode: 'deep', finds: [] }).finds).toEqual([]);
  });
});

describe('twists', () => {
  const both = ['rich-seam', 'short-shift'];

  test('each changes its rule, and their factors multiply', () => {
    expect(reportOf(play({}))).toMatchObject({ score: 10, seconds: 10, twists: [] });
    expect(reportOf(play({ twists: both.toReversed() }))).toMatchObject({
      score: 22.5,
      seconds: 5,
      twists: both,
    });
  });

  test('the tables as a tuning leave them in force, and a twist can be tuned', () => {
    expect(play({ twists: both, tuning: mineGame.tables }).summary().score).toBe(22.5);
    const tuning = { twists: { 'rich-seam': { figures: { ore: { perTick: 4 } } } } };
    expect(play({ twists: ['rich-seam'], tuning }).summary().score).toBe(20);
  });

  test('a run of older rules keeps the twist as it was', () => {
    expect(play({ twists: ['rich-seam'] }, 1).summary().score).toBe(140);
    expect(play({}, 1).summary().score).toBe(10);
  });

  test('a record and a replay file carry them', () => {
    const run = play({ twists: both });
    expect(parseRecord(recordOf(run, newIdentity('a', true), 0)).summary.twists).toEqual(both);
    const verdict = verifyReplay(mineGame, readReplayFile(writeReplayFile(replayOf(run))));
    expect([verdict.kind, verdict.run.summary().twists]).toEqual(['holds', both]);
  });
});
