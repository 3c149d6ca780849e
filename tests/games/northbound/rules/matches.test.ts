import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../../src/engine/headless.ts';
import { game } from '../../../../src/games/northbound/game.ts';
import type { Stats } from '../../../../src/games/northbound/protocol-report.ts';
import { Scene, seatBots } from './scene.ts';

const WHOLE_MATCH_MS = 60_000;
const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

describe('whole matches', { timeout: WHOLE_MATCH_MS }, () => {
  test.each([1, 2])('%i can march to P3 and win, and the report tells how', (players) => {
    const run = playHeadless(game, { bot: 'expert', seed: 1, setup: { players, difficulty: 'easy' } });
    const { score, stats } = run.summary();
    const report = stats as Stats;
    const { p1, p2, p3 } = report.portals;
    const story = [report.firstMarchAt, p1.fellAt, p2.fellAt, p3.fellAt].map((seconds) => seconds ?? NaN);
    expect(run.outcome).toBe('won');
    expect(story).not.toContain(NaN);
    expect(story).toEqual([...story].sort((a, b) => a - b));
    expect(p1.rebuiltAt[0]).toBeGreaterThan(story[1]);
    expect(report.timeline.at(-1)).toMatchObject({ kind: 'victory', seconds: p3.fellAt });
    expect(report.baseSeconds + report.frontSeconds).toBeLessThan(report.seconds + 1);
    expect(sum(Object.values(report.zones).flatMap(Object.values))).toBeCloseTo(
      report.baseSeconds + report.frontSeconds,
      -1,
    );
    expect(
      Object.values(report.zones)
        .slice(1)
        .every(({ fightingSeconds }) => fightingSeconds > 0),
    ).toBe(true);
    expect(report.attackShare + report.specialShare).toBeCloseTo(1);
    expect(report.loss).toBeNull();
    expect(sum(Object.values(report.scoreParts))).toBe(score);
    expect(run.progress().counts).toMatchObject({ wins: 1, 'wins:easy': 1, portals: 3, 'destroyed:p3': 1 });
  });

  test('four who split roles win: one holds the base while three march', () => {
    const scene = new Scene({ players: 4, difficulty: 'easy', tuning: {} });
    seatBots(scene, ['turtle', 'expert', 'expert', 'expert'])(1500);
    expect(scene.run.outcome).toBe('won');
    expect(scene.hero.y).toBeGreaterThan(-90);
    expect(scene.report.seats.every(({ kills }) => kills > 0)).toBe(true);
  });

  test('the match is lost with the core, and the report gives the cause beside the hit rate', () => {
    const scene = new Scene({ tuning: {} });
    scene.swing();
    Object.assign(scene.hero, { x: 10.5, y: -319 });
    scene.until(() => scene.run.outcome === 'lost');
    expect(scene.report).toMatchObject({ coreHealth: 0, loss: { cause: 'away', hitRate: 0 } });
    expect(sum(scene.report.waves.map(({ baseDamage }) => baseDamage))).toBeGreaterThan(2000);
    expect(scene.run.progress().counts.wins).toBeUndefined();
  });

  test('a loss behind a ruined portal is told apart from a loss at the base', () => {
    const lossAt = (site: 'p0' | 'p2') => {
      const scene = new Scene();
      scene.takePortal('p1');
      scene.takePortal('p2');
      scene.lose('p1');
      scene.standAt(site, 4);
      scene.lose('core');
      return scene.run.summary().marks.cause;
    };
    expect([lossAt('p2'), lossAt('p0')]).toEqual(['cut-off', 'overrun']);
  });

  test('the tutorial takes a learner through every lesson, with no wave', () => {
    const scene = new Scene({ mode: 'tutorial', tuning: {} });
    seatBots(scene, ['expert'])(240);
    const lessons = scene.heard('lesson-done').map(({ lesson }) => lesson);
    expect(lessons.join(' ')).toBe('walk attack tower special clear outpost destroy rebuild travel raid');
    expect([scene.run.outcome, scene.view().wave]).toEqual(['won', 0]);
    expect(scene.report.raids).toMatchObject([{ target: 'p1', end: 'beaten' }]);
    expect(scene.run.progress().counts).toEqual({ tutorials: 1 });
  });
});

test('the score rises with speed, the core’s HP and the difficulty', () => {
  const scoreOf = ({ seconds = 1, coreShare = 1, difficulty = 'normal' }) => {
    const scene = new Scene({ difficulty });
    scene.play(seconds);
    scene.state.sites.core.hp *= coreShare;
    scene.destroy('p3');
    return scene.run.summary().score;
  };
  const plain = scoreOf({});
  for (const worse of [{ seconds: 30 }, { coreShare: 0.5 }, { difficulty: 'easy' }]) {
    expect(scoreOf(worse)).toBeLessThan(plain);
  }
  expect(scoreOf({ difficulty: 'hard' })).toBeGreaterThan(plain);
});
