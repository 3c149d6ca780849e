import { expect, test } from 'vitest';
import { game } from '../../../../src/games/northbound/game.ts';
import { refusalFrom } from '../../../refusals.ts';
import { Scene } from './scene.ts';

test('seats that a setup leaves out get an empty name and a free colour', () => {
  const { seats } = game.parseSetup({ players: 3, seats: [{ name: '<b>민</b>', colour: 'gold' }] });
  expect(seats).toEqual([
    { name: '<b>민</b>', colour: 'gold' },
    { name: '', colour: 'azure' },
    { name: '', colour: 'jade' },
  ]);
});

test.each([
  [{ players: 5 }, 'players should be at most 4'],
  [{ difficulty: 'cruel' }, 'difficulty should be'],
  [{ hero: 'ranger' }, 'mode should be "expedition"'],
  [{ mode: 'expedition', seats: [{ hero: 'bard' }] }, 'seats.0.hero'],
  [{ seats: [{}, {}] }, 'seats should be a list of at most 1'],
  [{ seats: [{ name: 'x'.repeat(17) }] }, 'seats.0.name'],
])('the setup %j is refused', (setup, cause) => {
  expect(refusalFrom(() => game.parseSetup(setup))).toMatch(cause);
});

test('a tuning changes the figures that it names, and no others', () => {
  const scene = new Scene({ tuning: { hero: { metresPerSecond: 8 }, waves: { firstAtSeconds: 5 } } });
  const { x } = scene.hero;
  scene.walk(1, 0, 1);
  scene.play(5);
  expect(scene.hero.x - x).toBeCloseTo(8);
  expect(scene.view()).toMatchObject({ wave: 1, nextWaveIn: 89 });
});

test.each([
  [{ enemies: { tank: { hp: 0 } } }, 'enemies.tank.hp should be a number from 1'],
  [{ enemies: { fast: { cost: 0 } } }, 'enemies.fast.cost'],
  [{ traits: { brood: { broodCount: 1e6 } } }, 'traits.brood.broodCount'],
  [{ raids: { budgetShare: 2 } }, 'raids.budgetShare'],
  [{ waves: { everySeconds: 0 } }, 'waves.everySeconds'],
  [{ garrisons: { p1: { guards: { elite: 1.5 } } } }, 'garrisons.p1.guards.elite should be a whole number'],
  [{ garrisons: { p2: { portalHp: 0 } } }, 'garrisons.p2.portalHp'],
  [{ sites: { c1: { northMetres: 400 } } }, 'sites.c1.northMetres should be a number from 0 to 320'],
  [{ sites: { p2: { northMetres: 50 } } }, 'sites.p2.northMetres should be more than'],
  [{ zones: { risky: { fromMetres: 10 } } }, 'zones.risky.fromMetres should be more than'],
])('the tuning %j is refused with its path', (tuning, cause) => {
  expect(refusalFrom(() => new Scene({ tuning }))).toMatch(cause);
});

test('a huge budget waits in the portals, and the match still saves', () => {
  const scene = new Scene({ tuning: { waves: { firstAtSeconds: 0, budgets: [1e9] }, horde: { most: 20 } } });
  scene.play(10);
  expect(scene.marchers).toHaveLength(20);
  expect(scene.view().spawns.waiting).toBeGreaterThan(0);
  expect(() => game.parseState(game.pack(scene.state), scene.run.world.tables)).not.toThrow();
});
