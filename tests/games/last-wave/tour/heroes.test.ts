import { expect, test } from 'vitest';
import { Run } from '../../../../src/engine/run.ts';
import { game, lost, Scene } from '../rules/scene.ts';
import { blow, hit, stat } from './stage.ts';

test.each(['classic', 'endless', 'tour'])('all eight enter %s, each with its own weapons', (mode) => {
  const arms = (hero) =>
    Run.start(game, { mode, hero }, 1)
      .view(0)
      .weapons.map(({ id }) => id)
      .join('+');
  expect(Object.keys(game.tables.heroes).map(arms).join(' ')).toBe(
    'sword staff bow sword trident+net sword javelin turret',
  );
});

test('the murmillo’s shield stops three quarters of a blow from the way that he walks', () => {
  const scene = new Scene({ hero: 'murmillo' }).steer(1, 0).play(0.1).steer(0, 0);
  expect([blow(scene, 40, { x: 3, y: 1 }), blow(scene, 40, { x: -3, y: 0 })]).toEqual([10, 40]);
});

test('his bash stuns those ahead, and passes through no blow', () => {
  const scene = new Scene({ hero: 'murmillo' });
  const [front, back] = [scene.enemy('berserker', 2), scene.enemy('berserker', -3)];
  scene.steer(1, 0).send('dodge').play(0.1);
  expect([front.action, lost(front), lost(back), scene.view.hero.dodge]).toEqual(['stunned', 16, 0, 'bash']);
  expect(blow(scene, 40, back)).toBe(40);
});

test('the retiarius’s dodge leaves a net, the netted take double, and armour does nothing for him', () => {
  const scene = new Scene({ hero: 'retiarius' }).give('stat', 'armour');
  const [near, far] = [scene.dummy(-1.5), scene.dummy(-9)];
  scene.steer(1, 0).send('dodge').play(0.5);
  expect([Math.round(hit(scene, near)), hit(scene, far), stat(scene, 'armour')]).toEqual([208, 100, 0]);
});

test('the dimachaerus cuts twice, every third cut is triple, and he is offered nothing that shoots', () => {
  const scene = new Scene({ hero: 'dimachaerus', weapons: ['sword'] });
  scene.dummy(1.2, 0, { kind: 'centurion' });
  const hits = scene
    .play(2.2)
    .events('hit')
    .map(({ damage }) => damage);
  expect(hits.map((damage) => Math.round(damage / hits[0]))).toEqual([1, 1, 3, 1, 1, 3]);
  scene.toBreak().state.gold = 1e9;
  const offered = new Set();
  for (let turn = 0; turn < 100; turn++)
    for (const { kind, id } of scene.send('reroll').view.offer.cards) if (kind === 'weapon') offered.add(id);
  expect([...offered].sort()).toEqual(['aura', 'net', 'orbit', 'sword']);
});

test('the lady knight is weak at a halt and strong at a run, until she turns back', () => {
  const scene = new Scene({ hero: 'lady-knight' });
  const enemy = scene.dummy(0, 15);
  expect(hit(scene.play(0.1), enemy)).toBe(75);
  expect([hit(scene.steer(1, 0).play(1.7), enemy), scene.view.hero.meter]).toEqual([160, 1]);
  expect(hit(scene.steer(1, 1).play(0.3), enemy)).toBe(160);
  expect(hit(scene.steer(-1, -1).play(0.1), enemy)).toBeLessThan(85);
});

test('her dodge skewers those on its way', () => {
  const scene = new Scene({ hero: 'lady-knight' });
  const [onIt, beside] = [scene.dummy(2), scene.dummy(2, 4)];
  scene.steer(1, 0).send('dodge').play(0.5);
  expect([lost(onIt) > 15, lost(beside)]).toEqual([true, 0]);
});

test('the tomb raider must walk to her treasure, hits harder for her gold, and spills some at a blow', () => {
  const scene = new Scene({ hero: 'tomb-raider' }).give('stat', 'magnet', 4);
  scene.untilEvent('treasure-found');
  const [{ x, y }] = scene.play(1).seen('pickup');
  expect(scene.view.gold).toBe(0);
  Object.assign(scene.hero, { x, y });
  expect(scene.play(0.2).view.gold).toBe(7);
  scene.state.gold = 100;
  expect(hit(scene, scene.dummy(-x, -y))).toBe(160);
  scene.enemy('spearman', x + 2, y);
  scene.untilEvent('hurt');
  expect(scene.view.gold).toBe(92);
});
