import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/zombie-world/game.ts';
import { day, enlist, holdTheNight, mustered, newSiege, night } from './siege-scene.ts';

const SAFE = { places: { farm: { riskPerHour: 0 } } };
const SNIPER = { kind: 'gun', id: 'sniper' };
const DRUM = { kind: 'part', id: 'drum' };

describe('a day', () => {
  test('stops the clock, with a forecast and three places that hide different things', () => {
    const scene = newSiege();
    holdTheNight(scene);
    const { outings, forecast } = scene.view().siege;
    expect(scene.view()).toMatchObject({ phase: 'day', day: 2 });
    expect(scene.run.pace.rate).toBe(0);
    for (const key of ['place', 'find', 'survivor'])
      expect(new Set(outings.map((outing) => JSON.stringify(outing[key]))).size).toBe(3);
    scene.send('spend-day', { place: outings[0].place, hours: { repair: 4, scavenge: 4, search: 4 } });
    scene.send('begin-night');
    scene.until(() => scene.state.phase === 'wave');
    expect(scene.events('night-fell').at(-1)).toMatchObject({ night: 2, condition: forecast.condition });
  });

  test('takes exactly twelve hours, at a place on offer, once', () => {
    const scene = day();
    scene.send('begin-night');
    scene.spend({ repair: 11 });
    scene.spend({ repair: 12, search: 1 });
    scene.send('spend-day', { place: 'hospital', hours: { repair: 12, scavenge: 0, search: 0 } });
    expect(scene.view().phase).toBe('day');
    scene.spend({ repair: 12 });
    scene.spend({ repair: 12 });
    expect(scene.events('day-spent')).toHaveLength(1);
  });

  test('repairs the worst first, 28 HP an hour, and passes by a side breach', () => {
    const scene = day({ tuning: SAFE });
    [scene.state.walls[0].hp, scene.state.walls[1].hp, scene.state.walls[2].hp] = [0, 20, 90];
    scene.state.siege.forecast.gap = 0;
    scene.spend({ repair: 2, search: 10 });
    expect(scene.view().walls.map(({ hp }) => hp)).toEqual([0, 76, 90, 100]);
  });

  test('scavenges ammo for the emptiest gun, food, rounds and the place’s item', () => {
    const scene = day({ tuning: SAFE });
    const { food, rounds } = scene.siege();
    const { poison } = scene.view().tray;
    scene.state.guns.bow.ammo = 0;
    scene.spend({ scavenge: 3, repair: 9 });
    expect(scene.view()).toMatchObject({ guns: { bow: { ammo: 6 } }, tray: { poison: poison + 1 } });
    expect(scene.siege()).toMatchObject({ food: food + 6, rounds: rounds + 18 });
  });

  test('finds for certain with enough hours, and never with none', () => {
    const found = (hours) => {
      const scene = day({ find: SNIPER, survivor: 'medic', tuning: SAFE });
      scene.spend(hours);
      return [scene.view().guns.sniper.ammo > 0, scene.siege().crew.length];
    };
    expect(found({ scavenge: 7, search: 5 })).toEqual([true, 1]);
    expect(found({ repair: 12 })).toEqual([false, 0]);
  });

  test('fits a first part, and lets another take its place by day only', () => {
    const scene = day({ find: DRUM, tuning: SAFE });
    scene.spend({ scavenge: 12 });
    scene.send('fit', { weapon: 'pistol', part: 'hot-swap' });
    scene.send('fit', { weapon: 'bow', part: 'drum' });
    expect(scene.view().guns).toMatchObject({ pistol: { part: 'drum', loaded: 18 }, bow: { part: null } });
    scene.send('fit', { weapon: 'pistol', part: null });
    scene.send('begin-night');
    scene.send('fit', { weapon: 'pistol', part: 'drum' });
    expect(scene.view().guns.pistol).toMatchObject({ part: null, loaded: 6 });
  });

  test.each([
    ['gun-shop', (scene) => scene.siege().forecast.followed, true],
    ['farm', (scene) => Math.min(...scene.view().walls.map(({ hp }) => hp)), 55],
    ['supermarket', (scene) => scene.siege().report.food, 15],
  ])('has its mishap at the %s', (place, effect, wanted) => {
    const scene = day({ place, tuning: { places: { [place]: { riskPerHour: 1 } } } });
    scene.spend({ scavenge: 12 });
    expect(effect(scene)).toBe(wanted);
  });

  test('swaps two survivors’ posts, and puts nobody on a side breach', () => {
    const scene = day();
    enlist(scene, 'medic', 1);
    enlist(scene, 'mason', 2);
    scene.state.siege.forecast.gap = 3;
    scene.send('post', { survivor: 'medic', segment: 2 });
    scene.send('post', { survivor: 'mason', segment: 3 });
    expect(scene.siege().crew.map(({ segment }) => segment)).toEqual([2, 1]);
  });

  test('feeds the crew: one unfed goes hungry, and leaves when unfed again', () => {
    const scene = day();
    enlist(scene, 'medic', 0, { hungry: true });
    enlist(scene, 'loader', 1);
    enlist(scene, 'courier', 2, { hungry: true });
    scene.state.siege.food = 1;
    scene.spend({ repair: 12 });
    expect(scene.siege()).toMatchObject({
      food: 0,
      crew: [
        { id: 'medic', hungry: false },
        { id: 'loader', hungry: true },
      ],
      report: { left: ['courier'] },
    });
  });

  test('is saved and restored, before and after it is spent', () => {
    const scene = day({ find: DRUM, survivor: 'medic' });
    const restored = () => Run.from(game, structuredClone(scene.run.keyframe())).view(0);
    expect(restored()).toEqual(scene.view());
    scene.spend({ scavenge: 7, search: 5 });
    expect(restored()).toEqual(scene.view());
  });
});

