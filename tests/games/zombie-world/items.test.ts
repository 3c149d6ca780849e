import { describe, expect, test } from 'vitest';
import { field } from './scene.ts';

const ammo = (weight) =>
  Object.fromEntries(
    ['pistol', 'bow', 'sniper', 'machine-gun', 'crossbow'].map((weapon) => [`${weapon}-ammo`, weight]),
  );
const WEIGHTS = {
  brick: 20,
  ...ammo(15),
  medkit: 10,
  mine: 8,
  molotov: 8,
  freeze: 6,
  chain: 5,
  poison: 5,
  'mag-up': 4,
  shield: 3,
  speed: 3,
  bomb: 2,
};

/** What one kill drops, for each of many kills, none of them in a combo. */
function lootOf(kills, type, rest = {}) {
  const scene = field({ loot: true });
  return Array.from({ length: kills }, () => {
    scene.state.combo = 0;
    scene.zombie(type, 270, 200, { hp: 1, ...rest });
    scene.take('bomb');
    return scene.state.drops.splice(0).map(({ item }) => item);
  });
}

describe('drops', () => {
  test('a kill drops one 15% of the time, and a Big One 3–5', () => {
    expect(lootOf(4000, 'walker').flat().length / 4000).toBeCloseTo(0.15, 1.5);
    expect(new Set(lootOf(50, 'big-one').map(({ length }) => length))).toEqual(new Set([3, 4, 5]));
  });

  test('a golden zombie always drops one, and the 16 items come by their weights', () => {
    const items = lootOf(14_900, 'walker', { golden: true }).flat();
    expect(items).toHaveLength(14_900);
    expect(new Set(items).size).toBe(16);
    for (const [item, weight] of Object.entries(WEIGHTS)) {
      const count = items.filter((dropped) => dropped === item).length;
      expect(Math.abs(count - weight * 100), item).toBeLessThan(3.5 * Math.sqrt(weight * 100));
    }
  });

  test('combos of 3, 5, 10, 15 and each 5 after drop a bonus', () => {
    const scene = field({ loot: true });
    const bonuses = [];
    for (let combo = 1; combo <= 26; combo++) {
      scene.zombie('walker', 270, 200, { golden: true });
      scene.take('bomb');
      if (scene.state.drops.splice(0).length === 2) bonuses.push(combo);
    }
    expect(bonuses).toEqual([3, 5, 10, 15, 20, 25]);
  });

  function withDrop() {
    const scene = field();
    scene.state.drops.push({ id: 999, item: 'brick', x: 200, y: 300, ageTicks: 0 });
    return scene;
  }

  test('a drop vanishes after 8 s', () => {
    const scene = withDrop();
    expect(scene.until(() => scene.state.drops.length === 0)).toBe(8);
    expect(scene.view().tray.brick).toBe(0);
  });

  test.each([
    ['a tap', (scene) => scene.send('take', { drop: 999 })],
    ['a shot', (scene) => scene.shoot('pistol', { x: 200, y: 300 })],
    ["the wave's end", (scene) => scene.state.arrivals.pop()],
  ])('%s takes it', (_, act) => {
    const scene = withDrop();
    act(scene);
    scene.wait(0.1);
    expect(scene.view().tray.brick).toBe(1);
  });
});

describe('items that act at once', () => {
  test.each(Object.entries({ pistol: 18, bow: 6, sniper: 5, 'machine-gun': 60, crossbow: 5 }))(
    '%s ammo gives %d',
    (weapon, pack) => {
      const scene = field();
      const before = scene.view().guns[weapon].ammo;
      scene.take(`${weapon}-ammo`);
      expect(scene.view().guns[weapon].ammo - before).toBe(pack);
    },
  );

  test('MagUp adds 2 to the magazine, up to 12', () => {
    const scene = field();
    const loads = [1, 2, 3, 4].map(() => {
      scene.take('mag-up');
      scene.gestures('pull-magazine', 'push-magazine', 'rack');
      return scene.view().guns.pistol.loaded;
    });
    expect(loads).toEqual([8, 10, 12, 12]);
  });

  test('the bomb does 5 to every zombie', () => {
    const scene = field();
    const zombies = [scene.dummy(20, 50), scene.dummy(500, 480)];
    scene.take('bomb');
    expect(zombies.map(({ hp }) => hp)).toEqual([95, 95]);
  });
});

