/** The machine: what it may know, how quick it may be, and what sets its levels apart. */
import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { EXPERT } from '../../../src/games/gladiator/bots/tempers.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { NO_TASTES, type Temper } from '../../../src/games/gladiator/content/minds.ts';
import { BEAT_TICKS, newMind } from '../../../src/games/gladiator/protocol-mind-state.ts';
import { beat } from '../../../src/games/gladiator/protocol-mind.ts';
import type { Sight } from '../../../src/games/gladiator/protocol-view.ts';
import { sightOf } from '../../../src/games/gladiator/rules/view.ts';
import { game, Ring } from './ring.ts';

const { tables } = game;
const FIFTH_OF_A_SECOND = 12;
/** As quick and as sure as a tuning can ask for. */
const INSTANT = { reactionSeconds: 0, surpriseSeconds: 0, answerShare: 1, timingSeconds: 0, aimMetres: 0 };

/** What the second side saw on each beat of some lively seconds. */
function filmed(seed: number): Sight[] {
  const sights: Sight[] = [];
  const onTick = ({ world, tick }) => {
    if (world.state.phase === 'fight' && tick % BEAT_TICKS === 0) sights.push(sightOf(world));
  };
  playHeadless(game, { bot: 'regular', seed, setup: { mode: 'duel', level: 3 }, seconds: 14, onTick });
  return sights;
}

describe('no mind is quicker than 0.2 s', () => {
  const [film, otherFilm] = [filmed(1), filmed(6)];
  const tempers = {
    ...tables.minds.levels,
    ...tables.minds.named,
    expert: EXPERT,
    instant: { ...EXPERT, ...INSTANT },
  };

  function inputsOf(temper: Temper, sights: Sight[]): string[] {
    const mind = newMind(1, 1);
    return sights.map((sight) => JSON.stringify(beat(mind, temper, sight, 1, tables)));
  }

  test.each(Object.entries(tempers))('%s does the same for that long, whatever the foe does', (_, temper) => {
    const original = inputsOf(temper, film);
    const delays = [10, 30, 50, 70, 90, 110, 130, 150].flatMap((cut) => {
      const spliced = film.map((sight, at): Sight =>
        at < cut ? sight : { ...sight, fighters: [otherFilm[at].fighters[0], sight.fighters[1]] },
      );
      const differs = inputsOf(temper, spliced).findIndex((inputs, at) => inputs !== original[at]);
      return differs < 0 ? [] : [(differs - cut) * BEAT_TICKS];
    });
    expect(delays.length).toBeGreaterThan(0);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(FIFTH_OF_A_SECOND);
  });

  test.each([0, 1, 2])(
    'a machine tuned to be instant guards 0.2 s after a wind-up (%i ticks off its beat)',
    (off) => {
      const tuning = { minds: { levels: { 2: { ...INSTANT, tastes: { ...NO_TASTES, block: 1 } } } } };
      const ring = new Ring({ machine: true, tuning }).pass(30 + off).press(0, 'light');
      ring.until(() => ring.doing(0) !== 'stand');
      const ticks = ring.until(() => ring.doing(1) === 'guard', 60);
      expect(ticks).toBeGreaterThanOrEqual(FIFTH_OF_A_SECOND);
      expect(ticks).toBeLessThanOrEqual(FIFTH_OF_A_SECOND + BEAT_TICKS);
    },
  );
});

describe('the machine knows only what a player could see', () => {
  test('all that it is given is in the player’s own view', () => {
    const ring = new Ring({ mode: 'duel', machine: true }).press(0, 'heavy').pass(40);
    expect(ring.view).toMatchObject(sightOf(ring.world));
  });

  test('a press that is still waiting changes nothing in it', () => {
    const [pressing, still] = [0, 1].map(() =>
      new Ring({ machine: true, gap: null }).press(0, 'own').pass(20),
    );
    for (let tick = 0; tick < 20; tick++) {
      pressing.press(0, 'light').steer(0, -1).pass(1);
      still.pass(1);
    }
    expect(pressing.state.hands[0].press).not.toBeNull();
    expect(pressing.state.mind).toEqual(still.state.mind);
  });
});

describe('the levels', () => {
  /** The machine's deeds over whole matches, one with each fighter. */
  function deedsAgainst(bot: string, level: number, tuning = {}) {
    const deeds = FIGHTER_IDS.map((opponent, seed) => {
      const run = playHeadless(game, { bot, seed, setup: { level, opponent, tuning }, seconds: 45 });
      return run.world.state.tallies[1].deeds;
    });
    return (deed: string) => deeds.reduce((sum, tally) => sum + tally[deed], 0);
  }

  test('the first never feints, and the third feints to draw out one who stops every slow blow', () => {
    expect(deedsAgainst('sentry', 1)('feints')).toBe(0);
    expect(deedsAgainst('sentry', 3)('punishes')).toBeGreaterThan(
      3 * deedsAgainst('sentry', 1)('punishes') + 10,
    );
  });

  const forgetful = { minds: { levels: { 2: { memory: 0 } } } };

  test('the second notices one who only attacks, and guards more for it', () => {
    const [mindful, heedless] = [deedsAgainst('masher', 2), deedsAgainst('masher', 2, forgetful)];
    expect(mindful('guards')).toBeGreaterThan(1.3 * heedless('guards'));
  });

  test('the second notices one who only guards, and breaks the guard', () => {
    const second = deedsAgainst('turtle', 2);
    expect(second('guard-breaks')).toBeGreaterThan(2 * deedsAgainst('turtle', 1)('guard-breaks') - 10);
  });
});

test.each(FIGHTER_IDS)(
  'the expert finishes the Drill as %s, in both views, with no lesson skipped',
  (fighter) => {
    for (const view of ['bout', 'duel']) {
      const run = playHeadless(game, {
        bot: 'expert',
        seed: 1,
        setup: { mode: 'drill', view, fighter },
        seconds: 120,
      });
      expect(run.outcome).toBe('won');
    }
  },
);
