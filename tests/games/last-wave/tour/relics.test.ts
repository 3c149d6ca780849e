/** Each relic gives what it promises, and takes its price. */
import { expect, test } from 'vitest';
import { drop } from '../../../../src/games/last-wave/rules/spoils.ts';
import { game, lost } from '../rules/scene.ts';
import { blow, hit, HP, stat, tour } from './stage.ts';

const damageBy = (scene, harm) => scene.run.summary().stats.damageByWeapon[harm] ?? 0;
const pickUp = (scene, kind, worth = 1) => (drop(scene.world, kind, scene.hero, worth), scene.play(0.2));
const arm = (scene, ...ids) => ids.reduce((armed, id) => armed.give('weapon', id), scene);
const figures = (scene, id) => scene.state.build.figures[id];
const about = (...values) => values.map((value) => expect.closeTo(value));

const RELICS = {
  'spiked-mail'(scene) {
    scene.give('stat', 'thorns').send('dodge');
    expect([stat(scene, 'thorns'), scene.view.hero.dodge, scene.events('dodged')]).toEqual([120, null, []]);
  },
  'broken-rack'(scene) {
    expect([scene.view.slots, figures(arm(scene, 'trident'), 'trident').damage]).toEqual([3, 18]);
    const full = arm(tour(), 'sword', 'sword', 'bow', 'aura', 'aura', 'staff', 'staff').relic('broken-rack');
    expect(full.view.weapons.map(({ id }) => id)).toEqual(['sword', 'aura', 'staff']);
  },
  'fifth-hand': (scene) => expect([scene.view.slots, stat(scene, 'attack-speed')]).toEqual([5, 0.9]),
  'glass-crown': (scene) => expect([stat(scene, 'damage'), scene.hero.hp]).toEqual(about(1.8, HP * 0.6)),
  'leech-cup'(scene) {
    scene.hero.hp = 50;
    hit(scene, scene.enemy('hound', 12));
    expect(pickUp(scene, 'bread', 12).toBreak().hero.hp).toBe(51);
    expect(scene.view.offer.prices.heal).toBe(null);
  },
  'winged-sandals'(scene) {
    scene.give('stat', 'armour').steer(1, 0).send('dodge').steer(0, 0).play(1.7);
    expect([scene.hero.x, scene.view.hero.dodgeCharge, stat(scene, 'armour')]).toEqual(about(5.46, 1, 0));
  },
  'thunder-greaves'(scene) {
    const enemy = Object.assign(scene.enemy('ironwall', 6.5), { hp: 999, maxHp: 999 });
    scene.steer(1, 0).send('dodge').play(0.4);
    expect([lost(enemy) > 0, enemy.action, stat(scene, 'dodge-cooldown') > 3.6]).toEqual([
      true,
      'stunned',
      true,
    ]);
  },
  'blood-toll'(scene) {
    scene.give('stat', 'thorns').dummy(2);
    scene.send('dodge').play(1);
    expect([scene.hero.hp, scene.view.hero.dodgeCharge, damageBy(scene, 'thorns') >= 30]).toEqual([
      HP - 3,
      1,
      true,
    ]);
    scene.hero.hp = 2;
    expect(scene.send('dodge').play(1).hero.hp).toBe(1);
  },
  'powder-keg'(scene) {
    const crowd = Array.from({ length: 40 }, (_, place) =>
      scene.dummy(9 + (place % 6) * 0.8, (place / 6) * 0.8, { hp: 5 }),
    );
    scene.tick();
    for (const enemy of crowd.slice(0, 12)) hit(scene, enemy);
    expect([scene.view.kills > 25, blow(scene, 20)]).toEqual([true, 23]);
  },
  'midas-hand'(scene) {
    const near = scene.dummy(2);
    pickUp(pickUp(scene, 'coin'), 'gem', 10);
    expect([scene.view.gold, lost(near), scene.state.experience]).toEqual([2, 10, 8.5]);
  },
  'misers-purse'(scene) {
    scene.state.gold = 100;
    expect([hit(scene, scene.dummy(9)), scene.toBreak().view.offer.prices.banish]).toEqual([160, 23]);
  },
  'marble-plinth'(scene) {
    const enemy = scene.dummy(-9);
    expect([hit(scene.play(0.5), enemy), blow(scene, 20), scene.view.hero.planted]).toEqual([180, 10, true]);
    expect([
      hit(scene.steer(1, 0).play(0.1), enemy),
      blow(scene, 20),
      stat(scene, 'move-speed') < 5.4,
    ]).toEqual([100, 20, true]);
  },
  'hot-coals'(scene) {
    scene.steer(1, 0).play(0.5);
    const follower = scene.dummy(scene.seen('zone')[0].x);
    expect([lost(scene.play(1) && follower) > 0, scene.events('hurt')]).toEqual([true, []]);
    expect(scene.steer(0, 0).play(1).events('hurt')).toMatchObject([{ by: 'embers' }]);
  },
  'phoenix-feather'(scene) {
    const lion = Object.assign(scene.enemy('lion', 3), { hp: 999, maxHp: 999 });
    scene.hero.hp = 1;
    scene.untilEvent('revived');
    expect([scene.hero.hp, lost(lion), scene.view.relics[0].spent]).toEqual([HP * 0.4, 60, true]);
    blow(scene, 999);
    expect(scene.view.phase).toBe('lost');
  },
  'berserk-mask'(scene) {
    const enemy = scene.dummy(9);
    expect(hit(scene, enemy)).toBe(100);
    scene.hero.hp = HP / 2;
    expect([hit(scene, enemy), pickUp(scene, 'bread', 10).hero.hp]).toEqual(about(180, HP / 2 + 7));
  },
  'headsmans-hood'(scene) {
    const victims = [{ hp: 150 }, { hp: 160 }, { hp: 100, kind: 'centurion' }].map((kind) =>
      scene.dummy(9, 0, kind),
    );
    expect(victims.map((enemy) => hit(scene, enemy))).toEqual([150, 100, 75]);
  },
  'sling-stone': (scene) =>
    expect([hit(scene, scene.dummy(9, 0, { kind: 'centurion' })), hit(scene, scene.dummy(9))]).toEqual(
      about(220, 90),
    ),
  'loaded-dice'(scene) {
    const enemy = scene.dummy(9);
    expect(new Set(Array.from({ length: 30 }, () => hit(scene, enemy)))).toEqual(new Set([60, 250]));
  },
  'storm-idol'(scene) {
    const [first, second] = [scene.dummy(9), scene.dummy(11)];
    scene.send('dodge').tick();
    expect([hit(scene, first), lost(second) > 0]).toEqual([150, true]);
  },
  'echo-horn': (scene) =>
    expect(figures(arm(scene, 'javelin'), 'javelin')).toMatchObject({ count: 3, damage: 12 }),
  'titan-belt'(scene) {
    const { areaMetres, knockBack, cooldownSeconds } = figures(arm(scene, 'sword'), 'sword');
    expect([areaMetres, knockBack, cooldownSeconds]).toEqual(about(2.7 * 1.4, 1.6, 0.9 / 0.85));
  },
  'eagle-eye': (scene) => expect([hit(scene, scene.dummy(5)), hit(scene, scene.dummy(2))]).toEqual([160, 80]),
  'pit-knuckles': (scene) =>
    expect([hit(scene, scene.dummy(2)), hit(scene, scene.dummy(5)), stat(scene, 'range')]).toEqual([
      150, 100, 0.7,
    ]),
  'mirror-shield'(scene) {
    for (const kind of ['crossbowman', 'slinger', 'retiarius']) {
      scene.enemy(kind, 0, -5.5);
      scene.untilEvent('killed', 4);
    }
    expect([scene.events('hurt'), scene.events('held'), stat(scene, 'attack-speed') < 1]).toEqual([
      [],
      [],
      true,
    ]);
  },
  lodestone(scene) {
    const near = scene.dummy(3);
    drop(scene.world, 'gem', { x: -18, y: 0 }, 1);
    const runners = [scene, tour()].map((each) => [each.enemy('spearman', 0, -18), each.play(2)][0]);
    expect([lost(near), (runners[0].y + 18) / (runners[1].y + 18)]).toEqual(about(4, 1.08));
  },
  'war-drum'(scene) {
    const first = (each) => each.play(0.1).events('entered')[0].count;
    expect([first(tour({ crowded: true })), first(tour({ crowded: true }).relic('war-drum'))]).toEqual([
      8, 10,
    ]);
    expect(scene.toBreak().view.offer.picksLeft).toBe(2);
  },
  'oracle-bones'(scene) {
    const { cards } = pickUp(scene, 'gem', 10).toBreak().view.offer;
    expect([cards.length, scene.state.experience]).toEqual([2, 7]);
    for (const { nextLevel, topLevel } of cards)
      expect(nextLevel).toBeGreaterThanOrEqual(Math.min(2, topLevel));
  },
  // It is played with the crowd's tests.
  'golden-mask': (scene) => expect(scene.state.build.dials.favour).toBe(2),
  'frost-heart'(scene) {
    const [near, far] = [scene.enemy('spearman', 3), scene.enemy('spearman', -15)];
    scene.untilEvent('hurt');
    const [nearX, farX] = [near.x, far.x];
    scene.steer(0, 1).play(1.5);
    expect([near.x === nearX, far.x > farX, stat(scene, 'move-speed') < 5.4]).toEqual([true, true, true]);
  },
  'aegis-shard'(scene) {
    scene.tick();
    expect([scene.hero.hp, blow(scene, 20), scene.view.hero.warded, blow(scene, 20)]).toEqual([
      HP * 0.75,
      0,
      false,
      20,
    ]);
    expect(scene.until(() => scene.view.hero.warded)).toBe(7);
  },
};

