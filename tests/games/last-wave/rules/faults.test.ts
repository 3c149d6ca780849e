/** The faults that this kind of game is known for, where they would live in the rules. */
import { describe, expect, test } from 'vitest';
import { bearing, gap, lost, Scene, turn } from './scene.ts';

describe('an automatic attack faces its target, not the way of walking', () => {
  test.each(['sword', 'trident', 'javelin', 'bow', 'staff', 'net'])('%s', (weapon) => {
    const scene = new Scene({ weapons: [weapon] }).steer(1, 0);
    const behind = scene.dummy(-2, 0.5);
    scene.untilEvent('attacked');
    const { hero } = scene.view;
    expect(turn(scene.events('attacked')[0].radians, bearing(hero, behind))).toBeLessThan(0.01);
    expect(turn(hero.facing, bearing(hero, behind))).toBeLessThan(0.01);
    expect(hero.heading).toBe(0);
    expect(lost(scene.play(0.5) && behind)).toBeGreaterThan(0);
  });

  test('a cut spares those behind it, and a throw does not turn the hero away from it', () => {
    const scene = new Scene({ weapons: ['sword', 'bow'] });
    const ahead = scene.dummy(1.5);
    scene.dummy(-2.5, 0, { hp: 500 });
    scene.play(0.1);
    expect(scene.events('attacked').map(({ arm }) => arm)).toEqual(['sword', 'bow']);
    expect(turn(scene.view.hero.facing, 0)).toBeLessThan(0.01);
    const cut = scene.events('hit').filter(({ by }) => by === 'sword');
    expect(cut.map(({ id }) => id)).toEqual([ahead.id]);
  });
});

describe('the reach that starts a swing is the reach that lands it', () => {
  test.each(['sandrunner', 'ironwall', 'horn-king'])('against a %s, at any distance', (kind) => {
    const outcomes = new Set();
    for (let metres = 2; metres < 6; metres += 0.04) {
      const scene = new Scene({ weapons: ['sword'] });
      const enemy = scene.dummy(metres, 0, { kind });
      scene.play(0.3);
      const swung = scene.events('attacked').length > 0;
      expect(lost(enemy) > 0, `at ${metres} m`).toBe(swung);
      outcomes.add(swung);
    }
    expect(outcomes.size).toBe(2);
  });

  test.each(['sandrunner', 'spearman', 'berserker', 'ironwall', 'hound', 'lion', 'dimachaerus', 'centurion'])(
    'the first attack of a %s lands on a hero who stands still',
    (kind) => {
      const scene = new Scene();
      scene.enemy(kind, 10);
      scene.untilEvent('hurt');
      expect(scene.events('wound-up')).toHaveLength(1);
    },
  );
});

describe('every active tick of a swing counts, once for each enemy', () => {
  test('the hero’s cut hits one who steps in late, and nobody twice', () => {
    const scene = new Scene({ weapons: ['sword'] });
    const first = scene.dummy(1.5);
    const late = scene.dummy(9);
    scene.play(0.13);
    late.x = 2.4;
    late.y = 1;
    scene.play(0.4);
    expect(scene.events('attacked')).toHaveLength(1);
    expect(scene.events('hit').map(({ id }) => id)).toEqual([first.id, late.id]);
  });

  test('a thrust hits a hero who steps in late, once', () => {
    const scene = new Scene({ tuning: { body: { graceSeconds: 0 } } });
    scene.enemy('spearman', 3);
    scene.untilEvent('wound-up');
    scene.hero.y = 3;
    scene.untilEvent('struck');
    scene.play(0.07);
    expect(scene.events('hurt')).toHaveLength(0);
    scene.hero.y = 0;
    expect(scene.play(0.5).events('hurt')).toHaveLength(1);
  });
});

describe('a thrown spear leaves the hand, point first, along its flight', () => {
  test.each(['trident', 'javelin'])('%s, while the hero turns and the target vanishes', (weapon) => {
    const scene = new Scene({ weapons: [weapon] }).steer(0, 1);
    const target = scene.dummy(4, -3);
    scene.untilEvent('attacked');
    let [before] = scene.seen('shot');
    const thrown = bearing(scene.hero, target);
    expect(gap(before, scene.hero)).toBeCloseTo(0.6, 1);
    expect(turn(bearing(scene.hero, before), thrown)).toBeLessThan(0.01);
    scene.steer(-1, 0);
    target.x = -15;
    let outward = 0;
    scene.play(2.5, () => {
      const spear = scene.seen('shot').find(({ id }) => id === before.id);
      if (!spear) return;
      expect(turn(bearing(before, spear), spear.facing)).toBeLessThan(0.01);
      expect(gap(spear, scene.hero)).toBeGreaterThan(0.45);
      if (before.progress < 1) expect(turn(spear.facing, thrown)).toBeLessThan(0.01);
      if (before.progress < 1) outward++;
      before = spear;
    });
    expect(outward).toBeGreaterThan(10);
    expect(scene.seen('shot').some(({ id }) => id === before.id)).toBe(false);
  });
});
