import { expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { career } from '../../../src/games/ascii-never-die/content/career.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { dailyRun } from '../../../src/sim/daily.ts';
import { Scene } from './scene.ts';

const drafted = (setup) =>
  playHeadless(game, { bot: 'no-rules', seed: 3, setup: { mode: 'draft', ...setup } });

test('every feat counts something that a life or a Draft reports', () => {
  const reports = [new Scene({ level: 100 }).finish().run.progress(), drafted({}).progress()];
  const uncounted = Object.values(career.feats).filter(({ among, counter }) =>
    reports.every((report) => !(counter in report[among])),
  );
  expect(uncounted).toEqual([]);
});

test('a new life spends the cycles of earlier ones, and has their prizes', () => {
  const lifetime = new Scene({ level: 100, kernel: 'embedded' }).finish().run.progress();
  const { world } = playHeadless(game, { bot: 'expert', seed: 1, seconds: 1, lifetime });
  expect(world.setup.cycles).toBe(30 + 29 + 12 + 16);
  expect(world.state.hero.boot).toMatchObject({
    prizes: ['embedded'],
    nodes: expect.arrayContaining(['symlinks']),
  });
});

test('the daily is a Draft with a class and two twists, and nothing that a player has earned', () => {
  expect(dailyRun(game.id, career, 20_820).setup).toEqual({
    mode: 'draft',
    class: 'sysknight',
    twists: [expect.any(String), expect.any(String)],
  });
});

test('a twist multiplies a Draft’s score, and a life takes none', () => {
  const twists = ['three-liner'];
  const { score } = drafted({ twists, tuning: { twists: { 'three-liner': { scoreFactor: 1 } } } }).summary();
  expect(score).toBeGreaterThan(0);
  expect(drafted({ twists }).summary().score).toBe(Math.round(score * 1.4));
  expect(new Scene({ twists }).world.tables.practice.mostRules).toBe(5);
});
