import { beforeAll, describe, expect, test } from 'vitest';
import { ReplaySession } from '../../src/engine/replay-session.ts';
import { verifyReplay } from '../../src/engine/replay.ts';
import { BORROWED, copyId } from '../../src/engine/whole-run.ts';
import { loadGame } from '../../src/games/rules.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { lifetimeProgress, listSaves } from '../../src/storage/library.ts';
import { keepSpare } from '../../src/storage/slots.ts';
import { pinReplay, loadStoredReplay } from '../../src/storage/stored-replay.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { FakeClock, Tab } from '../engine/device.ts';

const GAME = 'zombie-world';
const game = await loadGame(GAME);
let stored, kept;

beforeAll(async () => {
  stored = await storeBotRun(GAME, { seconds: 150, setup: { mode: 'fortify' } });
  kept = await loadStoredReplay(stored.record.id);
});

/** Its clock moves a millisecond at each look, so a slice of the scan is a few ticks. */
function sessionOf({ replay, keyframes = [] }, rules = game) {
  let ms = 0;
  return new ReplaySession(rules, replay, keyframes, { steadyMs: () => ms++, wallMs: () => 0 });
}

function scanned(session) {
  const changes = [];
  for (;;) {
    const scan = session.scan();
    changes.push(...scan.changes);
    if (scan.verdict) return { ...scan.verdict, changes };
  }
}

/** The game, counting the ticks that it is made to play. */
function counted() {
  const rules = { ...game, ticks: 0, step: (world) => (rules.ticks++, game.step(world)) };
  return rules;
}

function playedOut(session, frameSeconds) {
  const shown = [session.frame(0, null)];
  while (!shown.at(-1).ended) shown.push({ ...session.frame(frameSeconds, null), view: null, events: null });
  return shown;
}

test('a replay ends on its record’s score, and stops a while at each choice', () => {
  const shown = playedOut(sessionOf(kept), 0.25);
  expect(shown.at(-1)).toMatchObject({ tick: kept.replay.result.tick, score: stored.record.summary.score });
  expect(shown.filter(({ waiting }) => waiting).length).toBeGreaterThanOrEqual(5);
});

test('a seek, forward or back, shows what playing there shows, and plays under 11 s to get there', () => {
  const straight = sessionOf({ replay: kept.replay });
  const moments = [1, 2, 3].map(() => {
    for (let frame = 0; frame < 45; frame++) straight.frame(1, null);
    return structuredClone(straight.frame(0, null));
  });
  const rules = counted();
  const session = sessionOf(kept, rules);
  for (const { tick, score, view } of [moments[2], moments[0], moments[1]]) {
    rules.ticks = 0;
    expect(session.seek(tick)).toMatchObject({ tick, score, view, events: [] });
    expect(rules.ticks).toBeLessThan(11 * game.ticksPerSecond);
  }
});

test('a far seek in a file waits for the scan, which leaves keyframes and finds the waves', () => {
  const rules = counted();
  const session = sessionOf({ replay: kept.replay }, rules);
  const last = kept.replay.result.tick;
  expect(session.seek(last)).toBeNull();
  const { changes } = scanned(session);
  const firstDay = changes.filter(({ marks }) => marks.day === 1).map(({ marks }) => marks.wave);
  expect(firstDay).toEqual(['dawn', 'day', 'sunset', 'night', 'midnight']);
  rules.ticks = 0;
  expect(session.seek(last).score).toBe(stored.record.summary.score);
  expect(rules.ticks).toBeLessThanOrEqual(10 * game.ticksPerSecond);
});

