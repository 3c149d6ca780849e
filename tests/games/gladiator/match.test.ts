/** Rounds, the bell, seats and what a match reports. */
import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { localSeatsOf } from '../../../src/engine/seats.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { Refusal } from '../../../src/sim/refusal.ts';
import { game, Ring } from './ring.ts';

test.each(['bout', 'duel'])(
  'a %s goes to the first to win three of five rounds, each begun whole',
  (mode) => {
    const ring = new Ring({ mode }).fell(0).fell(1).fell(0).fell(1);
    expect(ring.view).toMatchObject({
      phase: 'salute',
      round: 5,
      wins: [2, 2],
      fighters: [{ hp: 120 }, { hp: 120 }],
    });
    expect(ring.fell(0).view).toMatchObject({ phase: 'over', round: 5, winner: 1 });
    expect([ring.doing(0), ring.doing(1)]).toEqual(['fallen', 'triumph']);
    expect(new Ring({ mode }).fell(1).fell(1).fell(1).view).toMatchObject({ phase: 'over', winner: 0 });
  },
);

test('the bell is at 60 s, and the larger share of HP wins, not the more HP', () => {
  const ring = new Ring({ fighters: ['murmillo', 'retiarius'] });
  [ring.fighter(0).hp, ring.fighter(1).hp] = [70, 60];
  expect(ring.untilPhase('round-over')).toBe(3600);
  expect(ring.view.results).toEqual([{ winner: 1, by: 'bell', flawless: false }]);
  expect([ring.pass(1).doing(0), ring.doing(1)]).toEqual(['yield', 'triumph']);
});

test('five drawn rounds are a drawn match', () => {
  const ring = new Ring({ tuning: { rounds: { seconds: 1 } } });
  ring.untilPhase('over');
  expect(game.summary(ring.world).stats).toMatchObject({ rounds: 5, bells: 5, winner: null });
});

test('nobody moves in the salute, and what is held through it counts from the first tick', () => {
  const ring = new Ring().fell(1).steer(0, 1).guard(1);
  const { x } = ring.fighter(0);
  ring.untilPhase('fight');
  expect(ring.fighter(0).x).toBe(x);
  expect([ring.pass(1).doing(0), ring.doing(1)]).toEqual(['walk', 'guard']);
});

test('a seat that changes hands lets go', () => {
  const ring = new Ring().steer(0, -1).guard(0).pass(5).send(0, { type: 'join', bot: 'stand-in' });
  expect(ring.pass(1).doing(0)).toBe('stand');
});

test('two people at one device have a seat and a fighter each, and earn nothing toward feats', () => {
  const run = Run.start(
    game,
    { players: 2, seats: [{ fighter: 'tomb-raider' }, { fighter: 'lady-knight' }] },
    1,
  );
  expect(localSeatsOf(run)).toEqual([0, 1]);
  expect(run.view(1)).toMatchObject({
    side: 1,
    fighters: [{ fighter: 'tomb-raider' }, { fighter: 'lady-knight' }],
  });
  const { world } = new Ring().fell(0).fell(0).fell(0);
  expect(game.progress(world).counts).toEqual({ versus: 1 });
  expect(game.summary(world)).toMatchObject({ score: 0, marks: { winner: 1, wins: 0, losses: 3 } });
});

test('the default is a Bout against level 2, whom the seed makes another fighter', () => {
  expect(game.parseSetup({})).toMatchObject({ mode: 'bout', view: 'bout', level: 2, players: 1 });
  expect(game.parseSetup({ mode: 'duel', level: '3' })).toMatchObject({ view: 'duel', level: 3 });
  const met = Array.from({ length: 30 }, (_, seed) => Run.start(game, {}, seed).summary().stats.opponent);
  expect(new Set(met)).toEqual(new Set(FIGHTER_IDS.slice(1)));
});

test.each([
  [{ level: 4 }, 'level'],
  [{ fighter: 'lion' }, 'fighter'],
  [{ players: 3 }, 'players'],
  [{ mode: 'ladder', players: 2 }, 'players'],
  [{ twists: ['pit'] }, 'mode'],
  [{ seats: [{}, {}] }, 'seats'],
  [{ tuning: { arena: { lineMetres: 0 } } }, 'arena.lineMetres'],
])('the setup %j is refused for its %s', (setup, path) => {
  expect(() => Run.start(game, setup, 1)).toThrow(Refusal);
  expect(() => Run.start(game, setup, 1)).toThrow(`"path":"${path}"`);
});

/** The machine's side stands still, and falls or fells as told. */
function againstMachine(level: number, winners: number[]) {
  const run = Run.start(game, { level }, 1);
  for (const winner of winners) {
    while (run.view(0).phase !== 'fight') run.step();
    run.world.state.fighters[1 - winner].hp = 0;
    while (run.step() && run.view(0).phase !== 'salute');
  }
  return run;
}

test('a win scores more at a higher level, and less for each round lost', () => {
  const [low, high, close] = [
    againstMachine(1, [0, 0, 0]),
    againstMachine(3, [0, 0, 0]),
    againstMachine(3, [0, 1, 0, 0]),
  ];
  expect(high.summary().score).toBeGreaterThan(close.summary().score);
  expect(close.summary().score).toBeGreaterThan(low.summary().score);
  expect(high.progress().counts).toMatchObject({ wins: 1, 'wins:level-3': 1, sweeps: 1, 'rounds-won': 3 });
  expect(close.progress().counts).toMatchObject({ falls: 1 });
  expect(close.progress().counts.sweeps).toBeUndefined();
});

test.each([
  ['open', (ring) => ring.strike(1)],
  ['slow', (ring) => ring.strike(1, 'own')],
  ['broken', (ring) => ring.guard(0).strike(1, 'own')],
  ['interrupted', (ring) => ring.press(0, 'own').strike(1)],
  ['bounced', (ring) => ring.guard(1).strike(0) && ring.strike(1)],
  ['missed', (ring) => ring.place(5).strike(0, 'own') && ring.place(1.3).strike(1)],
  ['bell', (ring) => ring.untilPhase('round-over')],
])('a loss advises on what cost most: %s', (advice, lose) => {
  // The first opponent's own blow is too slow to punish a miss.
  const ring = new Ring({
    mode: 'ladder',
    tuning: { opponents: { tiro: { traits: { lightTimeShare: 0 } } } },
  });
  ring.fighter(0).hp = 1;
  lose(ring);
  ring.untilPhase('over');
  expect(game.outcome(ring.world)).toBe('lost');
  expect(game.summary(ring.world).marks.advice).toBe(advice);
});
