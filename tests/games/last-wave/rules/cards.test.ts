/** Every card and evolution is played with and without, and must change what it says it changes. */
import { describe, expect, test } from 'vitest';
import { hurtHero } from '../../../../src/games/last-wave/rules/hero.ts';
import { drop } from '../../../../src/games/last-wave/rules/spoils.ts';
import { game, gap, lost, Scene } from './scene.ts';

const WEAPONS = ['sword', 'trident', 'javelin', 'bow', 'staff', 'orbit', 'aura', 'turret', 'net'];

const total = (enemies) => enemies.reduce((sum, enemy) => sum + lost(enemy), 0);
const wounded = (enemies) => enemies.filter((enemy) => lost(enemy) > 0).length;
const row = (scene, count, from = 2) =>
  Array.from({ length: count }, (_, index) => scene.dummy(from + index * 0.8));
const circle = (scene, count, metres) =>
  Array.from({ length: count }, (_, index) => {
    const radians = (index / count) * Math.PI * 2;
    return scene.dummy(Math.cos(radians) * metres, Math.sin(radians) * metres);
  });

/** Plays with the dummies pinned, so that knock-back does not carry them out of reach. */
function pinned(scene, dummies, seconds) {
  const places = dummies.map(({ x, y }) => ({ x, y }));
  scene.play(seconds, () => dummies.forEach((dummy, index) => Object.assign(dummy, places[index])));
  return dummies;
}

const thicket = (scene) => [...circle(scene, 12, 2.4), ...circle(scene, 24, 3.4), ...circle(scene, 30, 5)];
const drill = (scene) => total(pinned(scene, thicket(scene), 8));
const knight = (...weapons) => new Scene({ hero: 'knight', weapons });

describe('weapons', () => {
  test.each(WEAPONS)('%s does damage, and each of its five levels does more or holds longer', (weapon) => {
    const worth = [1, 2, 3, 4, 5].map((level) => {
      const scene = knight().give('weapon', weapon, level);
      const dummies = thicket(scene);
      if (weapon !== 'net') return total(pinned(scene, dummies, 15));
      let held = 0;
      scene.play(30, () => (held += dummies.filter((dummy) => dummy.nettedUntil > scene.state.tick).length));
      return held;
    });
    expect(worth[0]).toBeGreaterThan(0);
    for (const level of [1, 2, 3, 4])
      expect(worth[level], `level ${level + 1}`).toBeGreaterThan(worth[level - 1]);
  });

  test('a trident pierces a whole row, and hits it again on its way back', () => {
    const scene = knight('trident');
    const dummies = pinned(scene, row(scene, 5), 1.4);
    for (const { id } of dummies) expect(scene.events('hit').filter((hit) => hit.id === id)).toHaveLength(2);
  });

  test('a javelin strikes down a line, farther than a bow can see', () => {
    const [javelin, bow] = [knight('javelin'), knight('bow')].map((scene) =>
      wounded(pinned(scene, row(scene, 3, 10), 1)),
    );
    expect([javelin, bow]).toEqual([3, 0]);
  });

  test('a bow seeks the weak, past a nearer enemy', () => {
    const scene = knight('bow');
    scene.dummy(2);
    const weak = scene.dummy(0, 6, { hp: 50 });
    scene.untilEvent('attacked');
    weak.x = 2;
    scene.untilEvent('hit');
    expect(scene.events('hit')[0].id).toBe(weak.id);
  });

  test('a staff’s bolt explodes over those beside its target', () => {
    const scene = knight('staff');
    expect(wounded(pinned(scene, [scene.dummy(5), scene.dummy(5.2, 0.9), scene.dummy(5.2, -0.9)], 0.8))).toBe(
      3,
    );
  });

  test('a turret stays where it was built, and fights on there', () => {
    const scene = knight('turret').steer(-1, 0);
    scene.dummy(5);
    scene.play(3);
    const last = scene.events('attacked').at(-1);
    expect(gap(last, scene.hero)).toBeGreaterThan(9);
    expect(scene.events('hit').length).toBeGreaterThan(3);
  });

  test('a net roots a group', () => {
    const scene = knight('net');
    const group = [
      scene.enemy('berserker', 7),
      scene.enemy('berserker', 7, 1),
      scene.enemy('berserker', 7, -1),
    ];
    scene.untilEvent('blast');
    const places = group.map(({ x }) => x);
    scene.play(1.5);
    group.forEach(({ x }, index) => expect(x).toBeCloseTo(places[index], 1));
  });
});

function afterBlow(scene) {
  scene.play(0.1);
  hurtHero(scene.world, 'lion', 40, { x: 1, y: 0 });
  return scene;
}

