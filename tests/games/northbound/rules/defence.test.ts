import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../../src/engine/headless.ts';
import { game } from '../../../../src/games/northbound/game.ts';
import type { Stats } from '../../../../src/games/northbound/protocol-report.ts';
import { spawn } from '../../../../src/games/northbound/rules/spawning.ts';
import { NO_WAVES, Scene } from './scene.ts';

function incomeOf(scene: Scene) {
  const { mana } = scene.state;
  scene.play(10);
  return scene.state.mana - mana;
}

describe('mana', () => {
  test('the start pays for any one building, and never for two', () => {
    const { mana, buildings } = new Scene().run.world.tables;
    const prices = [buildings.outpost.mana, buildings.tower.mana, buildings.scout.mana];
    expect(Math.max(...prices)).toBeLessThanOrEqual(mana.start);
    expect(Math.min(...prices) * 2).toBeGreaterThan(mana.start);
  });

  test('it is one pool with no cap: when two build at one site, one pays', () => {
    const scene = new Scene({ players: 2 });
    scene.state.mana = 1e6;
    for (const seat of [0, 1]) {
      scene.standAt('s0a', 0, 3, seat);
      scene.send({ type: 'build', site: 's0a', building: 'tower' }, seat);
    }
    const left = 1e6 - scene.run.world.tables.buildings.tower.mana;
    expect([scene.view(0).mana, scene.view(1).mana]).toEqual([left, left]);
    expect(incomeOf(scene)).toBeGreaterThan(0);
  });

  test('an outer crystal produces only once it is cleared and has an outpost, and until that is lost', () => {
    const scene = new Scene();
    const base = incomeOf(scene);
    scene.build('c1', 'outpost');
    expect(scene.view().offer).toMatchObject({ site: 'c1', barred: 'guards' });
    expect(scene.view().sites.c1.building).toBeNull();
    scene.dismissGuards('c1');
    expect(incomeOf(scene)).toBeCloseTo(base);
    scene.build('c1', 'outpost');
    expect(incomeOf(scene)).toBeGreaterThan(base * 2);
    scene.lose('c1');
    expect(incomeOf(scene)).toBeCloseTo(base);
  });
});

describe('building', () => {
  test('a slot offers a tower or a scout post to a hero who stands at it, and to no other', () => {
    const scene = new Scene();
    scene.send({ type: 'build', site: 's0b', building: 'tower' });
    expect(scene.view().offer).toBeNull();
    scene.standAt('s0b');
    scene.send({ type: 'build', site: 's0b', building: 'outpost' });
    expect(scene.view().offer?.choices.map(({ building }) => building)).toEqual(['tower', 'scout']);
    expect(scene.heard('built')).toEqual([]);
  });

  test('what the pool cannot pay for is not built', () => {
    const scene = new Scene();
    scene.state.mana = 5;
    scene.standAt('s0b');
    scene.send({ type: 'build', site: 's0b', building: 'scout' });
    expect(scene.view()).toMatchObject({ mana: 5, sites: { s0b: { building: null } } });
    expect(scene.heard('short-of-mana')).toHaveLength(1);
  });

  test('an outpost’s slots open with the outpost', () => {
    const scene = new Scene();
    scene.build('s1b', 'tower');
    expect(scene.view().offer).toMatchObject({ site: 's1b', barred: 'no-outpost' });
    scene.takeCrystal('c1');
    scene.build('s1b', 'tower');
    expect(scene.view().sites.s1b.building).toBe('tower');
  });

  test('a building mends between attacks, and can be built again once lost', () => {
    const scene = new Scene();
    scene.build('s0b', 'scout');
    scene.meet('fast', 2, -4);
    scene.until(() => scene.view().sites.s0b.health < 0.8);
    scene.state.enemies = [];
    const { health } = scene.view().sites.s0b;
    scene.play(3);
    expect(scene.view().sites.s0b.health).toBe(health);
    scene.play(30);
    expect(scene.view().sites.s0b.health).toBe(1);
    scene.lose('s0b');
    scene.build('s0b', 'tower');
    expect(scene.view().sites.s0b).toMatchObject({ building: 'tower', health: 1 });
  });
});

