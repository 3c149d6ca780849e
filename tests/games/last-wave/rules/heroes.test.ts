import { describe, expect, test } from 'vitest';
import { lost, Scene, game } from './scene.ts';

test('the knight has a sword and 120 HP, the mage a staff and the least HP, the ranger a bow and the most speed', () => {
  const [knight, mage, ranger] = ['knight', 'mage', 'ranger'].map((hero) => {
    const setup = game.parseSetup({ hero });
    const world = { setup, tables: game.tables, state: game.create(setup, game.tables, 1), emit() {} };
    return game.view(world, 0, (length) => new Float32Array(length));
  });
  expect([knight, mage, ranger].map(({ weapons }) => weapons[0].id)).toEqual(['sword', 'staff', 'bow']);
  expect(knight.hero.hp).toBe(120);
  expect(mage.hero.hp).toBeLessThan(ranger.hero.hp);
  expect(mage.stats.area.value).toBeGreaterThan(knight.stats.area.value);
  expect(ranger.stats['move-speed'].value).toBeGreaterThan(mage.stats['move-speed'].value);
});

describe('traits', () => {
  test('armour adds damage for the knight alone', () => {
    const gain = (hero) => {
      const [bare, armoured] = [0, 3].map((ranks) => {
        const scene = new Scene({ hero, weapons: ['aura'] }).give('stat', 'armour', ranks);
        return lost([scene.dummy(2), scene.play(0.1)][0]);
      });
      return armoured / bare;
    };
    expect(gain('knight')).toBeGreaterThan(1.2);
    expect(gain('mage')).toBe(1);
  });

  test('the slain burst for the mage alone', () => {
    const bursts = (hero) => {
      const scene = new Scene({ hero, weapons: ['aura'] });
      return scene.play(10, () => scene.dummy(2, 0, { hp: 1 })).events('blast').length;
    };
    expect(bursts('mage')).toBeGreaterThan(0);
    expect(bursts('knight')).toBe(0);
  });

  test('every hit after a dodge is critical for the ranger, for a moment', () => {
    const scene = new Scene({ hero: 'ranger', weapons: ['bow'] });
    scene.dummy(5, 2);
    scene.send('dodge').play(1.3);
    expect(scene.events('hit').map(({ critical }) => critical)).toEqual([true, true, true]);
    expect(scene.play(0.5).view.hero.focused).toBe(false);
  });
});

describe('moving', () => {
  test('a diagonal is no faster than a straight line, and half a stick is half the speed', () => {
    const metres = (x, y) => {
      const { hero } = new Scene().send('steer', { x, y }).play(1);
      return Math.hypot(hero.x, hero.y);
    };
    expect(metres(10, 10)).toBeCloseTo(metres(10, 0));
    expect(metres(0, 5)).toBeCloseTo(metres(10, 0) / 2);
  });

  test('the wall stops the hero', () => {
    const { hero } = new Scene().steer(1, 0).play(8).send('dodge').play(1);
    expect(hero.x).toBeLessThan(20);
    expect(hero.x).toBeGreaterThan(19);
  });

  test('a wall of bodies slows a walk, and not a dodge', () => {
    const cover = (bodies, dodges) => {
      const scene = new Scene().steer(1, 0);
      for (let index = 0; index < bodies; index++)
        scene.dummy(1 + Math.floor(index / 7) * 0.75, ((index % 7) - 3) * 0.75);
      return (dodges ? scene.send('dodge').play(0.25) : scene.play(1)).hero.x;
    };
    expect(cover(35, false)).toBeLessThan(cover(0, false) * 0.8);
    expect(cover(35, true)).toBeCloseTo(cover(0, true));
  });

  test('a dodge lets a blow pass through, and cannot be repeated at once', () => {
    const scene = new Scene().steer(1, 0).play(0.1).steer(0, 0);
    scene.enemy('spearman', 4.4);
    scene.untilEvent('struck');
    scene.send('dodge').play(0.5).send('dodge');
    expect(scene.events('evaded')).toHaveLength(1);
    expect(scene.events('hurt')).toEqual([]);
    expect(scene.events('dodged')).toHaveLength(1);
    scene.until(() => scene.view.hero.dodgeCharge === 1, 5);
    expect(scene.send('dodge').events('dodged')).toHaveLength(2);
  });
});

test('the run is lost at 0 HP, and its summary names the last blow', () => {
  const scene = new Scene();
  scene.enemy('lion', 6);
  scene.untilEvent('fell');
  expect(scene.run.outcome).toBe('lost');
  expect(scene.run.summary().marks).toMatchObject({ cause: 'lion', wave: 1 });
  expect(scene.run.progress().unlocks).toEqual([]);
});