describe('the app and the command line judge a file alike', () => {
  const raiseScore = (file) => file.result.score++;
  const firstOf = (file, type) => file.segments[0].entries.find((entry) => entry[2].type === type)[2];
  const holdFire = (file) => {
    firstOf(file, 'trigger').down = false;
    delete file.checksum;
  };
  test.each([
    ['holds', 'as it was written', () => undefined],
    ['fails', 'with a raised score', raiseScore],
    ['fails', 'with one changed command, and no checksum', holdFire],
    ['fails', 'with a changed command that has no effect', (file) => (firstOf(file, 'aim').note = 1)],
    ['fails', 'with another seed', (file) => file.seed++],
    ['other-rules', 'from other rules', (file) => file.segments[0].rulesVersion++],
  ])('it %s %s', (kind, _, edit) => {
    const file = JSON.parse(writeReplayFile(kept.replay));
    edit(file);
    const replay = readReplayFile(JSON.stringify(file));
    expect(scanned(sessionOf({ replay })).kind).toBe(kind);
    expect(verifyReplay(game, replay).kind).toBe(kind);
  });
});

describe('after a correction', () => {
  const newer = (step) => ({
    ...game,
    rulesVersion: game.rulesVersion + 1,
    migrations: [...game.migrations, { from: game.rulesVersion, corrects: ['fortify'] }],
    step: (world) => (game.step(world), step(world.state)),
  });

  test.each([
    ['that scores otherwise', (state) => state.score++],
    ['under which the old commands lose the run', (state) => (state.phase = 'over')],
  ])('%s, a stored replay goes through its keyframes to its recorded end', (_, step) => {
    const session = sessionOf(kept, newer(step));
    expect(session.open().approximate).toBe(true);
    expect(playedOut(session, 1).at(-1).score).toBe(stored.record.summary.score);
    for (const [tick, score] of stored.scores) expect(session.seek(tick).score).toBe(score);
    expect(scanned(session).kind).toBe('other-rules');
  });

  test('a damaged keyframe is passed over', () => {
    const keyframes = kept.keyframes.map((one, place) => (place === 3 ? { ...one, checksum: 'x' } : one));
    const session = sessionOf(
      { ...kept, keyframes },
      newer(() => undefined),
    );
    expect(session.seek(keyframes[3].tick).score).toBe(stored.scores.get(keyframes[3].tick));
  });
});

describe('taking over', () => {
  async function takeOver(parent) {
    const session = sessionOf(kept);
    const { score, tick } = session.seek(100 * game.ticksPerSecond);
    const slot = await keepSpare(session.copy(copyId(parent, 'practice'), parent));
    const tab = new Tab(new FakeClock());
    expect(await tab.resume(GAME, { slot })).toMatchObject({ isCopy: true, snapshot: { tick, score } });
    return tab;
  }

  test('starts an unranked run beside the save, whose past counts once and whose own replay holds', async () => {
    const { runId } = await new Tab(new FakeClock()).start(GAME);
    const before = await lifetimeProgress(GAME);
    const tab = await takeOver(stored.record.id);
    await tab.play(1);
    const { record } = await tab.solo.finish();
    expect(record.ranked).toBe(false);
    expect(await listSaves()).toMatchObject([{ runId, slot: 'main' }]);
    expect((await lifetimeProgress(GAME)).counts.kills).toBe(before.counts.kills);
    expect(scanned(sessionOf(await loadStoredReplay(record.id)))).toMatchObject({
      kind: 'holds',
      byBot: false,
    });
    expect(verifyReplay(game, readReplayFile(tab.solo.exportReplay())).kind).toBe('holds');
  });

  test('from a file earns nothing', async () => {
    const before = await lifetimeProgress(GAME);
    await takeOver(BORROWED);
    expect(await lifetimeProgress(GAME)).toEqual(before);
  });
});

test('a pinned replay outlasts twenty later runs, and an unpinned one does not', async () => {
  const clock = new FakeClock();
  const brief = async () => (await storeBotRun('last-wave', { seconds: 0.25, clock })).record.id;
  for (let best = 0; best < 3; best++) await storeBotRun('last-wave', { seconds: 10, clock });
  const [pinned, unpinned] = [await brief(), await brief()];
  await pinReplay(pinned, true);
  for (let run = 0; run < 20; run++) await brief();
  expect(await loadStoredReplay(pinned)).not.toBeNull();
  expect(await loadStoredReplay(unpinned)).toBeNull();
});
