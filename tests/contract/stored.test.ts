/** What earlier versions wrote keeps opening, and no game's rules change without its version. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/engine/replay.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { decode } from '../../src/sim/encoding.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { FIXTURES, goldenPath } from './fixtures.ts';

test.each(GAME_IDS)('%s: the golden replay of its rules version holds', async (id) => {
  const game = await loadGame(id);
  const verdict = verifyReplay(game, readReplayFile(readFileSync(goldenPath(game))));
  expect(verdict.cause, 'the rules changed: raise rulesVersion and run `npm run golden`').toBeUndefined();
  expect(verdict.kind).toBe('holds');
});

test.each(GAME_IDS)('%s: every earlier golden replay still holds', async (id) => {
  const game = await loadGame(id);
  const files = readdirSync(`${FIXTURES}/golden`).filter((file) => file.startsWith(`${id}.`));
  expect(files, 'each released version has a golden replay and a migration').toHaveLength(
    game.migrations.length + 1,
  );
  for (const { from } of game.migrations) {
    const verdict = verifyReplay(game, readReplayFile(readFileSync(goldenPath({ id, rulesVersion: from }))));
    expect(
      verdict.cause,
      `a run of version ${from} has changed: give its migration the old figures`,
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
  expect(await tab.resume(head.game, { slot: head.slot })).toMatchObject({ ok: true, runId: head.id });
  expect(tab.snapshot).toMatchObject({ tick: head.tick, score: head.summary.score });
  await tab.play(3);
  expect(tab.snapshot.tick).toBeGreaterThan(head.tick);
  await tab.solo.pause();

  const later = new Tab(clock);
  await later.resume(head.game, { slot: head.slot });
  expect(later.snapshot.view).toEqual(tab.snapshot.view);
});
