import { expect, test } from 'vitest';
import { PART_IDS } from '../../../src/games/zombie-world/content/tables.ts';
import { night } from './siege-scene.ts';

const AHEAD = { x: 270, y: 0 };

function emptyTheMagazine(scene) {
  while (scene.gun().loaded > 0) {
    scene.until(() => scene.gun().waitSeconds === 0);
    scene.tap();
  }
}

function loose(scene, heldSeconds) {
  scene.send('tension', { tension: 47 });
  scene.wait(heldSeconds);
  scene.tap();
  scene.wait(1);
}

function roundsFiredIn(scene, seconds) {
  const { ammo } = scene.gun();
  scene.send('trigger', { down: true });
  scene.wait(seconds);
  return ammo - scene.gun().ammo;
}

const WORKINGS = {
  drum(scene) {
    scene.tap();
    scene.gestures('pull-magazine');
    expect(scene.gun()).toMatchObject({ loaded: 17, next: 'fire', optional: null });
    emptyTheMagazine(scene);
    scene.gestures('pull-magazine', 'push-magazine', 'rack');
    expect(scene.gun()).toMatchObject({ loaded: 18, next: 'fire' });
  },

  'speed-loader'(scene) {
    emptyTheMagazine(scene);
    scene.wait(0.1);
    scene.gestures('push-magazine');
    scene.wait(0.1);
    expect(scene.gun()).toMatchObject({ loaded: 5, next: 'fire', steps: ['push-magazine'] });
  },

  'hot-swap'(scene) {
    const damageAfter = (seconds) => {
      scene.send('aim', { aim: -300 });
      emptyTheMagazine(scene);
      scene.wait(seconds);
      scene.gestures('pull-magazine', 'push-magazine', 'rack');
      const zombie = scene.dummy(270, 300);
      scene.shoot('pistol', zombie);
      scene.state.zombies = [];
      return 100 - zombie.hp;
    };
    expect([damageAfter(1.4), damageAfter(1.6)]).toEqual([2, 1]);
  },

  'war-limbs'(scene) {
    const zombie = scene.dummy(270, 300);
    loose(scene, 0.5);
    expect(zombie.hp).toBe(97);
    loose(scene, 0.8);
    expect(zombie.hp).toBe(91);
  },

  'flat-rest'(scene) {
    const file = [450, 300, 150].map((y) => scene.dummy(270, y));
    scene.send('tension', { tension: 100 });
    expect(scene.view().landingPixels).toBeNull();
    scene.tap();
    scene.wait(1);
    expect(file.map(({ hp }) => hp)).toEqual([97, 97, 97]);
  },

  'pitch-pot'(scene) {
    loose(scene, 0.5);
    expect([scene.state.fires.length, scene.gun().ammo]).toEqual([0, 17]);
    loose(scene, 0.8);
    expect([scene.state.fires.length, scene.gun().ammo]).toEqual([1, 14]);
  },

  bayonet(scene) {
    scene.shoot('sniper', AHEAD);
    const zombies = [scene.dummy(270, 470), scene.dummy(270, 300), scene.dummy(400, 490)];
    scene.tap();
    scene.tap();
    expect(zombies.map(({ hp }) => hp)).toEqual([98, 100, 100]);
    expect(scene.gun().ammo).toBe(14);
  },

  'straight-pull'(scene) {
    const file = [450, 400, 350, 300, 250, 200].map((y) => scene.dummy(270, y));
    scene.shoot('sniper', AHEAD);
    scene.gestures('bolt-back');
    scene.wait(0.1);
    expect(scene.gun().next).toBe('fire');
    expect(file.map(({ hp }) => hp)).toEqual([96, 96, 96, 96, 96, 100]);
  },

  'night-scope'(scene) {
    scene.state.siege.conditions = ['fog'];
    const zombie = scene.dummy(270, 150);
    scene.shoot('sniper', zombie);
    expect([zombie.hp, scene.view().siege.sightPixels]).toEqual([97, 290]);
    scene.send('scope', { down: true });
    scene.shoot('sniper', zombie);
    expect([zombie.hp, scene.view().siege.sightPixels]).toEqual([91, null]);
  },

  'spare-barrel'(scene) {
    const rounds = roundsFiredIn(scene, 1);
    scene.send('trigger', { down: false });
    scene.wait(5);
    expect(scene.view().heat).toBe(rounds * 4);
    scene.gestures('recock');
    expect([scene.view().heat, scene.gun().waitSeconds]).toEqual([0, 0.5]);
  },

  rotary(scene) {
    expect(roundsFiredIn(scene, 0.4)).toBeLessThan(5);
    scene.wait(0.6);
    expect(roundsFiredIn(scene, 1)).toBe(20);
  },

  'scatter-muzzle'(scene) {
    const zombie = scene.dummy(270, 470);
    scene.tap();
    expect([scene.state.shots.length, scene.gun().ammo]).toEqual([5, 175]);
    scene.wait(0.4);
    expect(zombie.hp).toBeLessThanOrEqual(97);
    expect(zombie.y).toBeLessThan(440);
  },

  repeater(scene) {
    scene.send('tension', { tension: 50 });
    scene.wait(0.1);
    expect(scene.gun()).toMatchObject({ next: 'fire', loaded: 1, steps: ['crank'] });
  },

  detonator(scene) {
    const beside = scene.dummy(320, 350);
    scene.send('tension', { tension: 100 });
    scene.gestures('load-bolt');
    scene.tap();
    scene.wait(0.5);
    expect(scene.gun().primed).toBe(true);
    scene.tap();
    expect([beside.hp, scene.state.shots.length]).toEqual([96, 0]);
  },

  tether(scene) {
    const [near, far] = [scene.dummy(270, 300), scene.dummy(270, 150)];
    scene.shoot('crossbow', far);
    expect([near.hp, far.hp, scene.gun().ammo]).toEqual([94, 100, 15]);
  },
};

test.each(PART_IDS)('%s changes how its gun is worked', (part) => WORKINGS[part](night({ part })));

test.each(PART_IDS)('with the assist, a gun with a %s is made ready by one tap, in the rain too', (part) => {
  const scene = night({ part, condition: 'rain' });
  scene.send('assist', { on: true });
  for (let shot = 0; shot < 12; shot++) {
    if (scene.gun().next !== 'fire') scene.send('reload');
    scene.wait(1.5);
    expect(scene.gun().next).toBe('fire');
    scene.send('tension', { tension: 30 });
    scene.tap();
    scene.wait(0.1);
  }
  expect(scene.events('fired')).toHaveLength(12);
});
