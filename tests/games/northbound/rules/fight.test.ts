import { describe, expect, test } from 'vitest';
import { layoutOf, walk } from '../../../../src/games/northbound/protocol-map.ts';
import { steer } from '../../../../src/games/northbound/protocol.ts';
import { NO_WAVES, NORTH, Scene, SOUTH } from './scene.ts';

function inTheOpen(players = 1) {
  const scene = new Scene({ players });
  scene.standAt('p0', 0, -14);
  return scene;
}

const isHurt = ({ hp, maxHp }: { hp: number; maxHp: number }) => hp < maxHp;

describe('the two buttons', () => {
  test('Attack is a short fan: it strikes all in front, and none behind or far off', () => {
    const scene = inTheOpen();
    const places = [
      [-1, -2],
      [1, -2],
      [0, 2],
      [0, -6],
    ];
    const enemies = places.map(([east, south]) => scene.meet('normal', east, south));
    scene.swing(NORTH);
    expect(enemies.map(isHurt)).toEqual([true, true, false, false]);
  });

  test('a tap aims where the fan holds the most, and a drag aims by hand', () => {
    const struck = (aim: number | null) => {
      const scene = inTheOpen();
      const enemies = [
        scene.meet('normal', 0, -1.5),
        scene.meet('normal', -0.6, 2.5),
        scene.meet('normal', 0.6, 2.5),
      ];
      scene.swing(aim);
      return enemies.map(isHurt);
    };
    expect(struck(null)).toEqual([false, true, true]);
    expect(struck(NORTH)).toEqual([true, false, false]);
  });

  test('holding Attack repeats it, and tapping is no faster', () => {
    const held = inTheOpen();
    held.send({ type: 'attack', held: true, aim: null });
    held.play(5);
    const tapped = inTheOpen();
    for (let tick = 0; tick < 100; tick++) tapped.swing();
    expect(held.heard('swung').length).toBeGreaterThan(5);
    expect(tapped.heard('swung')).toHaveLength(held.heard('swung').length);
  });

  test('a press that arrives twice swings once', () => {
    const scene = inTheOpen();
    for (const held of [true, true, false, false]) {
      scene.send({ type: 'attack', held, aim: null });
      scene.play(0.05);
    }
    scene.play(2);
    expect(scene.heard('swung')).toHaveLength(1);
  });

  test('a hero walks one way and strikes another, barely slowed', () => {
    const scene = inTheOpen();
    const { y } = scene.hero;
    scene.send({ type: 'attack', held: true, aim: SOUTH });
    scene.walk(0, -1, 2);
    expect(y - scene.hero.y).toBeGreaterThanOrEqual(8);
    expect(scene.heard('swung').every(({ radians }) => Math.sin(radians) > 0.99)).toBe(true);
  });

  test('a special strikes each enemy in a long straight lane once', () => {
    const scene = inTheOpen();
    const places = [
      [0, -4],
      [0, -14],
      [6, -6],
      [0, 5],
    ];
    const tanks = places.map(([east, south]) => scene.meet('tank', east, south));
    scene.send({ type: 'special', aim: NORTH });
    scene.play(1);
    expect(tanks.map(isHurt)).toEqual([true, true, false, false]);
    expect(scene.heard('hit')).toHaveLength(2);
  });

  test('a special has no cooldown: only the pool stops it, and never goes below 0', () => {
    const scene = inTheOpen();
    scene.state.mana = scene.view().specialMana * 3 + 1;
    for (let press = 0; press < 5; press++) scene.send({ type: 'special', aim: null });
    expect(scene.heard('cast')).toHaveLength(3);
    expect(scene.heard('short-of-mana')).toHaveLength(2);
    expect(scene.view().mana).toBe(1);
  });

  test('a special breaks an elite’s wind-up, and the sword does not', () => {
    const afterBlow = (strike: (scene: Scene) => void) => {
      const scene = inTheOpen();
      const elite = scene.meet('elite', 0, -3);
      scene.until(() => elite.action === 'winding-up');
      strike(scene);
      scene.play(1.15);
      return scene.heard('slammed').length;
    };
    expect(afterBlow((scene) => scene.swing())).toBe(1);
    expect(afterBlow((scene) => scene.send({ type: 'special', aim: null }))).toBe(0);
  });
});

describe('the hero', () => {
  test('walks 5 m a second, no faster on a slant, and can reach both ends of a map 22 by 320 m', () => {
    const scene = new Scene({ tuning: { ...NO_WAVES, hero: { hp: 1e9 } } });
    const from = { ...scene.hero };
    scene.send({ type: 'steer', x: 10, y: -10 });
    scene.play(0.5);
    expect(Math.hypot(scene.hero.x - from.x, scene.hero.y - from.y)).toBeCloseTo(2.5);
    scene.walk(1, -1, 100);
    expect(scene.hero).toMatchObject({ x: 10.5, y: -319.5 });
    scene.walk(-1, 1, 100);
    expect(scene.hero).toMatchObject({ x: -10.5, y: -0.5 });
  });

  test('slips round the core when walking straight at it', () => {
    const scene = new Scene();
    scene.walk(0, 1, 5);
    expect(scene.hero.y).toBeGreaterThan(scene.site('core').y + 3);
  });

  test('goes exactly where `walk` predicts, through a crowd and round a crystal', () => {
    const scene = inTheOpen();
    const { tables } = scene.run.world;
    scene.standAt('c1', 0.3, 9);
    let predicted = { x: scene.hero.x, y: scene.hero.y };
    const stick = steer(0, -1);
    for (let tick = 0; tick < 60; tick++) {
      predicted = walk(tables, layoutOf(tables), predicted, { stick, fighting: false }, 0.05);
    }
    scene.walk(0, -1, 3);
    expect(scene.hero).toMatchObject(predicted);
  });

  test('heals near an allied portal, and nowhere else', () => {
    const scene = inTheOpen();
    scene.hero.hp = 50;
    scene.play(5);
    expect(scene.hero.hp).toBe(50);
    scene.standAt('p0', 3);
    scene.play(5);
    expect(scene.hero.hp).toBeGreaterThan(90);
  });

  test('once fallen does nothing, and returns at the core no sooner than the walk home', () => {
    const scene = new Scene();
    scene.standAt('p2', 0, 6);
    scene.until(() => scene.hero.hp === 0);
    const { y } = scene.hero;
    scene.send({ type: 'special', aim: null });
    scene.walk(0, 1, 1);
    expect([scene.hero.y, scene.heard('cast')]).toEqual([y, []]);
    expect(1 + scene.until(() => scene.hero.hp > 0)).toBeGreaterThan((scene.site('core').y - y) / 5);
    expect(Math.abs(scene.hero.y - scene.site('core').y)).toBeLessThan(7);
  });

  test('lets go of everything when the seat changes hands', () => {
    for (const change of [{ type: 'leave' }, { type: 'join', bot: 'ally' }]) {
      const scene = inTheOpen(2);
      const { y } = scene.hero;
      scene.send(steer(0, -1));
      scene.send({ type: 'attack', held: true, aim: null });
      scene.run.submit(0, change);
      scene.play(1);
      expect([scene.hero.y, scene.heard('swung')]).toEqual([y, []]);
      expect(scene.view(1).heroes[0].player).toBe(change.bot ? 'bot' : 'nobody');
    }
  });
});
