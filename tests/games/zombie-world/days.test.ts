import { describe, expect, test } from 'vitest';
import { field, newRun } from './scene.ts';

const WAVES = ['dawn', 'day', 'sunset', 'night', 'midnight'];
const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

/** Plays a wave in which every zombie is removed as it comes. */
function playWave(day, wave, seed = 1) {
  const scene = newRun({}, seed);
  Object.assign(scene.state, { day, wave, restTicks: 0 });
  const zombies = [];
  scene.until(() => {
    zombies.push(...scene.state.zombies.splice(0));
    return scene.events('wave-cleared').length > 0;
  });
  return { ...scene, zombies, types: zombies.map(({ type }) => type) };
}

const typesOn = (day) =>
  new Set(SEEDS.slice(0, 8).flatMap((seed) => WAVES.flatMap((wave) => playWave(day, wave, seed).types)));

test('a day is five waves, with 3 s between them, and 5 s before the next day', () => {
  const scene = newRun();
  const rests = [];
  while (scene.view().day === 1) {
    scene.until(() => scene.state.phase === 'wave');
    scene.until(() => scene.state.zombies.splice(0) && scene.state.phase === 'rest');
    rests.push(scene.until(() => scene.state.phase === 'wave'));
  }
  expect(scene.events('wave-started').map(({ wave }) => wave)).toEqual([...WAVES, 'dawn']);
  expect(rests).toEqual([3, 3, 3, 3, 5]);
  expect(scene.events('day-cleared')).toMatchObject([{ day: 1 }]);
});

test.each(WAVES)('%s brings two more zombies each day, all in y = 48–200', (wave) => {
  const { zombies } = playWave(9, wave);
  expect(zombies.length - playWave(1, wave).zombies.length).toBe(16);
  for (const { y } of zombies) expect(y >= 48 && y <= 200).toBe(true);
});

test('each wave brings what it is known for', () => {
  for (const seed of SEEDS) {
    const dawn = playWave(1, 'dawn', seed);
    expect(new Set(dawn.types)).toEqual(new Set(['walker']));
    expect(dawn.events('dropped')).toMatchObject([{ supply: true }]);
    expect(new Set(playWave(1, 'day', seed).types)).toEqual(new Set(['walker', 'runner']));
    expect(playWave(1, 'sunset', seed).zombies.some(({ golden }) => golden)).toBe(true);
    expect(playWave(1, 'night', seed).types).toEqual(expect.arrayContaining(['tank', 'rammer']));
  }
});

test('a Big One comes at midnight: never on day 1, half the time on day 2, always from day 3', () => {
  const share = (day) =>
    SEEDS.filter((seed) => playWave(day, 'midnight', seed).types.includes('big-one')).length / 40;
  expect([share(1), share(3), share(6)]).toEqual([0, 1, 1]);
  expect(Math.abs(share(2) - 0.5)).toBeLessThan(0.2);
});

test.each([
  ['spider', 2],
  ['necromancer', 5],
  ['splitter', 8],
])('%ss come from day %d', (type, day) => {
  expect(typesOn(day - 1).has(type)).toBe(false);
  expect(typesOn(day).has(type)).toBe(true);
});

test('spiders come in packs of five, and any ordinary type can be golden', () => {
  const waves = SEEDS.flatMap((seed) =>
    ['sunset', 'night', 'midnight'].map((wave) => playWave(20, wave, seed)),
  );
  for (const { types } of waves) expect(types.filter((type) => type === 'spider').length % 5).toBe(0);
  const golden = waves.flatMap(({ zombies }) =>
    zombies.filter((zombie) => zombie.golden).map(({ type }) => type),
  );
  expect([...new Set(golden)].sort()).toEqual([
    'necromancer',
    'rammer',
    'runner',
    'spider',
    'splitter',
    'tank',
    'walker',
  ]);
});

test('sight is reduced at night, and least at midnight', () => {
  const [dawn, day, sunset, night, midnight] = WAVES.map((wave) => field({ wave }).view().flashlight);
  expect([dawn, day, sunset]).toEqual([null, null, null]);
  expect(midnight.halfDegrees).toBeLessThan(night.halfDegrees);
});

