import { describe, expect, test } from 'vitest';
import { twists as rows } from '../../../src/games/zombie-world/content/career.ts';
import { segmentAt } from '../../../src/games/zombie-world/content/field.ts';
import { readField, TRAIT } from '../../../src/games/zombie-world/protocol-field.ts';
import { scoreFactorOf } from '../../../src/sim/career.ts';
import { enlist, holdTheNight, mustered, newSiege, night } from './siege-scene.ts';

const seen = (scene) => readField(scene.view().entities).zombies;
const isHidden = (scene, { id }) => (seen(scene).find((one) => one.id === id).traits & TRAIT.hidden) !== 0;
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

describe('bosses', () => {
  function withBoss(type) {
    const scene = night();
    const boss = scene.zombie(type, 270, 190, { hp: 100, fullHp: 100, doing: 'rising', goalX: 270 });
    return { ...scene, boss, untilExposed: () => scene.until(() => boss.doing === 'exposed') };
  }

  test.each([
    ['big-one', 'sniper', 4],
    ['bull', 'machine-gun', 1],
    ['spitter', 'bow', 3],
    ['digger', 'crossbow', 6],
  ])('in its weak moment, the %s takes 2.5 times the damage from the %s', (type, weapon, damage) => {
    const { boss, shoot, untilExposed } = withBoss(type);
    untilExposed();
    shoot('pistol', boss);
    expect(boss.hp).toBe(99);
    shoot(weapon, boss);
    expect(boss.hp).toBe(99 - damage * 2.5);
  });

  test.each([
    ['big-one', 99.5],
    ['digger', 100],
  ])('a guarded %s is left with %d HP by a pistol shot', (type, hp) => {
    const { boss, shoot, wait } = withBoss(type);
    wait(1);
    boss.speed = 0;
    shoot('pistol', boss);
    expect(boss.hp).toBe(hp);
  });

  const wallLost = ({ state }) => state.walls.reduce((lost, { hp }) => lost + 100 - hp, 0);
  const ATTACKS = {
    'big-one': [({ state }) => state.zombies.length - 1, 4],
    bull: [wallLost, 30],
    spitter: [wallLost, 20],
    digger: [({ state }) => state.zombies.filter(({ inside }) => inside).length, 2],
  };

  test.each(Object.entries(ATTACKS))(
    'the %s attacks after it, unless it is staggered',
    (type, [harm, wanted]) => {
      const harmDone = (isShaken) => {
        const scene = withBoss(type);
        scene.untilExposed();
        if (isShaken) for (let bomb = 0; bomb < 3; bomb++) scene.take('bomb');
        scene.wait(5);
        return harm(scene);
      };
      expect([harmDone(false), harmDone(true)]).toEqual([wanted, 0]);
    },
  );

  test('the bull goes in through a fallen segment', () => {
    const { boss, state, until, run } = withBoss('bull');
    until(() => boss.doing === 'charging');
    state.walls[2].hp = 0;
    until(() => run.outcome === 'lost');
    expect(run.summary().marks).toMatchObject({ cause: 'bull', advice: 'boss' });
  });
});

describe('twists', () => {
  const twisted = (twist) => night({ setup: { twists: [twist] } });

  test('multiply the score', () => {
    const pointsWith = (twists) => {
      const scene = night({ setup: { twists } });
      scene.shoot('sniper', scene.dummy(270, 80, 4));
      return scene.view().score;
    };
    expect([pointsWith([]), pointsWith(['lone-wolf', 'short-days'])]).toEqual([
      120,
      Math.round(120 * 1.2 * 1.2),
    ]);
  });

  test('that make a Siege easier cost score, and all together only double it', () => {
    for (const id of ['hand-cannon', 'volatile', 'armoury'])
      expect(scoreFactorOf(rows, [id])).toBeLessThan(1);
    expect(scoreFactorOf(rows, Object.keys(rows))).toBeCloseTo(2, 1);
  });

  test('keen ears: a gunshot hastens the horde', () => {
    const strideAfter = (act) => {
      const scene = twisted('keen-ears');
      const zombie = scene.zombie('walker', 50, 100);
      act(scene);
      scene.wait(0.5);
      return zombie.y - 100;
    };
    expect(strideAfter((scene) => scene.tap()) / strideAfter(() => undefined)).toBeCloseTo(1.5);
  });

  test('restless: some get up once from a light hit, and none from a heavy one', () => {
    const revivals = (weapon) => {
      const scene = twisted('restless');
      for (let shot = 0; shot < 15; shot++) scene.shoot(weapon, scene.dummy(270, 300, 1));
      return scene.events('revived').map(({ id }) => id);
    };
    const light = revivals('pistol');
    expect(light.length).toBeGreaterThan(0);
    expect(new Set(light).size).toBe(light.length);
    expect(revivals('sniper')).toEqual([]);
  });

  test('volatile: the dead hurt their neighbours and the wall', () => {
    const scene = twisted('volatile');
    const neighbour = scene.dummy(320, 470);
    scene.shoot('pistol', scene.dummy(275, 470, 1));
    expect([neighbour.hp, scene.view().walls[2].hp]).toEqual([99, 96]);
  });

  test('hot potato: the next gun with ammo comes every 8 s', () => {
    const scene = twisted('hot-potato');
    scene.state.guns.bow.ammo = 0;
    scene.wait(8);
    expect(scene.view().weapon).toBe('sniper');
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
