import { describe, expect, test } from 'vitest';
import { field } from './scene.ts';

const WEAPONS = ['pistol', 'bow', 'sniper', 'machine-gun', 'crossbow'];
const AHEAD = { x: 270, y: 300 };

describe('every weapon', () => {
  test.each([
    ['pistol', 1],
    ['bow', 3],
    ['sniper', 4],
    ['machine-gun', 1],
    ['crossbow', 6],
  ])('%s hurts a zombie once, by %d', (weapon, damage) => {
    const scene = field();
    const zombie = scene.dummy(270, 300, 100, 'tank');
    scene.shoot(weapon, zombie);
    expect(zombie.hp).toBe(100 - damage);
  });

  test.each(WEAPONS)(
    '%s reaches the far corners, the ends of the wall and the foot of the tower',
    (weapon) => {
      for (const [x, y] of [
        [0, 48],
        [540, 48],
        [0, 515],
        [540, 515],
        [270, 534],
        [205, 595],
        [335, 595],
      ]) {
        const scene = field();
        const zombie = Object.assign(scene.dummy(x, y), { inside: y > 520 });
        // The machine gun spreads, so it gets a few tries.
        for (let tries = weapon === 'machine-gun' ? 8 : 1; tries > 0; tries--) scene.shoot(weapon, zombie);
        expect(zombie.hp, `at ${x}, ${y}`).toBeLessThan(100);
      }
    },
  );

  test('the fastest shot never passes through the smallest zombie', () => {
    for (let y = 200; y < 220; y++) {
      const scene = field();
      const spider = scene.dummy(286, y, 100, 'spider');
      scene.shoot('sniper', AHEAD);
      expect(spider.hp).toBe(96);
    }
  });

  test('a wrong gesture changes nothing, and names the right one', () => {
    const scene = field();
    scene.shoot('sniper', AHEAD);
    scene.gestures('bolt-forward');
    scene.tap();
    expect(scene.events('fumbled').map(({ needs }) => needs)).toEqual(['bolt-back', 'bolt-back']);
    expect(scene.events('fired')).toHaveLength(1);
  });
});

describe('the pistol', () => {
  function emptied() {
    const scene = field();
    for (let tap = 0; tap < 8; tap++) {
      scene.tap();
      scene.wait(0.3);
    }
    return scene;
  }

  test('stops at the first zombie', () => {
    const scene = field();
    const [far, near] = [scene.dummy(270, 290), scene.dummy(270, 300)];
    scene.shoot('pistol', AHEAD);
    expect([near.hp, far.hp]).toEqual([99, 100]);
  });

  test('fires six, and again only once the magazine is pulled, pushed home and racked', () => {
    const scene = emptied();
    for (const gesture of ['pull-magazine', 'push-magazine', 'rack']) {
      scene.tap();
      expect(scene.events('fired')).toHaveLength(6);
      scene.gestures(gesture);
    }
    expect(scene.view().guns.pistol).toMatchObject({ loaded: 6, next: 'fire' });
  });

  test('loses no round to an early reload', () => {
    const scene = field();
    const { ammo } = scene.view().guns.pistol;
    scene.tap();
    scene.gestures('pull-magazine', 'push-magazine', 'rack');
    expect(scene.view().guns.pistol).toMatchObject({ loaded: 6, ammo: ammo - 1 });
  });

  test('with no ammo, gets a pack within 3 s, and again until one is taken', () => {
    const scene = field();
    Object.assign(scene.state.guns.pistol, { ammo: 1, loaded: 1 });
    scene.tap();
    for (let pack = 0; pack < 3; pack++) {
      scene.until(() => scene.state.drops.length === 0);
      expect(scene.until(() => scene.state.drops[0]?.item === 'pistol-ammo')).toBeLessThanOrEqual(3);
    }
    scene.send('take', { drop: scene.state.drops[0].id });
    scene.wait(10);
    expect(scene.state.drops).toEqual([]);
  });

  test('assisted, reloads with one tap, slower than a practised hand, and the record notes it', () => {
    const scene = emptied();
    scene.send('reload');
    expect(scene.view().reloading).toBeNull();
    expect(scene.run.summary().assists).toEqual([]);
    scene.send('assist', { on: true });
    scene.send('reload');
    expect(scene.until(() => scene.view().guns.pistol.next === 'fire')).toBeGreaterThan(3 * 0.3);
    expect(scene.run.summary().assists).toEqual(['assisted-reload']);
  });
});

