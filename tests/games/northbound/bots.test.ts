import { describe, expect, test } from 'vitest';
import { HERO_IDS } from '../../../src/games/northbound/content/hero.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { fall } from '../../../src/games/northbound/rules/heroes.ts';
import { newRaid } from '../../../src/games/northbound/rules/raid-plans.ts';
import { soundHorn } from '../../../src/games/northbound/rules/raids.ts';
import { Scene, seatBots } from './rules/scene.ts';

describe('an ally', () => {
  test('stays beside a person, and leaves the starting mana to them', () => {
    const scene = new Scene({ players: 2 });
    const play = seatBots(scene, [null, 'ally']);
    scene.standAt('p0', 0, -14);
    play(30);
    expect(Math.abs(scene.state.heroes[1].y - scene.hero.y)).toBeLessThan(6);
    expect(scene.report.mana).toMatchObject({ onBuildings: 0, onSpecials: 0 });
  });

  test('goes for the next site on “push”, and comes home on “defend”', () => {
    const scene = new Scene({ players: 2 });
    const play = seatBots(scene, [null, 'ally']);
    scene.send({ type: 'ping', kind: 'push', site: null });
    play(24);
    expect(scene.heard('cleared')).toMatchObject([{ site: 'c1' }]);
    scene.standAt('c1', 8);
    scene.send({ type: 'ping', kind: 'defend', site: null });
    play(20);
    expect(scene.heard('pinged').map(({ site }) => site)).toEqual(['c1', 'core']);
    expect(Math.abs(scene.state.heroes[1].y - scene.site('core').y)).toBeLessThan(8);
  });

  test('leaves a person’s side to save the base', () => {
    const scene = new Scene({ players: 2 });
    const play = seatBots(scene, [null, 'ally']);
    scene.meet('fast', 3, 2);
    for (const seat of [0, 1]) scene.standAt('p1', 8, 25, seat);
    play(30);
    expect(scene.marchers).toEqual([]);
  });

  test.each(HERO_IDS)('as %s raises a fallen person, and takes a boon of its own', (hero) => {
    const scene = new Scene({ mode: 'expedition', players: 2, hero });
    const play = seatBots(scene, [null, 'ally']);
    scene.takeCrystal('c1');
    scene.standAt('c1', 0, 14, 1);
    fall(scene.run.world, Object.assign(scene.hero, { hp: 0 }));
    play(8);
    expect(scene.heard('hero-raised')).toMatchObject([{ seat: 0, by: 1 }]);
    expect(scene.heard('boon-taken')).toMatchObject([{ seat: 1 }]);
  });
});

describe('at a raid on P1', () => {
  function hornAtP2(bot: string, mode: string, seed: number) {
    const scene = new Scene({ mode }, seed);
    for (const id of ['c1', 'c2'] as const) scene.takeCrystal(id);
    scene.takePortal('p1');
    scene.takePortal('p2');
    const raid = newRaid(0, ['tank', 'normal', 'normal', 'normal', 'normal'], scene.state.tick);
    scene.state.raids.push(raid);
    soundHorn(scene.run.world, raid, 'p1', 20);
    seatBots(scene, [bot])(55);
    return { end: scene.heard('raid-ended')[0]?.end, trips: scene.heard('travelled').length };
  }

  test.each([
    ['march', 1],
    ['expedition', 1],
    ['expedition', 2],
    ['expedition', 3],
  ])('in the %s of seed %i, expert goes back through P2 and beats it', (mode, seed) => {
    const { end, trips } = hornAtP2('expert', mode, seed);
    expect(end).toBe('beaten');
    expect(trips).toBeGreaterThan(0);
  });

  test('no-return loses the portal', () => {
    expect(hornAtP2('no-return', 'march', 1).end).toBe('razed');
  });
});

test('a bot that stands on an open portal’s very centre walks on', () => {
  const scene = new Scene();
  scene.takePortal('p1');
  scene.takePortal('p2');
  for (const id of ['c1', 'c2'] as const) scene.takeCrystal(id);
  scene.standAt('p1', 3, 0);
  seatBots(scene, ['expert'])(6);
  expect(scene.hero.y).toBeLessThan(scene.site('p2').y);
});

test('a bot plays only the heroes that it has unlocked', () => {
  const heroes = (isOpen: (id: string) => boolean) =>
    new Set([1, 2, 3].map((seed) => game.bots.expert.setup(seed, { mode: 'expedition', isOpen }).hero));
  expect(heroes(() => true)).toEqual(new Set(HERO_IDS));
  expect(heroes((id) => !(id in game.career.feats))).toEqual(new Set(['swordsman']));
});
