import { describe, expect, test } from 'vitest';
import { segmentAt } from '../../../src/games/zombie-world/content/field.ts';
import { enlist, holdTheNight, mustered, newSiege, night } from './siege-scene.ts';

const shareOf = (items, fits) => items.filter(fits).length / items.length;

function throughTheDay(scene) {
  const [{ place }] = scene.view().siege.outings;
  scene.send('spend-day', { place, hours: { repair: 12, scavenge: 0, search: 0 } });
  scene.send('begin-night');
}

describe('a Siege', () => {
  test('is seven nights of 60 to 90 s, each with its own condition, and then the rescue', () => {
    const scene = newSiege();
    const hordes = [];
    for (let number = 1; number <= 7; number++) {
      expect(scene.view().day).toBe(number);
      expect(scene.view().siege.seconds).toBeGreaterThanOrEqual(60);
      expect(scene.view().siege.seconds).toBeLessThanOrEqual(90);
      hordes.push(scene.run.world.tables.nights[number - 1].hordeHp);
      holdTheNight(scene);
      if (number < 7) throughTheDay(scene);
    }
    expect(scene.run.outcome).toBe('won');
    expect(Math.max(...hordes)).toBe(hordes[6]);
    expect(new Set(scene.run.summary().stats.conditions).size).toBe(7);
    expect(scene.events('rescued')).toHaveLength(1);
    expect(new Set(scene.view().siege.bosses.filter(Boolean)).size).toBe(3);
    expect(scene.run.progress().counts).toMatchObject({ nightsHeld: 7, rescues: 1 });
    expect(scene.run.progress().bests.day).toBeUndefined();
  });

  test('is crowded from its first seconds', () => {
    const scene = mustered({ day: 1 });
    scene.wait(2);
    expect(scene.state.zombies.length).toBeGreaterThanOrEqual(8);
  });

  test('ends each night on the clock, when the dawn burns what is left, for no points', () => {
    const scene = mustered({ day: 1 });
    expect(scene.until(() => scene.state.phase === 'dawn')).toBe(60);
    expect(scene.events('burned').length).toBe(scene.events('rose').length);
    expect(scene.run.summary().stats.kills).toBe(0);
  });

  test('shows the helicopter for the last 20 s of the last night', () => {
    const scene = mustered({ day: 7 });
    scene.state.towerHp = 1e6;
    scene.state.siege.arrivals = [];
    scene.dummy(270, 200);
    scene.until(() => scene.events('rescue-sighted').length > 0);
    expect(scene.view().siege).toMatchObject({ secondsLeft: 20, rescue: 0 });
    scene.wait(10);
    expect(scene.view().siege.rescue).toBe(0.5);
  });

  test('warns of a surge, which makes for the segment that was named', () => {
    const scene = mustered();
    scene.until(() => scene.events('surge').length > 0);
    const { segment } = scene.view().siege.surge;
    expect(scene.until(() => scene.view().siege.surge === null)).toBeCloseTo(2.5, 1);
    const before = scene.state.lastId;
    scene.wait(2);
    const risen = scene.state.zombies.filter(({ id }) => id > before);
    expect(shareOf(risen, ({ goalX }) => segmentAt(goalX) === segment)).toBeGreaterThan(0.4);
  });

  test('brings the next surge at a call, for points, and leaves the dawn where it was', () => {
    const scene = mustered();
    scene.wait(1);
    const { callBonus, siege } = scene.view();
    const surges = scene.state.siege.surges.length;
    scene.send('call');
    scene.wait(1);
    expect(callBonus).toBeGreaterThan(0);
    expect(scene.view().score).toBe(callBonus);
    expect(scene.state.siege.surges).toHaveLength(surges - 1);
    expect(scene.view().siege.secondsLeft).toBeCloseTo(siege.secondsLeft - 1);
  });

  test('makes the zombies that rise after a call quicker', () => {
    const speedsAfterACall = (hastePerCall) => {
      const scene = mustered({ tuning: { siege: { hastePerCall } } });
      scene.wait(1);
      scene.send('call');
      scene.wait(1);
      return scene.state.zombies.map(({ speed }) => speed);
    };
    const [plain, hasty] = [0, 0.5].map(speedsAfterACall);
    expect(hasty[0]).toBe(plain[0]);
    expect(hasty.at(-1)).toBeCloseTo(plain.at(-1) * 1.5);
  });

  test('starts with the pistol and one other gun, and holds at most three packs of each', () => {
    const scene = newSiege({ gun: 'sniper' });
    expect(scene.run.summary().stats.guns).toEqual(['pistol', 'sniper']);
    scene.send('select', { weapon: 'bow' });
    for (const item of ['sniper-ammo', 'pistol-ammo', 'bow-ammo']) scene.take(item);
    expect(scene.view()).toMatchObject({
      weapon: 'pistol',
      guns: { pistol: { ammo: 54 }, sniper: { ammo: 15 }, bow: { ammo: 0 } },
    });
  });

  test('drops ammo only for the guns that you have', () => {
    const scene = newSiege({ tuning: { nights: [{ supplies: 100 }] } });
    scene.wait(4);
    const ammo = scene.state.drops.map(({ item }) => item).filter((item) => item.endsWith('-ammo'));
    expect(new Set(ammo)).toEqual(new Set(['pistol-ammo', 'bow-ammo']));
  });

  test('lets an arrow through three zombies', () => {
    const scene = night();
    const file = [330, 320, 310, 300].map((y) => scene.dummy(270, y));
    scene.shoot('bow', file[3]);
    expect(file.map(({ hp }) => hp)).toEqual([97, 97, 97, 100]);
  });

  test('boards a fallen segment up to only 20 HP', () => {
    const scene = night();
    scene.state.walls[1].hp = 0;
    scene.wait(5);
    expect(scene.view().walls[1].hp).toBe(20);
  });
});

describe('a loss says what to try next', () => {
  const FAULTS = {
    switch: ({ state }) => (state.tally.killsByWeapon.bow = 0),
    items: ({ state }) => (state.tray.molotov = 3),
    repair: ({ state }) => (state.siege.atDusk.wallHp = 150),
    ammo: ({ state }) => Object.values(state.guns).forEach((gun) => (gun.ammo = 0)),
    crew: ({ state }) => (state.siege.found = []),
    reload: () => undefined,
  };

  test.each(Object.entries(FAULTS))('%s', (advice, fault) => {
    const scene = night();
    const { state } = scene;
    enlist(scene, 'courier', null);
    Object.assign(state.tally.killsByWeapon, { pistol: 20, bow: 20 });
    Object.assign(state.siege, { nightsHeld: 2, atDusk: { wallHp: 400, staggers: 0, pressedReloads: 0 } });
    fault(scene);
    state.towerHp = 1;
    scene.zombie('walker', 270, 540, { inside: true });
    scene.until(() => scene.run.outcome === 'lost');
    expect(scene.run.summary().marks.advice).toBe(advice);
  });
});