test.each(Object.keys(game.tables.relics))('%s', (id) => RELICS[id](tour().relic(id)));

test('relics combine: a toll of blood sets off thorns and a quake twice a second', () => {
  const scene = tour().relic('blood-toll', 'winged-sandals', 'thunder-greaves').give('stat', 'thorns');
  for (let x = -18; x <= 18; x += 2) scene.dummy(x, 1.5);
  scene.play(3, () => scene.steer(scene.hero.x > 0 ? -1 : 1, 0).send('dodge'));
  expect(scene.events('dodged').length).toBeGreaterThan(5);
  expect(Math.min(damageBy(scene, 'thorns'), damageBy(scene, 'quaking'))).toBeGreaterThan(200);
});

test.each([
  ['leech-cup', ['regeneration', 'life-steal', 'feast']],
  ['spiked-mail', ['dodge-cooldown']],
  ['winged-sandals', ['armour']],
])('with %s, %j are never offered', (relic, useless) => {
  const scene = tour({ weapons: ['sword'] })
    .relic(relic)
    .toBreak();
  scene.state.gold = 1e9;
  const offered = new Set();
  for (let turn = 0; turn < 150; turn++)
    for (const { id } of scene.send('reroll').view.offer.cards) offered.add(id);
  expect([offered.has('damage'), useless.filter((id) => offered.has(id))]).toEqual([true, []]);
});
