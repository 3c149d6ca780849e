import { expect, test } from 'vitest';
import { game } from '../rules/scene.ts';
import { HP, tour } from './stage.ts';

const CHAMPIONS = ['wheels', 'whip', 'flames'];

/** Ends each wave at once, and goes through the first gate. */
function walk(scene) {
  const seen = [];
  while (scene.view.wave < 8) {
    scene.state.tour.championSlain = true;
    scene.immortal();
    seen.push(scene.toGates().gates);
    scene.send('gate', { gate: 0 });
  }
  return seen;
}

test('waves 2 to 7 each have a mild and a fierce gate, wave 4 two champions, and wave 8 the boss named at the start', () => {
  const offered = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const scene = tour({ seed });
    const { boss } = scene.view.tour;
    const seen = walk(scene);
    for (const [place, gates] of seen.slice(0, 6).entries()) {
      expect(gates.map(({ fierce }) => fierce).sort()).toEqual([false, true]);
      expect(gates.map(({ wave }) => CHAMPIONS.includes(wave))).toEqual([place === 2, place === 2]);
      for (const { wave, fierce, prize } of gates) {
        offered.add(wave);
        expect(fierce ? ['relic', 'chest', 'gold'] : ['gold', 'healing']).toContain(prize.kind);
        if (prize.kind === 'gold') expect(prize.gold > 40).toBe(fierce);
      }
    }
    expect(seen[6]).toMatchObject([{ enemies: [boss, expect.any(String), expect.any(String)], prize: null }]);
    expect(new Set(scene.run.summary().stats.route).size).toBe(8);
  }
  expect(offered.size).toBe(23);
});

test('the clock stands still at the gates, and only a gate starts it', () => {
  const scene = tour();
  const { gates } = scene.toGates();
  scene.send('pick', { card: 0 }).send('dodge');
  expect([scene.view.phase, scene.tick(), scene.events('dodged')]).toEqual(['choice', false, []]);
  scene.send('gate', { gate: 1 }).send('gate', { gate: 0 });
  expect(scene.view).toMatchObject({ phase: 'wave', wave: 2, waveId: gates[1].wave });
});

test.each(Object.keys(game.tables.tourWaves))('%s sends in those whom its gate shows', (waveId) => {
  const scene = tour({
    crowded: true,
    wave: game.tables.tourWaves[waveId].from,
    tuning: { crowd: { fromWave: 99 } },
  });
  scene.state.phase = 'break';
  scene.state.wave--;
  scene.state.tour.gates = [{ wave: waveId, fierce: false, prize: null }];
  const [{ enemies }] = scene.view.tour.crossroads.gates;
  scene.send('gate', { gate: 0 });
  scene.hero.evadeUntil = 1e6;
  const entered = () => new Set(scene.events('entered').map(({ enemy }) => enemy));
  expect(scene.until(() => enemies.every((enemy) => entered().has(enemy)))).toBeLessThan(31);
});

test('a prize is paid when its wave is cleared', () => {
  const after = (prize) => {
    const scene = tour({ wave: 2 });
    Object.assign(scene.state.tour, { prize });
    scene.hero.hp = 5;
    return scene.toBreak().view;
  };
  const plain = after(null);
  expect(after({ kind: 'gold', gold: 50 }).gold).toBe(plain.gold + 50);
  expect(after({ kind: 'chest' }).offer.picksLeft).toBe(plain.offer.picksLeft + 1);
  expect(after({ kind: 'relic', relic: 'lodestone' }).relics).toEqual([{ id: 'lodestone', spent: false }]);
  expect([plain.hero.hp < HP / 2, after({ kind: 'healing' }).hero.hp]).toEqual([true, HP]);
});

test('behind a fierce gate blows are harder, and some are veterans', () => {
  const [mild, fierce] = [false, true].map((fierce) => {
    const scene = tour({ wave: 2 });
    scene.state.tour.fierce = fierce;
    const veterans = Array.from({ length: 60 }, () => scene.enemy('hound', 15)).filter(
      ({ status }) => status,
    );
    scene.state.enemies.length = 0;
    scene.enemy('lion', 3).status = 0;
    scene.untilEvent('hurt');
    return { veterans: veterans.length, damage: scene.events('hurt')[0].damage };
  });
  expect([mild.veterans, fierce.veterans > 0]).toEqual([0, true]);
  expect(fierce.damage / mild.damage).toBeCloseTo(1.2, 1);
});

test('a relic is bought with gold, five are carried, and one sells for half', () => {
  const scene = tour();
  const [first, second] = scene.toGates().stock;
  scene.state.gold = first.gold - 1;
  expect(scene.send('buy', first).view.relics).toEqual([]);
  scene.state.gold = first.gold;
  expect(scene.send('buy', first).send('buy', first).view).toMatchObject({
    gold: 0,
    relics: [{ id: first.relic }],
  });
  const others = ['sling-stone', 'eagle-eye', 'frost-heart', 'berserk-mask', 'pit-knuckles', 'storm-idol'];
  scene.relic(...others.filter((id) => id !== first.relic && id !== second.relic).slice(0, 4));
  scene.state.gold = 500;
  expect(scene.send('buy', second).view.gold).toBe(500);
  expect(scene.send('sell', first).view.gold).toBe(500 + Math.floor(first.gold / 2));
  expect(scene.send('buy', second).view.relics.at(-1).id).toBe(second.relic);
  scene.send('gate', { gate: 0 });
  expect(scene.send('sell', second).view.relics).toHaveLength(5);
});

test('a relic won with no room for it waits in the market, for nothing', () => {
  const scene = tour({ wave: 2 }).relic(
    'sling-stone',
    'eagle-eye',
    'frost-heart',
    'berserk-mask',
    'pit-knuckles',
  );
  scene.state.tour.prize = { kind: 'relic', relic: 'lodestone' };
  expect(scene.toGates()).toMatchObject({ room: 0, stock: [{ relic: 'lodestone', gold: 0 }, {}, {}] });
});

test('what is locked never comes up', () => {
  const { locked } = game.career.earned('tour', (id) => !(id in game.career.feats));
  expect(locked).toContain('relic:glass-crown');
  for (let seed = 1; seed <= 10; seed++) {
    const scene = tour({ seed, locked, arena: undefined });
    expect(scene.view.tour.arena).toBe('temple');
    for (const { relic } of scene.toGates().stock) expect(locked).not.toContain(`relic:${relic}`);
  }
});

test.each([{ arena: 'pit' }, { twists: ['glass'] }])('the Colosseum refuses %j', (setup) => {
  expect(() => game.parseSetup(setup)).toThrow(/tour/);
});
