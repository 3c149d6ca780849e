import { expect, test } from 'vitest';
import { hurt } from '../../../../src/games/last-wave/rules/harm.ts';
import { lost, Scene } from './scene.ts';

const FULL_HP = 460 * 2.4;
const NO_SUMMONS = {
  king: { phases: [2, 3, 3].map((kinds) => ({ summons: Array(kinds).fill({ count: 0 }) })) },
};

function duel(setup = {}) {
  const scene = new Scene({ wave: 8, tuning: NO_SUMMONS, ...setup }).immortal();
  return { scene, king: scene.enemy('horn-king', 0, -5) };
}

/** Stands the king and the hero on a line when he is about to charge, and lets him. */
function bait({ scene, king }, kingX, heroX) {
  scene.until(() => {
    if (king.action === 'winding-up') return true;
    Object.assign(king, { x: kingX, y: 0 });
    Object.assign(scene.hero, { x: heroX, y: 0 });
    return false;
  });
  const { wallAhead } = scene.view.king;
  scene.hero.y = 6;
  scene.until(() => !['winding-up', 'striking'].includes(king.action));
  return wallAhead;
}

test('his armour blocks 90%, and says so', () => {
  const { scene, king } = duel();
  hurt(scene.world, king, 'bow', 100, 0);
  expect(lost(king)).toBeCloseTo(10);
  expect(scene.events('hit')).toMatchObject([{ blocked: true }]);
  expect(scene.view.king).toMatchObject({ armoured: true, phase: 1 });
});

test('a charge that ends on open sand leaves him armoured', () => {
  const fight = duel();
  expect(bait(fight, -8, 0)).toBe(false);
  expect(fight.scene.view.king.armoured).toBe(true);
});

test('a charge away from the wall that he stands at is no crash', () => {
  const fight = duel();
  expect(bait(fight, -18.6, 0)).toBe(false);
  expect(fight.scene.events('king-stunned')).toEqual([]);
});

test('a charge into the wall stuns him, and blows then land in full until he recovers', () => {
  const fight = duel();
  const { scene, king } = fight;
  expect(bait(fight, 8, 15)).toBe(true);
  expect(scene.view.king.armoured).toBe(false);
  hurt(scene.world, king, 'bow', 100, 0);
  expect(lost(king)).toBeCloseTo(100);
  scene.untilEvent('king-recovered');
  expect(scene.view.king.armoured).toBe(true);
});

test('a stun ends when the phase’s third of his HP is gone, and the third phase is his last', () => {
  const fight = duel();
  const { scene, king } = fight;
  for (const phase of [2, 3]) {
    bait(fight, 8, 15);
    hurt(scene.world, king, 'bow', 5000, 0);
    expect(king.hp).toBeCloseTo((FULL_HP * (4 - phase)) / 3);
    expect(scene.view.king).toMatchObject({ armoured: true, phase });
  }
  bait(fight, 8, 15);
  hurt(scene.world, king, 'bow', 5000, 0);
  scene.until(() => scene.run.outcome === 'won');
});

test('in every phase he summons, slams and charges, and each slam is wider than the last', () => {
  const circles = [1, 2, 3].map((phase) => {
    const { scene, king } = duel({ tuning: {} });
    scene.state.king.phase = phase;
    scene.untilEvent('king-summoned');
    expect(scene.seen('warning').filter(({ shape }) => shape === 'mark').length).toBeGreaterThan(20);
    scene.until(() => king.action === 'slamming');
    const warned = scene.seen('warning').filter(({ shape }) => shape === 'circle').length;
    expect(scene.untilEvent('impact')).toBeGreaterThanOrEqual(1);
    scene.until(() => king.action === 'striking');
    return warned;
  });
  expect(circles[1]).toBeGreaterThan(circles[0]);
  expect(circles[2]).toBeGreaterThan(circles[1]);
});

test('weapons prefer his guards while he is armoured, and him while he is stunned', () => {
  const firstHit = (action) => {
    const scene = new Scene({ wave: 8, weapons: ['staff'] });
    Object.assign(scene.dummy(4, 0, { kind: 'horn-king' }), { action });
    scene.dummy(action === 'stunned' ? -2 : -6);
    scene.untilEvent('hit');
    return scene.events('hit')[0].enemy;
  };
  expect([firstHit('roaring'), firstHit('stunned')]).toEqual(['sandrunner', 'horn-king']);
});

test('his wave has no timer, and in Endless his death leads on to wave 9', () => {
  const { scene, king } = duel({ mode: 'endless' });
  scene.play(70);
  expect(scene.view).toMatchObject({ phase: 'wave', secondsLeft: null });
  scene.state.king.phase = 3;
  hurt(scene.world, king, 'bow', 1e6, 0);
  scene.until(() => scene.view.offer);
  while (scene.view.offer) scene.send('pick', { card: 0 });
  expect(scene.view).toMatchObject({ wave: 9, phase: 'wave' });
  expect(scene.run.progress().counts.wins).toBe(1);
});
