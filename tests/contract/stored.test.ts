/** What earlier versions wrote keeps opening, and no game's rules change without its version. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/engine/replay.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { decode } from '../../src/sim/encoding.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { FIXTURES, goldenPath, goldensOf } from './fixtures.ts';

test.each(GAME_IDS)('%s: every mode has a golden replay of its rules version, which holds', async (id) => {
  const game = await loadGame(id);
  for (const { mode, path } of await goldensOf(game)) {
    expect(existsSync(path), `${mode} has none: run \`npm run golden -- ${id}\``).toBe(true);
    const replay = readReplayFile(readFileSync(path));
    expect(replay.segments[0].start.setup.mode).toBe(mode);
    const verdict = verifyReplay(game, replay);
    expect(verdict.cause, 'the rules changed: raise rulesVersion and run `npm run golden`').toBeUndefined();
    expect(verdict.kind).toBe('holds');
  }
});

test.each(GAME_IDS)('%s: every earlier golden replay still holds', async (id) => {
  const game = await loadGame(id);
  const paths = readdirSync(`${FIXTURES}/golden`)
    .filter((file) => file.startsWith(`${id}.`))
    .map((file) => `${FIXTURES}/golden/${file}`);
  const current = (await goldensOf(game)).map(({ path }) => path);
  const earlier = paths.filter((path) => !current.includes(path));
  expect(earlier, 'each released version has a golden replay').toEqual(
    expect.arrayContaining(game.migrations.map(({ from }) => goldenPath({ id, rulesVersion: from }))),
  );
  for (const path of earlier) {
    const verdict = verifyReplay(game, readReplayFile(readFileSync(path)));
    expect(
      verdict.cause,
      `${path} has changed: give its version a migration with the old figures`,
    ).toBeUndefined();
  }
});

test.each(readdirSync(`${FIXTURES}/saves`))('the save %s opens, plays on and opens again', async (file) => {
  const dump = decode(new Uint8Array(readFileSync(`${FIXTURES}/saves/${file}`)));
  const [[, head]] = dump.heads;
  await loadDatabase(dump);
  const clock = new FakeClock();
  clock.wall = head.savedAt;

  const tab = new Tab(clock);
  const opened = await tab.resume(head.game, { slot: head.slot });
  expect(opened).toMatchObject({ ok: true, runId: head.id });
  expect(tab.snapshot).toMatchObject({ tick: head.tick, score: head.summary.score });
  // A game of turns goes on only when someone moves.
  const { setup, tables } = opened;
  const player = (await loadGame(head.game)).bots.expert.start({ seed: 1, seat: 0, setup, tables });
  await tab.play(3, () => (tab.snapshot.tick > head.tick ? [] : player.look(tab.snapshot.view, head.tick)));
  expect(tab.snapshot.tick).toBeGreaterThan(head.tick);
  await tab.solo.pause();

  const later = new Tab(clock);
  await later.resume(head.game, { slot: head.slot });
  expect(later.snapshot.view).toEqual(tab.snapshot.view);
});
