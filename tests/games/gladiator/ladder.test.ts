/** The Ladder's order, wounds, offers and counters, and the Drill. */
import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { game, Ring } from './ring.ts';

const ladder = (options = {}) => new Ring({ mode: 'ladder', ...options });
const takeFirst = (ring: Ring) => ring.send(0, { type: 'perk', perk: ring.view.ladder.offer[0] });

test.each(['bout', 'duel'])(
  'eight opponents in a %s, one round each, with a perk of three between',
  (view) => {
    const ring = ladder({ view });
    for (let rung = 1; rung < 8; rung++) {
      const { phase, ladder, fighters } = ring.fell(1).view;
      expect([phase, ladder.rung, game.pace(ring.world).rate]).toEqual(['choosing', rung, 0]);
      expect(fighters[1].opponent).toBe(ladder.order[rung]);
      expect(new Set([...ladder.offer, ...fighters[0].perks]).size).toBe(3 + rung - 1);
      takeFirst(ring);
    }
    expect(game.outcome(ring.fell(1).world)).toBe('won');
    const { counts, bests } = game.progress(ring.world);
    expect(Object.keys(counts).filter((name) => name.startsWith('beat:'))).toHaveLength(8);
    expect([counts.ladders, counts[`ladders:${view}`], counts.perks, bests.rung]).toEqual([1, 1, 7, 8]);
    expect(
      Object.values(game.career.feats).filter(({ among, counter }) => !(counter in { counts, bests }[among])),
    ).toEqual([game.career.feats['perk:reprieve']]);
  },
);

test('one lost round ends it, and still counts', () => {
  const ring = takeFirst(ladder().fell(1)).fell(0);
  const [first, second] = ring.view.ladder.order;
  expect(game.outcome(ring.world)).toBe('lost');
  expect(game.summary(ring.world).stats).toMatchObject({ rung: 1, named: second });
  expect(game.progress(ring.world).counts).toMatchObject({
    [`beat:${first}`]: 1,
    [`lost-to:${second}`]: 1,
    falls: 1,
  });
});

test('wounds carry over, less a rest', () => {
  const ring = ladder({ tuning: { ladder: { restShare: 0.25 } } });
  ring.fighter(0).hp = 30;
  expect(ring.fell(1).fighter(0).hp).toBeCloseTo(60);
});

test('old wounds do not lose a round at the bell', () => {
  const ring = ladder({ tuning: { ladder: { restShare: 0 }, rounds: { seconds: 2 } } });
  ring.fighter(0).hp = 30;
  takeFirst(ring.fell(1)).untilPhase('fight');
  ring.place(1.3).strike(0);
  ring.untilPhase('round-over');
  expect(ring.view.results.at(-1)).toMatchObject({ winner: 0, by: 'bell' });
});

test('only an offered perk can be taken, once, and a locked one is never offered', () => {
  const ring = ladder({ locked: PERK_IDS.slice(2) }).fell(1);
  expect(ring.view.ladder.offer.toSorted()).toEqual(PERK_IDS.slice(0, 2).toSorted());
  for (const perk of [PERK_IDS[5], PERK_IDS[0], PERK_IDS[1]]) ring.send(0, { type: 'perk', perk });
  expect(ring.fighter(0).perks).toEqual([PERK_IDS[0]]);
  expect(ladder({ locked: PERK_IDS }).fell(1).view.phase).toBe('salute');
});

test('the seed orders the opponents, between the same first and last', () => {
  const orders = Array.from({ length: 12 }, (_, seed) => ladder({ seed }).view.ladder.order);
  expect(new Set(orders.map(String)).size).toBeGreaterThan(3);
  expect(new Set(orders.map((order) => `${order[0]} ${order[7]}`)).size).toBe(1);
});

describe('the Drill', () => {
  const lessonsOf = (fighter, view) => {
    const ring = new Ring({ mode: 'drill', view, fighters: [fighter], gap: null }).pass(1);
    while (ring.view.phase === 'fight') ring.send(0, { type: 'skip-lesson' });
    return ring.eventsOf('lesson-began').map(({ lesson }) => lesson);
  };

  test('has a lesson for each move of the fighter and the view', () => {
    const shared = ['walk', 'attack', 'guard', 'punish', 'own', 'interrupt', 'feint'];
    expect(lessonsOf('murmillo', 'bout')).toEqual(shared);
    expect(lessonsOf('lady-knight', 'duel').toSorted()).toEqual(
      [...shared, 'heavy', 'dodge', 'parry'].toSorted(),
    );
  });

  test('waits for the deed, and fells nobody', () => {
    const ring = new Ring({ mode: 'drill', gap: null });
    ring.send(0, { type: 'skip-lesson' }).send(0, { type: 'skip-lesson' }).pass(4000);
    expect(ring.fighter(0).lostHp).toBeGreaterThan(120);
    expect(ring.view).toMatchObject({ phase: 'fight', drill: { lesson: 'guard', done: 0 } });
    ring.guard(0).until(() => ring.view.drill.lesson === 'punish', 1000);
  });

  test.each(['bout', 'duel'])(
    'can be played through in a %s by every fighter, with nothing skipped',
    (view) => {
      for (const fighter of FIGHTER_IDS) {
        const run = playHeadless(game, {
          bot: 'expert',
          seed: 1,
          setup: { mode: 'drill', view, fighter },
          seconds: 180,
        });
        expect([fighter, run.outcome]).toEqual([fighter, 'won']);
        expect(run.log.slice(0).filter(([, , { type }]) => type === 'skip-lesson')).toEqual([]);
      }
    },
  );
});