describe('score', () => {
  function pointsFor(y, options) {
    const scene = field(options);
    scene.dummy(270, y, 4);
    scene.take('bomb');
    return scene.view().score;
  }

  test('a kill gives 10 × full HP, × 1–3 by distance, × 1.5 at night', () => {
    expect([pointsFor(485), pointsFor(280), pointsFor(50)]).toEqual([40, 80, 120]);
    expect(pointsFor(485, { wave: 'night' })).toBe(60);
  });

  test('the combo multiplies by 1 + 0.5 × combo from 2 on, up to 10', () => {
    const scene = field();
    for (let kill = 0; kill < 20; kill++) scene.shoot('pistol', scene.dummy(270, 485, 1));
    const points = scene.events('killed').map((kill) => kill.points);
    expect(points.slice(0, 4)).toEqual([10, 20, 25, 30]);
    expect(points.slice(-3)).toEqual([100, 100, 100]);
  });

  test('a miss ends the combo, but a burst that hits once is no miss', () => {
    const scene = field();
    scene.dummy(270, 450, 1);
    scene.send('select', { weapon: 'machine-gun' });
    scene.send('trigger', { down: true });
    scene.wait(2);
    scene.send('trigger', { down: false });
    scene.wait(2);
    expect(scene.view().combo).toBe(1);
    scene.shoot('pistol', { x: 0, y: 0 });
    expect(scene.view().combo).toBe(0);
  });

  test('a wave gives 10 a second left of its par, and a day the HP of the wall', () => {
    const scene = field({ wave: 'midnight' });
    Object.assign(scene.state, { parTicks: 30 * 60, arrivals: [] });
    scene.state.walls[0].hp = 40;
    scene.dummy(100, 100);
    scene.wait(12 - 1 / 60);
    scene.state.zombies = [];
    scene.wait(1);
    expect(scene.view().score).toBe(180 + 340);
    expect(scene.view().walls[0].hp).toBe(40);
  });
});

describe('modes', () => {
  function takeCards(scene, days) {
    for (let day = 1; day <= days; day++) {
      const { offer } = scene.view();
      expect(scene.view()).toMatchObject({ day, wave: 'dawn', phase: 'choice' });
      expect(scene.run.step()).toBe(false);
      if (day <= 6) expect(new Set(offer).size).toBe(3);
      for (const upgrade of offer) scene.send('choose', { upgrade });
      scene.until(
        () => scene.state.zombies.splice(0) && scene.state.day > day && scene.state.restTicks === 0,
      );
    }
  }

  test('Fortify waits at each dawn for one upgrade of three, until six slots hold three ranks each', () => {
    const scene = newRun({ mode: 'fortify' });
    takeCards(scene, 18);
    const { upgrades, ranks, phase } = scene.view();
    expect(upgrades.map((upgrade) => ranks[upgrade])).toEqual([3, 3, 3, 3, 3, 3]);
    expect(phase).toBe('wave');
  });

  test('a Fortify run of version 1 takes each upgrade once, with no slots', () => {
    const scene = newRun({ mode: 'fortify' }, 1, 1);
    takeCards(scene, 18);
    expect(scene.view().upgrades).toHaveLength(18);
  });

  test('Fortify grows harder faster than Classic, but not in a run of version 1', () => {
    const tankOn = (mode, version) => {
      const scene = newRun({ mode }, 1, version);
      scene.state.day = 8;
      const { hp, speed } = scene.zombie('tank', 0, 0);
      return { hp, speed };
    };
    expect(tankOn('fortify', 1)).toEqual(tankOn('classic'));
    expect(tankOn('fortify').hp).toBeGreaterThan(tankOn('classic').hp);
    expect(tankOn('fortify').speed).toBeGreaterThan(tankOn('classic').speed);
  });

  test.each([4, 7])(
    'Classic can start on day %d, with more supplies, and counts only the days played',
    (day) => {
      const scene = newRun({ mode: `classic-${day}` });
      const { guns, tray } = scene.view();
      expect(scene.view()).toMatchObject({ day, wave: 'dawn', score: 0 });
      expect(guns.sniper.ammo).toBeGreaterThan(5);
      expect(guns.pistol.loaded).toBeGreaterThan(6);
      expect(tray.brick).toBeGreaterThan(0);
      expect(scene.run.progress()).toMatchObject({ counts: { days: 0 }, bests: { 'day:classic': day } });
    },
  );

  test('a call in a rest starts the wave, for 25 points a second', () => {
    const scene = newRun();
    scene.send('call');
    scene.run.step();
    expect(scene.view()).toMatchObject({ phase: 'wave', wave: 'dawn', score: 25 });
  });

  test('a call in a wave raises the rest of it and starts the next, but goes only one wave ahead', () => {
    const scene = newRun();
    scene.wait(1.1);
    const { callBonus } = scene.view();
    for (let call = 0; call < 3; call++) {
      scene.send('call');
      scene.run.step();
    }
    expect(scene.view()).toMatchObject({ wave: 'day', score: callBonus, callBonus: null });
    expect(scene.state.zombies).toHaveLength(3 + 1);
    scene.state.zombies.splice(0, 3);
    expect(scene.view().callBonus).toBeGreaterThan(0);
  });

  test('the Range has no danger, and is won by a lesson with each weapon', () => {
    const scene = newRun({ mode: 'range' });
    scene.wait(120);
    expect(scene.events('wall-hit')).toEqual([]);
    while (scene.run.outcome === 'running') {
      scene.until(() => scene.state.zombies.length > 0);
      scene.shoot(scene.view().weapon, scene.state.zombies[0]);
      scene.wait(0.2);
    }
    expect(scene.events('lesson-passed')).toHaveLength(5);
    expect(scene.run.outcome).toBe('won');
  });
});
