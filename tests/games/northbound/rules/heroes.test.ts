import { describe, expect, test } from 'vitest';
import { STATUS, readField } from '../../../../src/games/northbound/protocol-field.ts';
import { watchesCore } from '../../../../src/games/northbound/protocol-view.ts';
import { woundHero } from '../../../../src/games/northbound/rules/wounds.ts';
import { NORTH, Scene } from './scene.ts';
import { EAST, lost, Yard } from './yard.ts';

test('each seat of an Expedition has its own hero, and the march has only the swordsman', () => {
  const seats: Record<string, string>[] = [{ hero: 'warden' }, {}];
  const kinds = (setup: object) =>
    new Scene({ players: 2, seats, ...setup }).view().heroes.map(({ kind }) => kind);
  expect(kinds({ mode: 'expedition', hero: 'ranger' })).toEqual(['warden', 'ranger']);
  expect(kinds({})).toEqual(['swordsman', 'swordsman']);
});

describe('the ranger', () => {
  test('looses a dart through a file of enemies, up to its limit, and it counts as one Attack', () => {
    const yard = new Yard('ranger', { bow: { pierces: 3, damage: 30 } });
    const file = [3, 5.5, 8, 10.5].map((east) => yard.dummy(east));
    const aside = yard.dummy(5, 3);
    yard.strike(aside);
    expect([...file, aside].map(lost)).toEqual([30, 30, 30, 0, 0]);
    expect(yard.report.seats[0]).toMatchObject({ attacks: 1, attacksLanded: 1 });
  });

  test('outruns a footman, but not while she shoots', () => {
    const metresIn1s = (held: boolean) => {
      const yard = new Yard('ranger');
      const { x } = yard.hero;
      yard.send({ type: 'attack', held, aim: NORTH });
      yard.walk(1, 0, 1);
      return yard.hero.x - x;
    };
    expect(metresIn1s(false)).toBeGreaterThan(5);
    expect(metresIn1s(true)).toBeLessThan(3.3);
  });

  test('throws a snare on the crowd, which holds it for a time and makes it take more', () => {
    const yard = new Yard('ranger', { snare: { holdSeconds: 3, heldDamageShare: 0.5 }, bow: { damage: 30 } });
    const crowd = [-2, 0, 2].map((south) => Object.assign(yard.dummy(7.5, south), { staggerUntil: 0 }));
    yard.cast(null);
    const { x } = crowd[1];
    expect(yard.seen().map(({ status }) => status & STATUS.snared)).toEqual(crowd.map(() => STATUS.snared));
    expect(yard.strike(crowd[1])).toBe(45);
    yard.play(1.5);
    expect(crowd[1].x).toBeCloseTo(x);
    yard.play(1.5);
    expect(crowd[1].x).toBeLessThan(x - 1);
  });

  test('can lay a snare ahead, which catches each who comes, once', () => {
    const yard = new Yard('ranger', { snare: { damage: 60 } });
    yard.cast();
    yard.play(1);
    const late = yard.dummy(6);
    yard.play(6);
    expect([lost(late), yard.shots]).toEqual([60, []]);
  });

  test('strips a ward with her snare', () => {
    const yard = new Yard('ranger');
    yard.standAt('p3', 0, 12);
    const warded = () => yard.seen().filter(({ status }) => status & STATUS.warded).length;
    const before = warded();
    yard.cast(null);
    const caught = yard.seen().filter(({ status }) => status & STATUS.snared);
    expect(caught.length).toBeGreaterThan(0);
    expect(caught.some(({ status }) => status & STATUS.warded)).toBe(false);
    expect(warded()).toBeLessThan(before);
  });

  test('leaves no guard stranded by her snare: it walks back to its post', () => {
    const yard = new Yard('ranger', { snare: { damage: 1 } });
    const posts = yard.guardsOf('c1').map(({ x, y }) => ({ x, y }));
    yard.standAt('c1', 0, 4);
    yard.play(2);
    yard.cast(null);
    yard.standAt('core');
    yard.play(15);
    const strays = yard
      .guardsOf('c1')
      .filter(({ x, y }, post) => Math.hypot(x - posts[post].x, y - posts[post].y) > 0.5);
    expect(strays).toEqual([]);
  });

  test('cannot pick guards off from beyond their leash', () => {
    const harmFrom = (metres: number) => {
      const yard = new Yard('ranger', { guarding: { leashMetres: metres, wakeMetres: 1 } });
      const [guard] = yard.guardsOf('c1').sort((a, b) => b.y - a.y);
      Object.assign(yard.hero, { x: guard.x, y: guard.y + 8 });
      yard.swing(NORTH);
      yard.play(0.4);
      return lost(guard);
    };
    expect(harmFrom(10)).toBe(0);
    expect(harmFrom(23)).toBeGreaterThan(0);
  });
});