describe('towers', () => {
  test('one clears a few weak raiders with no hero near, and the report counts its stand', () => {
    const scene = new Scene();
    scene.build('s0b', 'tower');
    for (const east of [0, 1, 2]) scene.meet('fast', east, -12, 3);
    scene.standAt('p0', 8, -24);
    scene.until(() => scene.marchers.length === 0, 30);
    expect(scene.view().sites.s0b.building).toBe('tower');
    expect(scene.report.towers.kills).toBe(3);
    expect(scene.report.towers.aloneSeconds).toBeGreaterThan(3);
  });

  test.each([1, 2, 4])(
    'with %i players, towers alone clear no wave, and only delay the end',
    (players) => {
      const [towers, idle] = ['towers', 'idle'].map((bot) =>
        playHeadless(game, { bot, seed: 1, setup: { players } }),
      );
      const report = towers.summary().stats as Stats;
      expect(towers.outcome).toBe('lost');
      expect(report.towers.kills).toBeGreaterThan(0);
      expect(report.waves.filter(({ clearSeconds }) => clearSeconds !== null)).toEqual([]);
      expect(towers.seconds).toBeGreaterThan(idle.seconds);
    },
    30_000,
  );
});

describe('fog', () => {
  test('a view holds only what a hero or a building sees', () => {
    const scene = new Scene();
    scene.standAt('p0', 0, -8);
    const [near] = [scene.meet('normal', 0, -20), scene.meet('normal', 0, -30)];
    expect(scene.seen().map(({ id }) => id)).toEqual([near.id]);
    expect(scene.view().sighted).toMatchObject({ expansion: 1 });
  });

  test('a person who lies fallen in the north sees what attacks the core', () => {
    const scene = new Scene();
    scene.standAt('core', 0, -6);
    const raider = scene.meet('tank', 0, 0);
    scene.standAt('p2', 0, 20);
    expect(scene.seen().map(({ id }) => id)).not.toContain(raider.id);
    scene.hero.hp = 0;
    expect(scene.seen().map(({ id }) => id)).toEqual([raider.id]);
  });

  test('the horde that fells the core is seen, from however far', () => {
    const scene = new Scene();
    scene.standAt('core', 0, -4);
    const raider = scene.meet('fast', 0, 0);
    scene.standAt('p2', 0, 30);
    Object.assign(scene.state.sites.core, { hp: 1, mendAt: 1e6 });
    scene.until(() => scene.state.phase === 'lost');
    expect(scene.seen().map(({ id }) => id)).toContain(raider.id);
  });

  test('the team shares its sight on the strip map, but a seat gets rows only for what is near it', () => {
    const scene = new Scene({ players: 2 });
    scene.standAt('p2', 0, 20);
    scene.meet('normal', 0, -10);
    expect(scene.view(1).sighted.p2).toBe(1);
    expect(scene.seen(1)).toEqual([]);
  });

  test('a scout post sees farther than a tower, and rings an alarm before any blow', () => {
    const warned = (building: 'scout' | 'tower') => {
      const scene = new Scene();
      scene.build('s0b', building);
      scene.standAt('core', 8, 6);
      spawn(scene.run.world, 'tank', { x: 5, y: scene.site('s0b').y - 28 }, 0);
      scene.play(0.5);
      return [scene.view().sites.s0b.alarm, scene.view().sighted.expansion];
    };
    expect(warned('scout')).toEqual(['sighted', 1]);
    expect(warned('tower')).toEqual([null, 0]);
  });

  test('an enemy portal that mends in the fog shows as it was last seen', () => {
    const scene = new Scene({ tuning: { ...NO_WAVES, guarding: { recoverShare: 0.02 } } });
    scene.dismissGuards('p1');
    scene.state.sites.p1.hp /= 2;
    scene.standAt('p1');
    scene.play(1);
    scene.standAt('p0', 4);
    scene.play(60);
    expect(scene.view().sites.p1).toMatchObject({ health: 0.5, guards: 0 });
    scene.standAt('p1', 0, 20);
    scene.play(1);
    expect(scene.view().sites.p1.health).toBe(1);
  });
});
