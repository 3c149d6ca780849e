/** A run keeps the rules that it began under, shown with later versions of a game made up for the purpose. */
import { beforeEach, describe, expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { ReplaySession } from '../../src/engine/replay-session.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { Run } from '../../src/engine/run.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { loadStoredReplay } from '../../src/storage/stored-replay.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';

/** It scores `points` a tick. */
const first = {
  id: 'counting',
  rulesVersion: 1,
  ticksPerSecond: 10,
  tables: { pay: { points: 1, bonus: 0 } },
  migrations: [],
  bots: { idle: { lookEveryTicks: 1, start: () => ({ look: () => [] }) } },
  parseSetup: (setup) => ({ mode: 'plain', players: 1, ...setup }),
  parseState: (state) => state,
  parseCommand: () => null,
  checkTables: () => undefined,
  pack: (state) => state,
  create: () => ({ score: 0 }),
  apply: () => undefined,
  step: ({ state, tables: { pay } }) => void (state.score += pay.points + pay.bonus),
  pace: () => ({ rate: 1, awaySeconds: 0 }),
  view: () => ({ entities: new Float32Array() }),
  summary: ({ state }) => ({ score: state.score, marks: {}, assists: [], stats: {} }),
  progress: ({ state }) => ({ counts: { points: state.score }, bests: {}, unlocks: [] }),
  outcome: () => 'running',
};

/** A figure has changed, and the state has another shape. */
const second = {
  ...first,
  rulesVersion: 2,
  tables: { pay: { points: 2, bonus: 0 } },
  migrations: [{ from: 1, figures: { pay: { points: 1 } }, state: ({ score }) => ({ total: score }) }],
  pack: ({ score }) => ({ total: score }),
  parseState: ({ total }) => ({ score: total }),
};

const third = {
  ...second,
  rulesVersion: 3,
  tables: { pay: { points: 3, bonus: 10 } },
  migrations: [...second.migrations, { from: 2, figures: { pay: { points: 2, bonus: 0 } } }],
};

/** Its plain mode paid too little, for everyone. */
const corrected = { ...second, migrations: [{ ...second.migrations[0], figures: {}, corrects: ['plain'] }] };

const tabOf = (game) => new Tab(new FakeClock(), { loadGame: async () => game });
const fileOf = (game, setup = {}) =>
  readReplayFile(writeReplayFile(replayOf(playHeadless(game, { bot: 'idle', seed: 1, setup, seconds: 2 }))));
const playerOf = (game, { replay, keyframes = [] }) =>
  new ReplaySession(game, replay, keyframes, new FakeClock());

/** Plays the saved run, or else the one asked for, for ten ticks. */
async function playOn(game, request = null) {
  const tab = tabOf(game);
  const opened = await (request ? tab.start(game.id, request) : tab.resume(game.id));
  await tab.play(1);
  await tab.solo.pause();
  return { tab, opened };
}

beforeEach(() => loadDatabase());

describe('a replay file', () => {
  test.each([
    [1, first, 20],
    [2, second, 40],
    [3, third, 260],
  ])('of version %d holds under version 3', (_, game, score) => {
    const { kind, run } = verifyReplay(third, fileOf(game));
    expect([kind, run.summary().score]).toEqual(['holds', score]);
  });

  test('keeps its tuning over its old figures', () => {
    const { run } = verifyReplay(third, fileOf(first, { tuning: { pay: { bonus: 4 } } }));
    expect(run.summary().score).toBe(100);
  });

  test.each([
    ['score', 21],
    ['outcome', 'won'],
    ['tick', 19],
  ])('of older rules fails with another %s', (key, value) => {
    const replay = fileOf(first);
    replay.result[key] = value;
    expect(verifyReplay(third, replay).kind).toBe('fails');
  });

  test('of today’s rules fails with another hash', () => {
    const replay = fileOf(third);
    replay.result.hash = fileOf(first).result.hash;
    expect(verifyReplay(third, replay).cause).toMatchObject({ code: 'falseClaim', field: 'hash' });
  });

  test('of newer rules cannot be checked', () => {
    expect(verifyReplay(second, fileOf(third))).toEqual({
      kind: 'other-rules',
      cause: { code: 'replayOfOtherRules', version: 3, known: 2 },
    });
  });
});

describe('a save', () => {
  test('goes on under its own figures through every later version, ranked, and ends as one exact replay', async () => {
    await playOn(first, {});
    await playOn(second);
    const { tab, opened } = await playOn(third);
    const { record } = await tab.solo.finish();
    expect(opened.setup).toEqual({ mode: 'plain', players: 1 });
    expect(record).toMatchObject({ rulesVersion: 1, ranked: true, progress: { counts: { points: 30 } } });

    const stored = await loadStoredReplay(record.id);
    expect(verifyReplay(third, stored.replay).kind).toBe('holds');
    const player = playerOf(third, stored);
    expect(player.open().approximate).toBe(false);
    expect([5, 15, 25].map((tick) => player.seek(tick).score)).toEqual([5, 15, 25]);
    expect(player.scan().verdict.kind).toBe('holds');
    expect(Run.from(third, player.copy('copy', record.id).keyframes[0][1]).world.tables).toEqual(
      first.tables,
    );
  });

  test('that a later app has played on is newer to the earlier one', async () => {
    await playOn(first, {});
    await playOn(second);
    expect(await tabOf(first).resume(first.id)).toMatchObject({ ok: false, failure: 'newer' });
  });
});

describe('a link', () => {
  test('starts a ranked run under its own figures, whose save, record and replay file keep them', async () => {
    await playOn(third, { rulesVersion: 1 });
    const { tab } = await playOn(third);
    const { record } = await tab.solo.finish();
    expect(record).toMatchObject({ rulesVersion: 1, ranked: true, summary: { score: 20 } });
    expect(verifyReplay(third, readReplayFile(tab.solo.exportReplay())).kind).toBe('holds');
  });

  test('is watched under its own figures', async () => {
    const request = { kind: 'watch', game: third.id, bot: 'idle', seed: 1, setup: {}, fromSeconds: 1 };
    expect((await tabOf(third).open({ ...request, rulesVersion: 2 })).snapshot.score).toBe(20);
  });

  test.each([0, 4])(
    'of version %d, which the game does not have, is played as today’s',
    async (rulesVersion) => {
      const { tab } = await playOn(third, { rulesVersion });
      expect((await tab.solo.finish()).record).toMatchObject({ rulesVersion: 3, summary: { score: 130 } });
    },
  );

  test('leaves nothing in its setup that would give old figures to another run', async () => {
    const { opened } = await playOn(third, { rulesVersion: 1 });
    const { tab } = await playOn(third, { setup: { ...opened.setup, rulesVersion: 1, begunUnder: 1 } });
    expect(tab.snapshot.score).toBe(130);
  });
});

describe('after a wrong result is corrected', () => {
  test('a stored replay opens as approximate, and ends on its stored result', async () => {
    const { record } = await (await playOn(first, {})).tab.solo.finish();
    const stored = await loadStoredReplay(record.id);
    const player = playerOf(corrected, stored);
    expect(player.open().approximate).toBe(true);
    expect([5, 10].map((tick) => player.seek(tick).score)).toEqual([10, record.summary.score]);
    expect(verifyReplay(corrected, stored.replay).cause).toMatchObject({ code: 'replayCorrected' });
  });

  test('a save goes on corrected, in a new segment', async () => {
    await playOn(first, {});
    await playOn(corrected);
    const { tab } = await playOn(corrected);
    expect(tab.snapshot.score).toBe(50);
    expect(readReplayFile(tab.solo.exportReplay()).segments).toHaveLength(2);
  });

  test('other modes, and a run started today from an old link, are exact', async () => {
    const game = { ...second, migrations: [{ ...second.migrations[0], corrects: ['plain'] }] };
    expect(verifyReplay(game, fileOf(first, { mode: 'other' })).kind).toBe('holds');
    const { tab } = await playOn(game, { rulesVersion: 1 });
    expect(verifyReplay(game, readReplayFile(tab.solo.exportReplay())).kind).toBe('holds');
  });
});

test('the best of earlier rules keeps its replay under any number of higher scores', async () => {
  const { record } = await (await playOn(first, {})).tab.solo.finish();
  const clock = new FakeClock();
  for (let run = 0; run < 24; run++) {
    const tab = new Tab(clock, { loadGame: async () => third });
    clock.pass(2000);
    await tab.start(third.id);
    await tab.play(0.1);
    expect((await tab.solo.finish()).record.summary.score).toBeGreaterThan(record.summary.score);
  }
  expect(await loadStoredReplay(record.id)).not.toBeNull();
});
