import { describe, expect, test } from 'vitest';
import { field } from './scene.ts';

const ROWS = [
  ['walker', 2, 0.5, 2],
  ['runner', 1, 1.5, 1],
  ['tank', 8, 0.3, 5],
  ['rammer', 5, 0.8, 3],
  ['necromancer', 4, 0.3, 0],
  ['splitter', 3, 0.6, 2],
  ['big-one', 20, 0.2, 8],
  ['spider', 1, 2, 1],
];

describe.each(ROWS)('a %s', (type, hp, speed, damage) => {
  test.each([1, 7])('has the HP and speed of day %d', (day) => {
    const scene = field({ day });
    const zombie = scene.zombie(type, 270, 100);
    scene.wait(1 / 60);
    expect(zombie.hp).toBe(Math.round(hp * (1 + 0.15 * day)));
    expect(Math.hypot(zombie.x - 270, zombie.y - 100) * 60).toBeCloseTo(speed * 60 * (1 + 0.08 * day));
  });

  test(`takes ${damage} HP a second from the segment before it`, () => {
    const scene = field();
    scene.zombie(type, 330, type === 'necromancer' ? 200 : 500, { hasCharged: true });
    scene.wait(3.1);
    expect(scene.view().walls.map((wall) => wall.hp)).toEqual([100, 100, 100 - 3 * damage, 100]);
  });
});

test.each([
  ['walker', false],
  ['runner', true],
  ['spider', true],
])('a %s zigzags: %s', (type, zigzags) => {
  const scene = field();
  const zombie = scene.zombie(type, 270, 50);
  const sides = new Set();
  for (let tick = 0; tick < 150; tick++) {
    const { x } = zombie;
    scene.wait(1 / 60);
    sides.add(Math.sign(zombie.x - x));
  }
  expect([...sides].sort()).toEqual(zigzags ? [-1, 1] : [0]);
});

test('a rammer charges for 15 once, and then attacks normally', () => {
  const scene = field();
  scene.zombie('rammer', 200, 200);
  scene.until(() => scene.events('wall-hit').length === 3);
  expect(scene.events('wall-hit').map(({ damage }) => damage)).toEqual([15, 3, 3]);
});

describe('a necromancer', () => {
  test('stays back', () => {
    const scene = field();
    const necromancer = scene.zombie('necromancer', 270, 100);
    scene.dummy(100, 300);
    scene.wait(60);
    expect(necromancer.y).toBeLessThan(260);
  });

  test('heals and hastens other types near it, and two do no more than one', () => {
    const scene = field();
    const healers = [260, 280].map((x) => scene.zombie('necromancer', x, 220, { hp: 1, speed: 0 }));
    const near = scene.zombie('tank', 270, 200, { hp: 1 });
    const far = scene.zombie('tank', 100, 200, { hp: 1 });
    scene.wait(2);
    expect(near.hp).toBeCloseTo(3);
    expect((near.y - 200) / (far.y - 200)).toBeCloseTo(1.3);
    expect([far, ...healers].map(({ hp }) => hp)).toEqual([1, 1, 1]);
  });

  test('flees off the field after 10 s alone, and gives no score', () => {
    const scene = field();
    const pair = [100, 400].map((x) => scene.zombie('necromancer', x, 200));
    expect(scene.until(() => pair[0].doing === 'fleeing')).toBe(10);
    scene.until(() => scene.state.zombies.length === 0);
    expect(scene.view().score).toBe(0);
  });
});

test('a splitter dies into two minis, of HP 1 and speed 1.2, which do not split', () => {
  const scene = field();
  scene.zombie('splitter', 270, 200);
  scene.take('bomb');
  expect(scene.state.zombies).toMatchObject([{ hp: 1 }, { hp: 1 }]);
  const [mini] = scene.state.zombies;
  scene.wait(1);
  expect(mini.y - 200).toBeCloseTo(1.2 * 60 * 1.08);
  scene.take('bomb');
  expect(scene.state.zombies).toEqual([]);
});

test('a Big One summons zombies, which give no score or drops', () => {
  const scene = field({ loot: true });
  const boss = scene.dummy(270, 100, 1e6, 'big-one');
  for (let round = 0; round < 20; round++) {
    scene.until(() => scene.state.zombies.length > 1);
    scene.take('bomb');
  }
  expect(scene.state.zombies).toEqual([boss]);
  expect(scene.view().score).toBe(0);
  expect(scene.events('dropped')).toEqual([]);
});

describe('the wall and the tower', () => {
  test('through a breach a zombie walks to the tower, and at 0 of its 200 HP the run ends', () => {
    const scene = field();
    scene.zombie('tank', 40, 500);
    expect(scene.until(() => scene.events('breached').length > 0)).toBeCloseTo(100 / 5, 0);
    scene.until(() => scene.run.outcome === 'lost');
    expect(scene.events('tower-hit').map(({ damage }) => damage)).toEqual(new Array(40).fill(5));
    expect(scene.run.summary().marks.cause).toBe('tank');
  });

  test('a destroyed segment rebuilds in 5 s, to 50 HP', () => {
    const scene = field();
    scene.state.walls[1].hp = 0;
    expect(scene.until(() => scene.view().walls[1].hp > 0)).toBe(5);
    expect(scene.view().walls[1].hp).toBe(50);
  });

  test('an intruder pauses the rebuilding, and the other segments can be attacked meanwhile', () => {
    const scene = field();
    scene.state.walls[0].hp = 0;
    scene.wait(2);
    scene.zombie('walker', 100, 520);
    scene.zombie('tank', 450, 500);
    scene.wait(8.1);
    expect(scene.view().walls.map(({ hp }) => hp)).toEqual([0, 100, 100, 60]);
    scene.take('bomb');
    expect(scene.until(() => scene.view().walls[0].hp > 0)).toBeCloseTo(3, 1);
  });
});
