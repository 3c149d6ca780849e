import { describe, expect, test } from 'vitest';
import { steer } from '../../../../src/games/northbound/protocol.ts';
import { NORTH, Scene } from './scene.ts';

function withNetwork(players = 1) {
  const scene = new Scene({ players });
  for (const id of ['c1', 'c2'] as const) scene.dismissGuards(id);
  scene.takePortal('p1');
  scene.takePortal('p2');
  return scene;
}

describe('the three states', () => {
  test('P0 starts allied, and the others are the enemy’s, each with guards', () => {
    const { portals, sites } = new Scene().view();
    expect(Object.values(portals).map(({ state }) => state)).toEqual(['allied', 'enemy', 'enemy', 'enemy']);
    expect(Math.min(sites.p1.guards, sites.p2.guards, sites.p3.guards)).toBeGreaterThan(0);
  });

  test('a site goes enemy, ruined, allied and ruined, the same for every player', () => {
    const scene = new Scene({ players: 4 });
    const seen = () => [0, 1, 2, 3].map((seat) => scene.view(seat).portals.p1.state);
    expect(seen()).toEqual(Array(4).fill('enemy'));
    scene.destroy('p1');
    expect(seen()).toEqual(Array(4).fill('ruined'));
    scene.build('p1', 'portal');
    expect(seen()).toEqual(Array(4).fill('allied'));
    scene.lose('p1');
    expect(seen()).toEqual(Array(4).fill('ruined'));
  });

  test('an enemy portal cannot be built over', () => {
    const scene = new Scene();
    scene.dismissGuards('p1');
    scene.build('p1', 'portal');
    expect(scene.view().portals.p1.state).toBe('enemy');
  });

  test('enemies never retake a ruin, and its guards never return', () => {
    const scene = new Scene();
    scene.destroy('p1');
    scene.standAt('p0', 4);
    scene.play(120);
    expect(scene.view().portals.p1.state).toBe('ruined');
    expect(scene.guardsOf('p1')).toEqual([]);
  });

  test('P3’s fall wins the match, even with P1 and P2 standing, and P3 is never rebuilt', () => {
    const scene = new Scene();
    scene.destroy('p3');
    expect(scene.run.outcome).toBe('won');
    expect(scene.view().offer).toBeNull();
  });
});