describe('survivors', () => {
  const shotsIn = (seconds, id, rest = {}, rounds = 100) => {
    const scene = night();
    enlist(scene, id, 1, rest);
    scene.state.siege.rounds = rounds;
    scene.dummy(200, 420);
    scene.wait(seconds);
    return scene.events('survivor-fired').length;
  };

  test('shoot while the crew has ammo, half as often when hungry, and never from the tower', () => {
    expect(shotsIn(9, 'gunner')).toBe(10);
    expect(shotsIn(9, 'gunner', { hungry: true })).toBe(5);
    expect(shotsIn(9, 'gunner', {}, 3)).toBe(3);
    expect(shotsIn(9, 'gunner', { segment: null })).toBe(0);
  });

  test('the marksman picks the strongest, far off', () => {
    const scene = night({ crew: { marksman: 1 } });
    const [weak, strong] = [scene.dummy(80, 450, 50), scene.dummy(300, 150)];
    scene.wait(6);
    expect([weak.hp, strong.hp]).toEqual([50, 96]);
  });

  test('the medic mends the tower, and the mason only his own segment', () => {
    const scene = night({ crew: { medic: 0, mason: 1 } });
    scene.state.towerHp = scene.state.walls[1].hp = scene.state.walls[2].hp = 50;
    scene.wait(12);
    expect([scene.view().towerHp, scene.view().walls[1].hp, scene.view().walls[2].hp]).toEqual([59, 66, 50]);
  });

  test('the loader reloads a gun that has been put down', () => {
    const scene = night({ crew: { loader: 1 } });
    scene.shoot('sniper', { x: 270, y: 0 });
    scene.wait(4);
    expect(scene.gun().next).toBe('bolt-back');
    scene.send('select', { weapon: 'pistol' });
    scene.wait(2);
    expect(scene.view().guns.sniper).toMatchObject({ next: 'fire', loaded: 1 });
  });

  test('the lookout doubles your hits in her lane only', () => {
    const scene = night({ crew: { lookout: 0 } });
    const zombies = [scene.dummy(100, 200), scene.dummy(300, 200)];
    for (const zombie of zombies) scene.shoot('pistol', zombie);
    expect(zombies.map(({ hp }) => hp)).toEqual([98, 99]);
  });

  test('the firebug waits for a crowd', () => {
    const scene = night({ crew: { firebug: 1 } });
    for (const x of [190, 200]) scene.dummy(x, 420);
    scene.wait(30);
    expect(scene.events('exploded')).toEqual([]);
    scene.dummy(210, 420);
    scene.wait(1);
    expect(scene.state.fires).toHaveLength(1);
  });

  test('the courier brings in drops', () => {
    const scene = night({ crew: { courier: 3 } });
    scene.state.drops.push({ id: 999, item: 'brick', x: 100, y: 100, ageTicks: 0 });
    scene.wait(2);
    expect(scene.view().tray.brick).toBe(1);
  });

  function breached(crew) {
    const scene = night({ crew });
    scene.state.walls[1].hp = 0;
    return { ...scene, intruder: Object.assign(scene.dummy(100, 590), { inside: true }) };
  }

  test('one pinned by a breach dies after 13 s of intruders, or twice that with a medic', () => {
    const lasts = (crew) => {
      const scene = breached(crew);
      return scene.until(() => scene.view().siege.fallen.includes('mason'));
    };
    expect([lasts({ mason: 1 }), lasts({ mason: 1, medic: 3 })]).toEqual([13, 26]);
  });

  test('one pinned is saved by killing the intruders in time', () => {
    const scene = breached({ mason: 1 });
    scene.wait(12);
    scene.intruder.hp = 0;
    scene.wait(6);
    expect(scene.view().siege.crew).toMatchObject([{ id: 'mason', peril: null }]);
    expect(scene.events('freed')).toHaveLength(1);
  });

  test.each([1, 2, 3])('the best four do not hold the third night alone (seed %d)', (seed) => {
    const scene = mustered({ day: 3, seed, tuning: {} });
    ['gunner', 'marksman', 'firebug', 'mason'].forEach((id, segment) => enlist(scene, id, segment));
    scene.state.siege.rounds = 240;
    scene.until(() => scene.state.phase !== 'wave');
    expect(scene.run.outcome).toBe('lost');
  });
});
