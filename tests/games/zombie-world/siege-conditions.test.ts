import { describe, expect, test } from 'vitest';
import { readField, TRAIT } from '../../../src/games/zombie-world/protocol-field.ts';
import { mustered, newSiege, night } from './siege-scene.ts';

const seen = (scene) => readField(scene.view().entities).zombies;
const isHidden = (scene, { id }) => (seen(scene).find((one) => one.id === id).traits & TRAIT.hidden) !== 0;
const shareOf = (items, fits) => items.filter(fits).length / items.length;

describe('conditions', () => {
  test('fog hides what is far, unless a fire shows it', () => {
    const scene = night({ condition: 'fog' });
    const [far, near] = [scene.dummy(270, 150), scene.dummy(270, 400)];
    expect([isHidden(scene, far), isHidden(scene, near)]).toEqual([true, false]);
    scene.use('molotov', { x: 370, y: 150 });
    scene.wait(1);
    expect(isHidden(scene, far)).toBe(false);
  });

  test('a blackout is lit by a gunshot for a moment, and never by the bow', () => {
    const scene = night({ condition: 'blackout' });
    const zombie = scene.dummy(100, 300);
    scene.shoot('bow', { x: 270, y: 500 });
    expect([isHidden(scene, zombie), scene.view().flashlight.reachPixels]).toEqual([true, 0]);
    scene.send('select', { weapon: 'pistol' });
    scene.tap();
    expect(isHidden(scene, zombie)).toBe(false);
    scene.wait(1);
    expect(isHidden(scene, zombie)).toBe(true);
  });

  test('a swarm is a hundred small zombies', () => {
    expect(mustered({ condition: 'swarm' }).state.siege.arrivals.filter(({ small }) => small)).toHaveLength(
      100,
    );
  });

  test('rain jams the pistol until it is racked, and never the sniper', () => {
    const scene = night({ condition: 'rain' });
    for (let shot = 0; shot < 15; shot++) scene.shoot('sniper', { x: 270, y: 0 });
    expect(scene.events('jammed')).toEqual([]);
    while (!scene.gun().jammed) scene.shoot('pistol', { x: 270, y: 0 });
    const { loaded } = scene.gun();
    scene.tap();
    expect(scene.events('fumbled').at(-1).needs).toBe('rack');
    scene.gestures('rack');
    expect(scene.gun()).toMatchObject({ next: 'fire', jammed: false, loaded });
  });

  test('a side breach stays open all night, and draws a part of the horde', () => {
    const scene = newSiege({ tuning: { siege: { always: { 'side-breach': true } } } });
    const { gap } = scene.view().siege.forecast;
    scene.wait(9);
    expect([0, 3]).toContain(gap);
    expect(scene.view().walls[gap].hp).toBe(0);
    const toTheGap = (condition) =>
      shareOf(mustered({ condition }).state.siege.arrivals, ({ goalX }) => goalX < 135);
    expect(toTheGap('side-breach')).toBeGreaterThan(0.2);
  });

  test('a gale turns arrows but not bullets, and blows the horde to one side', () => {
    const scene = night({ condition: 'gale' });
    for (const weapon of ['pistol', 'bow']) scene.shoot(weapon, { x: 270, y: 300 });
    expect(scene.events('fired').map(({ radians }) => radians === 0)).toEqual([true, false]);
    const { arrivals } = mustered({ condition: 'gale' }).state.siege;
    expect(shareOf(arrivals, ({ goalX }) => goalX > 405)).toBeGreaterThan(0.6);
  });

  test.each([
    ['pistol', 0.34],
    ['bow', 3],
    ['sniper', 4],
  ])('a door lets the %s deal %d', (weapon, damage) => {
    const scene = night({ condition: 'doors' });
    const zombie = Object.assign(scene.dummy(270, 300), { door: true });
    scene.shoot(weapon, zombie);
    expect(100 - zombie.hp).toBeCloseTo(damage);
  });

  test('doors come on their night only', () => {
    const doorsIn = (condition) => {
      const scene = mustered({ condition });
      scene.wait(4);
      return scene.state.zombies.some(({ door }) => door);
    };
    expect([doorsIn('doors'), doorsIn('frost')]).toEqual([true, false]);
  });

  test('a blood moon lights the field, and brings mostly fast zombies', () => {
    const scene = mustered({ condition: 'blood-moon' });
    expect(
      shareOf(scene.state.siege.arrivals, ({ type }) => type === 'runner' || type === 'spider'),
    ).toBeGreaterThan(0.5);
    scene.wait(10);
    expect(scene.view()).toMatchObject({ wave: 'night', flashlight: null });
  });

  test('frost stiffens a reload, and spares the machine gun', () => {
    const scene = night({ condition: 'frost' });
    scene.gestures('pull-magazine', 'push-magazine', 'rack');
    expect(scene.gun().waitSeconds).toBeCloseTo(0.7);
    scene.send('select', { weapon: 'machine-gun' });
    scene.send('trigger', { down: true });
    scene.wait(8);
    expect(scene.events('overheated')).toEqual([]);
  });

  test('a procession lines up for the sniper', () => {
    const scene = mustered({ condition: 'procession', gun: 'sniper' });
    scene.wait(7);
    scene.shoot(
      'sniper',
      scene.state.zombies.find(({ type }) => type === 'tank'),
    );
    expect(scene.run.progress().bests.pierce).toBeGreaterThanOrEqual(10);
  });
});

describe('fields', () => {
  test('the bridge keeps the horde out of the water, and lets it fan out after', () => {
    const scene = mustered({ field: 'bridge', day: 5 });
    const xs = { on: [], after: [] };
    for (let second = 0; second < 30; second++) {
      scene.wait(1);
      for (const { x, y } of scene.state.zombies) xs[y < 350 ? 'on' : 'after'].push(x);
    }
    expect(xs.on.filter((x) => x < 185 || x > 355)).toEqual([]);
    expect(Math.max(...xs.after)).toBeGreaterThan(405);
  });

  test('only in the graveyard do they rise near', () => {
    const nearShare = (field) => {
      const scene = mustered({ field });
      scene.wait(5);
      return shareOf(scene.events('rose'), ({ y }) => y >= 300);
    };
    expect(nearShare('road')).toBe(0);
    expect(nearShare('graveyard')).toBeGreaterThan(0.25);
  });
});