describe('travel', () => {
  test('the way of crossing picks the neighbour: P0, P1 and P2, there and back', () => {
    const scene = withNetwork();
    expect(scene.cross('p0', 'north')).toBe('p1');
    expect(scene.cross('p1', 'north')).toBe('p2');
    expect(scene.cross('p2', 'south')).toBe('p1');
    expect(scene.cross('p1', 'south')).toBe('p0');
    expect(scene.cross('p0', 'south')).toBe('p0');
    expect(scene.cross('p2', 'north')).toBe('p2');
  });

  test('walking on makes the whole trip from P2 to P0, one portal at a time', () => {
    const scene = withNetwork();
    scene.standAt('p2', 0, -1);
    scene.walk(0, 1, 2);
    expect(scene.heard('travelled').map(({ to }) => to)).toEqual(['p1', 'p0']);
  });

  test('a ruined P1 cuts P0 from P2 until it is rebuilt, and the view says so beforehand', () => {
    const scene = withNetwork();
    const links = () => [scene.view().portals.p0.north, scene.view().portals.p2.south];
    expect(links()).toEqual(['open', 'open']);
    scene.lose('p1');
    expect(links()).toEqual(['cut', 'cut']);
    expect(scene.cross('p0', 'north')).toBe('p0');
    expect(scene.cross('p2', 'south')).toBe('p2');
    expect(scene.heard('travel-cut')).toHaveLength(2);
    expect(scene.report.cutSeconds).toBeGreaterThan(2);
    scene.build('p1', 'portal');
    expect(links()).toEqual(['open', 'open']);
    expect(scene.cross('p2', 'south')).toBe('p1');
  });

  test('a hero cut off in the north can walk all the way home', () => {
    const scene = withNetwork();
    scene.lose('p1');
    scene.standAt('p2', 0, -3);
    scene.send(steer(0, 1));
    const seconds = scene.until(() => scene.hero.y > scene.site('p0').y);
    expect(seconds).toBeCloseTo((scene.site('p0').y - scene.site('p2').y + 3) / 5, 0);
    expect(scene.heard('travelled')).toEqual([]);
  });

  test('a short lock stops a hero who turns straight back from entering again', () => {
    const scene = new Scene();
    scene.takePortal('p1');
    scene.standAt('p0', 0, 0.1);
    scene.walk(0, -1, 0.05);
    scene.walk(0, 1, 0.6);
    expect(scene.hero.y).toBeGreaterThan(scene.site('p1').y);
    expect(scene.heard('travelled')).toHaveLength(1);
  });

  test('a hero who is attacking does not travel', () => {
    const scene = withNetwork();
    scene.send({ type: 'attack', held: true, aim: NORTH });
    expect(scene.cross('p0', 'north')).toBe('p0');
    expect(scene.hero.y).toBeLessThan(scene.site('p0').y);
  });

  test('a hero who passes beside the opening does not travel', () => {
    const scene = withNetwork();
    scene.standAt('p0', 3, 2);
    scene.walk(0, -1, 1);
    expect(scene.heard('travelled')).toEqual([]);
  });

  test('an enemy that is led through an open portal stays on foot', () => {
    const scene = withNetwork();
    scene.standAt('p1', 0, 5);
    const chaser = scene.meet('normal', 0, -7);
    scene.until(() => chaser.y > scene.site('p1').y + 1, 5);
    expect(chaser.y).toBeLessThan(scene.site('p1').y + 5);
  });
});

describe('guards', () => {
  test('they shield their portal, and both recover when left alone', () => {
    const scene = new Scene();
    const { length: whole } = scene.guardsOf('p1');
    const { hp: wholeHp } = scene.state.sites.p1;
    scene.state.mana = 100;
    scene.standAt('p1', 0, 9);
    scene.send({ type: 'special', aim: NORTH });
    scene.play(1);
    expect(scene.heard('portal-hit')).toMatchObject([{ shielded: true }]);
    expect(scene.guardsOf('p1').length).toBeLessThan(whole);
    scene.standAt('p0', 4);
    scene.play(90);
    expect(scene.guardsOf('p1').filter(({ hp, maxHp }) => hp === maxHp)).toHaveLength(whole);
    expect(scene.state.sites.p1.hp).toBe(wholeHp);
  });

  test('nothing recovers while a hero keeps up the fight', () => {
    const scene = new Scene();
    scene.dismissGuards('p1');
    scene.state.sites.p1.hp = 500;
    scene.standAt('p1');
    scene.play(60);
    expect(scene.state.sites.p1).toMatchObject({ hp: 500, guards: 0 });
  });

  test('they give up the chase and go back to their posts', () => {
    const scene = new Scene();
    scene.dismissGuards('c1');
    scene.standAt('p1', 0, 9);
    scene.walk(0, 1, 10);
    scene.play(10);
    for (const { y, action } of scene.guardsOf('p1')) {
      expect(Math.abs(y - scene.site('p1').y)).toBeLessThan(7);
      expect(action).toBe('standing');
    }
  });

  test('P3’s guards shrug off the sword, and take a special in full', () => {
    const scene = new Scene();
    const [guard] = scene.guardsOf('p3').filter(({ kind }) => kind === 'elite');
    Object.assign(scene.hero, { x: guard.x, y: guard.y + 2 });
    scene.swing(NORTH);
    const bySword = guard.maxHp - guard.hp;
    scene.send({ type: 'special', aim: NORTH });
    scene.play(0.3);
    expect(bySword).toBeLessThan(scene.run.world.tables.attack.damage / 4);
    expect(guard.maxHp - guard.hp - bySword).toBeCloseTo(scene.run.world.tables.special.damage);
  });
});
