/** All that is said of the game, over whole runs and in every language. */
import { afterEach, describe, expect, test } from 'vitest';
import { drive } from '../../../src/engine/drivers.ts';
import { playHeadless, startBots } from '../../../src/engine/headless.ts';
import { about } from '../../../src/games/ancient-relics/about.ts';
import { tables } from '../../../src/games/ancient-relics/content/tables.ts';
import { DOOR_IDS } from '../../../src/games/ancient-relics/content/tomb.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { honours } from '../../../src/games/ancient-relics/honours.ts';
import { Narrator } from '../../../src/games/ancient-relics/screen/hud/narrator.ts';
import { Readings } from '../../../src/games/ancient-relics/screen/hud/readings.ts';
import { cellWords } from '../../../src/games/ancient-relics/text/board.ts';
import { termsOf } from '../../../src/games/ancient-relics/text/content.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import { changeSettings } from '../../../src/kit/settings.ts';
import { LANGUAGE_IDS } from '../../../src/locales/languages.ts';
import { NO_PROGRESS } from '../../../src/sim/career.ts';

const WHOLE = /^(?!.*(undefined|null|false|NaN|[{}]))./;

afterEach(() => changeSettings({ language: 'auto' }));

/** What a screen reader hears after each of a bot's first moves. */
function narrate(setup: object, moves: number) {
  const { run, drivers } = startBots(game, { bot: 'greedy', seed: 2, setup: { ...setup }, seconds: 0 });
  const stage = { setup: run.world.setup, tables, seats: [0], seat: 0 };
  const narrator = new Narrator(new Readings(stage as never, run.view(0) as never));
  const heard = [];
  while (run.outcome === 'running' && run.tick < moves) {
    run.events = [];
    drive(run, drivers, run.tick + 1);
    for (const { beats } of run.events as never[]) for (const beat of beats) narrator.hear(beat);
    narrator.settle(run.view(0) as never);
    heard.push({ words: narrator.saying.value.words, view: run.view(0) });
  }
  return heard;
}

describe.each(LANGUAGE_IDS)('in %s', (language) => {
  test('every move, cell, door, codex entry and achievement is told whole', async () => {
    changeSettings({ language });
    await loadWords();
    const twists = ['sandstorm', 'cave-in', 'shackles', 'hexed', 'overgrowth', 'hoard', 'favour'];
    const heard = [{ twists }, { mode: 'daily', twists }, { mode: 'duo' }, { mode: 'dig' }].flatMap((setup) =>
      narrate(setup, 25),
    );
    const listed = [
      ...honours.codex(NO_PROGRESS).flatMap(({ entries }) => entries),
      ...honours.achievements(NO_PROGRESS),
    ];
    const texts = new Set([
      ...heard.flatMap(({ words, view }) => [words, ...view.cells.map(cellWords)]),
      ...DOOR_IDS.flatMap((id) => termsOf(id, tables).map(({ words }) => words)),
      ...listed.flatMap(({ name, blurb }) => [name, blurb]),
    ]);
    expect(texts.size).toBeGreaterThan(250);
    expect([...texts].filter((words) => !WHOLE.test(words))).toEqual([]);
  });
});

test('after each move in the tomb, a screen reader hears the health, and what each guardian will do', () => {
  for (const { words, view } of narrate({}, 20)) {
    expect(words).toContain(`Health ${view.tomb.hp} of ${view.tomb.mostHp}, shield ${view.tomb.shield}`);
    const intents = [...words.matchAll(/health (\d+)\. In (\d+) moves? it /g)].map((told) =>
      told.slice(1).map(Number),
    );
    expect(intents).toEqual(view.tomb.guardians.map(({ hp, steps }) => [hp, steps]));
  }
});

test.each([
  ['lost', { room: 5, cause: 'mummy' }, 'Entombed', 'The Mummy struck you down in room 5.'],
  ['lost', { room: 5, cause: 'curse' }, 'Entombed', 'A curse ran out'],
  ['won', { chamber: 7, stars: 1 }, 'Chamber cleared', '1 star in chamber 7'],
  ['won', { winner: 0, partner: 'easy' }, 'You win', ''],
  ['lost', { winner: 1, partner: 'hard' }, 'The bot wins', ''],
  ['won', { winner: 1 }, 'Player 2 wins', ''],
  ['won', { winner: -1 }, 'A draw', ''],
] as const)('a run that is %s with %o is called “%s”', (outcome, marks, title, cause) => {
  expect(about.ending(outcome, marks)).toEqual({ title, cause: expect.stringContaining(cause) });
});

test('a chamber that is cleared counts toward the achievements and the statistics', () => {
  const run = playHeadless(game, { bot: 'expert', seed: 1, setup: { mode: 'dig', chamber: 1 } });
  expect(honours.achievements(run.progress()).find(({ id }) => id === 'first-find')).toMatchObject({
    reached: 1,
    goal: 1,
  });
  expect(honours.statistics(run.progress())).toContainEqual({
    name: 'Stars in Dig',
    value: run.summary().marks.stars,
  });
});