describe('the warden', () => {
  test('strikes those at his sides, whom a sword misses', () => {
    const flanks = (hero: 'warden' | 'swordsman') => {
      const yard = new Yard(hero);
      const dummies = [yard.dummy(0, 2), yard.dummy(0, -2)];
      yard.swing(EAST);
      return dummies.filter(lost).length;
    };
    expect([flanks('warden'), flanks('swordsman')]).toEqual([2, 0]);
  });

  test('raises a wall that throws enemies beyond it, holds them and sears them, until it falls', () => {
    const yard = new Yard('warden', { bulwark: { damage: 90, lastSeconds: 7 } });
    const foe = Object.assign(yard.dummy(1.4), { staggerUntil: 0 });
    yard.cast();
    expect(lost(foe)).toBe(90);
    yard.play(6);
    expect(foe.x).toBeGreaterThan(yard.shots[0].x);
    expect(lost(foe)).toBeGreaterThan(90);
    expect(yard.heard('hurt')).toEqual([]);
    yard.play(3);
    expect(yard.heard('hurt')).not.toEqual([]);
  });

  test('stops bolts with his wall', () => {
    const yard = new Yard('warden');
    yard.foe('ranged', 6.4);
    yard.cast();
    yard.play(5);
    expect(yard.heard('blocked')).not.toEqual([]);
    expect(yard.heard('hurt')).toEqual([]);
  });

  test('mends heroes and buildings beside his wall, and has one wall at a time', () => {
    const yard = new Yard('warden', {
      hero: { healPerSecond: 0 },
      bulwark: { heroMendPerSecond: 6, buildingMendPerSecond: 30 },
    });
    yard.standAt('p0', -4, 0);
    yard.hero.hp = 100;
    Object.assign(yard.state.sites.p0, { hp: 100, mendAt: 1e6 });
    yard.cast();
    yard.cast();
    expect(yard.shots).toHaveLength(1);
    expect([yard.hero.hp, yard.state.sites.p0.hp].map(Math.round)).toEqual([106, 130]);
  });

  test('turns a runner that would pass any other hero', () => {
    const turns = (hero: 'warden' | 'swordsman') => {
      const yard = new Yard(hero);
      yard.foe('fast', 2, -3);
      yard.play(3);
      return yard.heard('hurt').length > 0;
    };
    expect([turns('warden'), turns('swordsman')]).toEqual([true, false]);
  });
});

describe('raising', () => {
  const withFallen = (setup: object = { mode: 'expedition' }) => {
    const scene = new Scene({ players: 2, ...setup });
    scene.standAt('p0', -9, -10, 0);
    scene.standAt('p0', -7, -10, 1);
    woundHero(scene.run.world, scene.state.heroes[1], { by: 'tank', damage: 1e4 }, 0);
    return scene;
  };
  const secondsToRaise = (scene: Scene) => scene.until(() => scene.heard('hero-raised').length, 8);

  test('an ally who stands by raises a fallen hero where it lies, with part of its HP', () => {
    const scene = withFallen();
    const { x, y } = scene.state.heroes[1];
    scene.play(1);
    expect(scene.view(1).heroes[1].raised).toBe(0.4);
    expect(watchesCore('playing', scene.view(1).heroes[1])).toBe(false);
    expect(secondsToRaise(scene)).toBeCloseTo(1.5, 0);
    expect(scene.view().heroes[1]).toMatchObject({ x, y, hp: 80, raised: null });
    expect(scene.run.progress().counts.raised).toBe(1);
  });

  test('the warden is twice as quick', () => {
    expect(secondsToRaise(withFallen({ mode: 'expedition', hero: 'warden' }))).toBeCloseTo(1.25, 0);
  });

  test('one who attacks raises nobody, and the fallen hero then returns at the core', () => {
    const scene = withFallen();
    scene.send({ type: 'attack', held: true, aim: null });
    scene.until(() => scene.heard('hero-returned').length, 30);
    expect(scene.heard('hero-raised')).toEqual([]);
  });

  test('one who waits far from the team still sees who is near', () => {
    const scene = withFallen();
    scene.standAt('c1', 0, 11, 1);
    expect(readField(scene.view(1).entities).enemies).not.toEqual([]);
  });

  test('the march has none', () => {
    const scene = withFallen({});
    scene.play(5);
    expect(scene.view().heroes[1]).toMatchObject({ hp: 0, raised: null });
  });
});