describe('items from the tray', () => {
  test('a brick gives 25 HP to the weakest standing segment', () => {
    const scene = field();
    [0, 60, 30, 100].forEach((hp, segment) => (scene.state.walls[segment].hp = hp));
    scene.use('brick');
    expect(scene.view().walls.map(({ hp }) => hp)).toEqual([0, 60, 55, 100]);
  });

  test('a medkit gives the tower 30 HP, and is kept while it is not needed', () => {
    const scene = field();
    scene.use('medkit');
    scene.state.towerHp = 100;
    scene.send('use', { item: 'medkit' });
    scene.send('use', { item: 'medkit' });
    expect(scene.view().towerHp).toBe(130);
  });

  test('a mine waits for contact, and does 5 within 60 px', () => {
    const scene = field();
    const [near, far] = [scene.dummy(255, 300), scene.dummy(300, 300)];
    scene.use('mine', { x: 200, y: 300 });
    scene.wait(5);
    expect(near.hp).toBe(100);
    const walker = scene.zombie('walker', 200, 200, { hp: 100 });
    scene.wait(8);
    expect([walker.hp, near.hp, far.hp]).toEqual([95, 95, 100]);
  });

  test('a molotov burns an area for 3 s at 2 a second, by itself along the aim', () => {
    const scene = field();
    const [inside, outside] = [scene.dummy(280, 300), scene.dummy(480, 300)];
    scene.use('molotov');
    scene.until(() => scene.state.fires.length > 0);
    expect(scene.until(() => scene.state.fires.length === 0)).toBeCloseTo(3, 1);
    expect([inside.hp, outside.hp]).toEqual([94, 100]);
  });

  test('freeze slows the next 3 hits by half for 3 s', () => {
    const scene = field();
    scene.use('freeze');
    const file = [330, 300, 270, 240].map((y) => scene.zombie('walker', 270, y - 100, { hp: 100 }));
    scene.shoot('sniper', file[0]);
    scene.wait(5);
    const walked = file.map(({ y }, index) => y - (230 - 30 * index));
    for (const slowed of walked.slice(0, 3)) expect(walked[3] - slowed).toBeCloseTo(0.5 * 3 * 32.4, -0.3);
  });

  test('chain makes the hit jump to 2 zombies nearby', () => {
    const scene = field();
    const row = [270, 330, 200, 370, 30].map((x) => scene.dummy(x, 300));
    scene.use('chain');
    scene.shoot('bow', row[0]);
    scene.shoot('bow', row[0]);
    expect(row.map(({ hp }) => hp)).toEqual([94, 97, 97, 100, 100]);
  });

  test('poison takes 1 a second for 5 s', () => {
    const scene = field();
    const zombie = scene.dummy(270, 450);
    scene.use('poison');
    scene.shoot('pistol', zombie);
    scene.wait(2);
    expect(zombie.hp).toBe(97);
    scene.wait(10);
    expect(zombie.hp).toBe(94);
  });

  test('the shield spares the wall for 5 s', () => {
    const scene = field();
    scene.zombie('tank', 300, 500);
    scene.wait(0.5);
    scene.use('shield');
    scene.wait(7);
    expect(scene.events('wall-hit').map(({ damage }) => damage)).toEqual([0, 0, 0, 0, 0, 5, 5]);
  });

  test('speed doubles the fire rate for 10 s', () => {
    const scene = field();
    scene.use('speed');
    scene.send('select', { weapon: 'machine-gun' });
    const shotsInASecond = () => {
      scene.run.events.length = 0;
      scene.send('trigger', { down: true });
      scene.wait(59 / 60);
      scene.send('trigger', { down: false });
      return scene.events('fired').length;
    };
    scene.wait(8.9);
    expect(shotsInASecond()).toBe(20);
    scene.wait(5);
    expect(shotsInASecond()).toBe(10);
  });
});