/** For each stat: the weapons in hand, and a measure of play that it must raise. */
const STAT_TRIALS = {
  damage: [['sword'], drill],
  'attack-speed': [['bow'], (scene) => drill(scene) && scene.events('attacked').length],
  area: [['aura'], (scene) => wounded(pinned(scene, [scene.dummy(2), scene.dummy(3.2)], 1))],
  range: [['bow'], (scene) => wounded(pinned(scene, [scene.dummy(8.5)], 1))],
  projectiles: [['javelin'], (scene) => pinned(scene, [scene.dummy(9)], 0.3) && scene.seen('shot').length],
  pierce: [['bow'], (scene) => pinned(scene, row(scene, 4), 0.4) && scene.events('hit').length],
  'critical-chance': [
    ['aura'],
    (scene) => drill(scene) && scene.events('hit').filter((hit) => hit.critical).length,
  ],
  'critical-damage': [['aura'], (scene) => drill(scene.give('stat', 'critical-chance', 5))],
  'knock-back': [['sword'], (scene) => [scene.dummy(1.5), scene.play(0.6)][0].x],
  'max-hp': [[], (scene) => afterBlow(scene).hero.hp],
  regeneration: [[], (scene) => afterBlow(scene).play(5).hero.hp],
  armour: [[], (scene) => afterBlow(scene).hero.hp],
  'life-steal': [['aura'], (scene) => drill(afterBlow(scene)) && scene.hero.hp],
  thorns: [[], (scene) => lost([scene.enemy('centurion', 2), scene.play(2)][0])],
  'move-speed': [[], (scene) => scene.steer(1, 0).play(1).hero.x],
  'dodge-cooldown': [[], (scene) => scene.play(20, () => scene.send('dodge')).events('dodged').length],
  magnet: [
    [],
    (scene) => {
      drop(scene.world, 'coin', { x: 4.6, y: 0 }, 1);
      return scene.play(1).view.gold;
    },
  ],
  luck: [['aura'], (scene) => scene.play(30, () => scene.dummy(2, 0, { kind: 'spearman', hp: 1 })).view.gold],
};

describe('stats', () => {
  test('every card has a trial here', () => {
    expect([...WEAPONS, ...Object.keys(STAT_TRIALS)]).toEqual(Object.keys(game.tables.cards));
  });

  test.each(Object.keys(STAT_TRIALS))('one rank of %s changes play', (stat) => {
    const [weapons, measure] = STAT_TRIALS[stat];
    expect(measure(knight(...weapons).give('stat', stat))).toBeGreaterThan(measure(knight(...weapons)));
  });
});

const hitsBy = (scene) => scene.events('hit').length;

/** For each evolution: a measure that is 0 for the plain weapon at its top level. */
const EVOLUTION_TRIALS = {
  sunblade: (scene) =>
    Math.min(...pinned(scene, [scene.dummy(1.5), scene.dummy(-2), scene.dummy(6)], 0.6).map(lost)),
  'storm-trident': (scene) => {
    const [, aside] = pinned(scene, [scene.dummy(6), scene.dummy(7, 2.8)], 0.6);
    return lost(aside);
  },
  'fire-lance': (scene) => {
    const first = scene.dummy(10);
    scene.play(0.8);
    first.hp = 0;
    const late = scene.dummy(5);
    scene.play(0.5);
    return lost(late);
  },
  'hawk-bow': (scene) => lost(pinned(scene, [scene.dummy(7), scene.dummy(8, 4)], 1)[1]),
  'meteor-staff': (scene) => {
    scene.enemy('ironwall', 6).hp = 1000;
    scene.untilEvent('hit');
    return scene.seen('enemy').filter(({ action }) => action === 'stunned').length;
  },
  'blade-storm': (scene) => pinned(scene, circle(scene, 8, 5), 3) && hitsBy(scene),
  sanctuary: (scene) => {
    const before = afterBlow(scene).hero.hp;
    scene.dummy(2, 0, { hp: 1 });
    return scene.play(1).hero.hp - before;
  },
  ballista: (scene) => pinned(scene, [scene.dummy(2)], 7.5) && scene.events('blast').length,
  maelstrom: (scene) => {
    const pair = [scene.dummy(5, 1.5), scene.dummy(5, -1.5)];
    scene.play(1.5);
    return 3 - gap(...pair);
  },
};

describe('evolutions', () => {
  test.each(Object.keys(game.tables.evolutions))('%s does what its weapon cannot', (id) => {
    const top = () => knight().give('weapon', game.tables.evolutions[id].weapon, 5);
    expect(EVOLUTION_TRIALS[id](top())).toBe(0);
    expect(EVOLUTION_TRIALS[id](top().give('evolution', id))).toBeGreaterThan(0);
    expect(drill(top().give('evolution', id))).toBeGreaterThan(drill(top()));
  });
});