describe.each(['bow', 'crossbow'])('the %s', (weapon) => {
  test('flies over nearer zombies, and hits along its last 80 px', () => {
    const hpAfter = (y) => {
      const scene = field();
      const zombie = scene.dummy(270, y);
      // It lands at y = 200.
      scene.shoot(weapon, AHEAD, 400);
      return zombie.hp;
    };
    for (const y of [200, 240, 280]) expect(hpAfter(y)).toBeLessThan(100);
    for (const y of [160, 320, 450]) expect(hpAfter(y)).toBe(100);
  });

  test('lands where its marker shows', () => {
    const scene = field();
    scene.send('select', { weapon });
    scene.send('tension', { tension: 20 });
    if (weapon === 'crossbow') scene.gestures('load-bolt');
    scene.send('tension', { tension: 70 });
    const { landingPixels } = scene.view();
    scene.tap();
    scene.wait(2);
    expect(600 - scene.events('landed')[0].y).toBeCloseTo(landingPixels);
  });
});

test('the bow does not fire slack, and the crossbow not before it is cranked and loaded', () => {
  const scene = field();
  scene.send('select', { weapon: 'bow' });
  scene.tap();
  scene.send('select', { weapon: 'crossbow' });
  scene.gestures('load-bolt');
  scene.send('tension', { tension: 50 });
  scene.tap();
  expect(scene.events('fumbled').map(({ needs }) => needs)).toEqual(['draw', 'crank', 'load-bolt']);
  expect(scene.events('fired')).toEqual([]);
});

test('the sniper pierces every zombie on the line', () => {
  const scene = field();
  const file = [100, 200, 300, 400].map((y) => scene.dummy(270, y));
  scene.shoot('sniper', AHEAD);
  expect(file.map(({ hp }) => hp)).toEqual([96, 96, 96, 96]);
});

test.each(['sniper', 'crossbow'])('assisted, one tap readies the %s', (weapon) => {
  const scene = field();
  scene.send('assist', { on: true });
  scene.shoot(weapon, AHEAD);
  scene.send('reload');
  scene.wait(2);
  scene.tap();
  expect(scene.events('fired')).toHaveLength(2);
});

describe('the machine gun', () => {
  function held() {
    const scene = field();
    scene.send('select', { weapon: 'machine-gun' });
    scene.send('trigger', { down: true });
    return scene;
  }

  test('fires 10 shots a second while held, spread about the aim', () => {
    const scene = held();
    scene.wait(1.99 - 1 / 60);
    const radians = scene.events('fired').map((shot) => shot.radians);
    expect(radians).toHaveLength(20);
    expect(Math.min(...radians)).toBeLessThan(0);
    expect(Math.max(...radians)).toBeGreaterThan(0);
  });

  test('gains 4% heat a shot, and loses 15% a second', () => {
    const scene = held();
    expect(scene.view().heat).toBe(4);
    scene.wait(2);
    scene.send('trigger', { down: false });
    const { heat } = scene.view();
    scene.wait(1);
    expect(heat - scene.view().heat).toBeCloseTo(15);
  });

  test('locks at 100% until it has cooled to 30% and been recocked', () => {
    const scene = held();
    scene.until(() => scene.view().heat === 100);
    const shots = scene.events('fired').length;
    scene.gestures('recock');
    expect(scene.until(() => scene.view().guns['machine-gun'].next === 'recock')).toBeCloseTo(70 / 15, 1);
    scene.wait(1);
    expect(scene.events('fired')).toHaveLength(shots);
    scene.gestures('recock');
    scene.wait(0.1);
    expect(scene.events('fired').length).toBeGreaterThan(shots);
  });
});
