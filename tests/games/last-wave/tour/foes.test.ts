import { describe, expect, test } from 'vitest';
import { hurt } from '../../../../src/games/last-wave/rules/harm.ts';
import { bearing, game, gap, lost, turn } from '../rules/scene.ts';
import { hit, tour } from './stage.ts';

test('a slinger’s stone lands in a circle that shows for a second, and misses one who has left it', () => {
  const [stayed, left] = [0, 1].map((lean) => {
    const scene = tour();
    scene.enemy('slinger', 0, -7);
    scene.until(() => scene.seen('warning').length > 0);
    expect(scene.seen('warning')).toMatchObject([{ kind: 'slinger', shape: 'circle', x: 0, y: 0 }]);
    expect(scene.steer(lean, 0).untilEvent('impact')).toBeGreaterThan(1);
    return scene.events('hurt').length;
  });
  expect([stayed, left]).toEqual([1, 0]);
});

test('a boar charges from far off, and the wall stuns it', () => {
  const scene = tour().immortal();
  scene.hero.x = 18;
  const boar = scene.enemy('boar', 9);
  scene.untilEvent('crashed', 3);
  expect([boar.action, boar.x > 17]).toEqual(['stunned', true]);
});

test('a firebrand’s pot bursts on both sides, whether it arrives or is slain', () => {
  const arrives = tour();
  arrives.enemy('firebrand', 4);
  arrives.untilEvent('hurt', 3);
  expect([arrives.events('hurt')[0].by, arrives.view.enemies]).toEqual(['firebrand', 0]);
  const slain = tour();
  const bystander = slain.dummy(9);
  hit(slain, slain.enemy('firebrand', 8));
  slain.play(1.2);
  expect([lost(bystander), slain.events('hurt')]).toEqual([20, []]);
});

test('a priest wards those near it, but not itself, and no longer than it lives', () => {
  const scene = tour();
  const [priest, near, far] = [scene.dummy(10, 0, { kind: 'priest' }), scene.dummy(12), scene.dummy(-10)];
  scene.play(0.3);
  expect([priest, near, far].map((enemy) => hit(scene, enemy))).toEqual([100, 40, 100]);
  priest.hp = 0;
  expect(hit(scene.play(0.3), near)).toBe(100);
});

test('a scorpion that is left behind comes up in the hero’s way', () => {
  const scene = tour();
  scene.hero.x = -16;
  const scorpion = scene.enemy('scorpion', -19);
  scene.steer(1, 0).until(() => scorpion.action === 'rising', 5);
  expect(scorpion.x - scene.hero.x).toBeGreaterThan(5);
});

test('an eques rides for where the hero is going', () => {
  const scene = tour();
  const eques = scene.enemy('eques', 0, -10);
  scene.steer(1, 0).play(0.2);
  expect(turn(eques.facing, bearing(eques, scene.hero))).toBeGreaterThan(0.4);
  expect(eques.x).toBeGreaterThan(0.3);
});

function duel(waveId, { summons = false, ...setup } = {}) {
  const { from, entries } = game.tables.tourWaves[waveId];
  const kind = entries[0].enemy;
  const phases = game.tables.scripts[kind].phases.map((phase) => ({
    summons: phase.summons.map(() => ({ count: 0 })),
  }));
  const scene = tour({
    wave: from,
    waveId,
    tuning: summons ? {} : { scripts: { [kind]: { phases } } },
    ...setup,
  });
  scene.hero.evadeUntil = 1e6;
  return { scene, boss: scene.enemy(kind, 0, -8) };
}

describe.each([
  ['wheels', 2],
  ['whip', 2],
  ['flames', 2],
  ['bronze', 3],
  ['serpents', 3],
])('%s', (waveId, phases) => {
  test(`has no timer and ${phases} phases, and only a boss’s fall is a win`, () => {
    const { scene, boss } = duel(waveId);
    scene.play(1);
    expect(scene.view).toMatchObject({ secondsLeft: null, king: { phase: 1, phases } });
    for (let phase = 1; phase <= phases; phase++) {
      expect(scene.view.king.phase).toBe(phase);
      boss.action = 'stunned';
      hurt(scene.world, boss, 'javelin', 1e9, null);
    }
    scene.play(3);
    const { wins, champions } = game.progress(scene.world).counts;
    expect([scene.view.phase, wins, champions]).toEqual(
      phases === 3 ? ['won', 1, undefined] : ['choice', undefined, 1],
    );
  });
});

