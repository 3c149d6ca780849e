import { describe, expect, test } from 'vitest';
import { twists as rows } from '../../../src/games/zombie-world/content/career.ts';
import { scoreFactorOf } from '../../../src/sim/career.ts';
import { night } from './siege-scene.ts';

describe('twists', () => {
  const twisted = (twist) => night({ setup: { twists: [twist] } });

  test('multiply the score', () => {
    const pointsWith = (twists) => {
      const scene = night({ setup: { twists } });
      scene.shoot('sniper', scene.dummy(270, 80, 4));
      return scene.view().score;
    };
    expect([pointsWith([]), pointsWith(['lone-wolf', 'short-days'])]).toEqual([
      120,
      Math.round(120 * 1.2 * 1.2),
    ]);
  });

  test('that make a Siege easier cost score, and all together only double it', () => {
    for (const id of ['hand-cannon', 'volatile', 'armoury'])
      expect(scoreFactorOf(rows, [id])).toBeLessThan(1);
    expect(scoreFactorOf(rows, Object.keys(rows))).toBeCloseTo(2, 1);
  });

  test('keen ears: a gunshot hastens the horde', () => {
    const strideAfter = (act) => {
      const scene = twisted('keen-ears');
      const zombie = scene.zombie('walker', 50, 100);
      act(scene);
      scene.wait(0.5);
      return zombie.y - 100;
    };
    expect(strideAfter((scene) => scene.tap()) / strideAfter(() => undefined)).toBeCloseTo(1.5);
  });

  test('restless: some get up once from a light hit, and none from a heavy one', () => {
    const revivals = (weapon) => {
      const scene = twisted('restless');
      for (let shot = 0; shot < 15; shot++) scene.shoot(weapon, scene.dummy(270, 300, 1));
      return scene.events('revived').map(({ id }) => id);
    };
    const light = revivals('pistol');
    expect(light.length).toBeGreaterThan(0);
    expect(new Set(light).size).toBe(light.length);
    expect(revivals('sniper')).toEqual([]);
  });

  test('volatile: the dead hurt their neighbours and the wall', () => {
    const scene = twisted('volatile');
    const neighbour = scene.dummy(320, 470);
    scene.shoot('pistol', scene.dummy(275, 470, 1));
    expect([neighbour.hp, scene.view().walls[2].hp]).toEqual([99, 96]);
  });

  test('hot potato: the next gun with ammo comes every 8 s', () => {
    const scene = twisted('hot-potato');
    scene.state.guns.bow.ammo = 0;
    scene.wait(8);
    expect(scene.view().weapon).toBe('sniper');
  });
});