test.each(['horn-king', 'colossus', 'gorgon'])('no blow takes an armoured %s through a phase', (kind) => {
  const scene = tour({ wave: 8, waveId: game.tables.bosses[kind].wave });
  const boss = scene.enemy(kind, 0, -8);
  for (let blow = 0; blow < 2; blow++) hurt(scene.world, boss, 'javelin', 1e9, null);
  expect([scene.view.king.phase, lost(boss) / boss.maxHp]).toEqual([1, expect.closeTo(0.4 / 3)]);
});

test('a fight that drags on leaves no spoils, and its blows grow', () => {
  const scene = tour({ wave: 4, waveId: 'whip' }).immortal();
  const sample = () => {
    scene.state.pickups.length = 0;
    hit(scene, scene.enemy('hound', 12));
    const pickups = scene.seen('pickup').length;
    const lion = scene.enemy('lion', 3);
    scene.untilEvent('hurt');
    lion.hp = 0;
    return { pickups, damage: scene.events('hurt').at(-1).damage, overtime: scene.view.tour.overtime };
  };
  const early = sample();
  scene.state.tick += 110 * 30;
  const late = sample();
  expect([early.overtime, early.pickups > 0, late.overtime, late.pickups]).toEqual([false, true, true, 0]);
  expect(late.damage).toBeGreaterThan(early.damage * 2);
});

test('the charioteer leaves embers, and is open to blows after hitting the wall', () => {
  const { scene, boss } = duel('wheels');
  Object.assign(scene.hero, { y: -17 });
  expect(hit(scene, boss)).toBeCloseTo(50);
  scene.untilEvent('king-stunned', 4);
  expect([scene.seen('zone').at(0).kind, hit(scene, boss)]).toEqual(['embers', 100]);
});

test('the beastmaster is armoured while a beast is near her', () => {
  const { scene, boss } = duel('whip');
  const hound = scene.dummy(2, -8, { kind: 'hound' });
  expect([scene.view.king.armoured, Math.round(hit(scene, boss))]).toEqual([true, 20]);
  hound.x = 12;
  expect([scene.view.king.armoured, Math.round(hit(scene, boss))]).toEqual([false, 100]);
});

test('the fire dancer rings the hero with one way out, looses a fan, and must rest', () => {
  const { scene, boss } = duel('flames');
  expect(hit(scene, boss)).toBeCloseTo(30);
  scene.untilEvent('cast');
  expect(scene.seen('warning').map((circle) => Math.round(gap(circle, scene.hero)))).toEqual([
    ...Array(8).fill(4),
    0,
  ]);
  scene.untilEvent('cast');
  expect(scene.seen('shot').length).toBeGreaterThan(7);
  scene.untilEvent('king-stunned', 10);
  expect(hit(scene, boss)).toBeCloseTo(100);
});

test('the colossus topples only when the hero has stood at every anchor, and each phase has one more', () => {
  const { scene, boss } = duel('bronze');
  const anchors = () => scene.view.fixtures.filter(({ kind }) => kind === 'anchor');
  expect(scene.play(30).events('king-stunned')).toEqual([]);
  for (const count of [2, 3]) {
    scene.until(() => anchors().length === count);
    for (const { x, y } of anchors()) {
      expect(hit(scene, boss)).toBeCloseTo(3);
      const fastened = scene.events('chain-fastened').length;
      scene.until(
        () => Object.assign(scene.hero, { x, y }) && scene.events('chain-fastened').length > fastened,
        3,
      );
    }
    expect([scene.view.king.armoured, anchors()]).toEqual([false, []]);
    hurt(scene.world, boss, 'javelin', 1e9, null);
  }
});

test.each([
  ['behind the mirror turns her to stone', 1, 'stunned'],
  ['on her other side is stunned by her gaze', -1, 'striking'],
])('a hero who meets the gorgon %s', (_, side, action) => {
  const { scene, boss } = duel('serpents');
  scene.tick();
  const mirror = scene.state.fixtures.find(({ kind }) => kind === 'mirror');
  scene.until(() => {
    if (boss.action === 'winding-up') return true;
    Object.assign(boss, { x: 0, y: 0 });
    Object.assign(mirror, { x: 6, y: 0 });
    Object.assign(scene.hero, { x: 8 * side, y: 0 });
    return false;
  });
  expect(scene.view.king.wallAhead).toBe(side > 0);
  scene.immortal().until(() => boss.action !== 'winding-up');
  scene.hero.evadeUntil = 0;
  scene.play(0.2);
  expect([boss.action, scene.view.hero.held]).toEqual([action, side > 0 ? null : 'stunned']);
});
