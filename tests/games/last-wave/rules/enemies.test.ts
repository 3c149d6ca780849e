import { describe, expect, test } from 'vitest';
import { STATUS } from '../../../../src/games/last-wave/protocol-field.ts';
import { hurt } from '../../../../src/games/last-wave/rules/harm.ts';
import { game, gap, lost, Scene } from './scene.ts';

/** The metres that an enemy covers in a second. */
function pace(scene, enemy) {
  const start = { ...enemy };
  scene.play(1);
  return gap(start, enemy);
}

describe('HP', () => {
  test('there are 8 heroes, 8 waves, 22 enemies, 27 cards and 9 evolutions', () => {
    const { heroes, waves, enemies, cards, evolutions } = game.tables;
    const sizes = [heroes, waves, enemies, cards, evolutions].map((table) => Object.keys(table).length);
    expect(sizes).toEqual([8, 8, 22, 27, 9]);
  });

  test.each([
    ['sandrunner', 11],
    ['ironwall', 62],
    ['centurion', 132],
    ['horn-king', 460],
  ])('a %s has %d, and a fifth of that more with each wave', (kind, base) => {
    for (const [wave, factor] of [
      [1, 1],
      [2, 1.2],
      [8, 2.4],
      [11, 3],
    ]) {
      expect(new Scene({ wave, tuning: { endless: { veteransPerWave: 0 } } }).enemy(kind, 9).hp).toBeCloseTo(
        base * factor,
      );
    }
  });
});

describe('warnings', () => {
  test.each([
    ['sandrunner', 'cone', 0.4],
    ['spearman', 'lane', 0.5],
    ['berserker', 'cone', 0.5],
    ['ironwall', 'cone', 0.9],
    ['crossbowman', 'lane', 0.5],
    ['hound', 'lane', 0.4],
    ['lion', 'lane', 1],
    ['retiarius', 'lane', 0.5],
    ['dimachaerus', 'cone', 0.5],
    ['centurion', 'cone', 1],
  ])('a %s shows a %s for at least %d s before it strikes', (kind, shape, seconds) => {
    const scene = new Scene();
    scene.enemy(kind, 12);
    scene.until(() => scene.seen('warning').length > 0);
    expect(scene.seen('warning')).toMatchObject([{ kind, shape, progress: 0 }]);
    expect(scene.untilEvent('struck')).toBeGreaterThanOrEqual(seconds);
  });

  test.each(['spearman', 'crossbowman', 'lion', 'retiarius'])(
    'a step out of a %s’s lane avoids it',
    (kind) => {
      const scene = new Scene();
      scene.enemy(kind, 12);
      scene.untilEvent('wound-up');
      scene.steer(0, 1).play(0.4).steer(0, 0).play(1.6);
      expect(scene.events('struck')).toHaveLength(1);
      expect(scene.events('hurt')).toEqual([]);
    },
  );
});

describe('behaviour', () => {
  test('a berserker speeds up when hurt', () => {
    const scene = new Scene();
    const berserker = scene.enemy('berserker', 18);
    const calm = pace(scene, berserker);
    hurt(scene.world, berserker, 'bow', 1, null);
    expect(pace(scene, berserker)).toBeGreaterThan(calm * 1.5);
  });

  test('an ironwall’s shield halves damage from the front, and only from the front', () => {
    const arrowDamage = (facing) => {
      const scene = new Scene({ weapons: ['bow'] });
      const ironwall = Object.assign(scene.dummy(4, 0, { kind: 'ironwall' }), { facing });
      scene.untilEvent('hit');
      return lost(ironwall);
    };
    expect(arrowDamage(Math.PI)).toBeCloseTo(arrowDamage(0) / 2);
    expect(arrowDamage(Math.PI / 2)).toBeCloseTo(arrowDamage(0));
  });

  test('an ironwall’s bash stuns: the hero neither walks, dodges nor attacks', () => {
    const scene = new Scene();
    scene.enemy('ironwall', 3);
    scene.untilEvent('held');
    scene.give('weapon', 'bow').steer(-1, 0).send('dodge').play(0.5);
    expect(scene.view.hero).toMatchObject({ held: 'stunned', metresPerSecond: 0 });
    expect([...scene.events('dodged'), ...scene.events('attacked')]).toEqual([]);
  });

  test('a crossbowman keeps its distance, and its bolt is slow enough to see coming', () => {
    const scene = new Scene().immortal();
    const crossbowman = scene.enemy('crossbowman', 2);
    scene.play(6);
    expect(gap(crossbowman, scene.hero)).toBeGreaterThan(5);
    scene.untilEvent('struck');
    expect(scene.seen('shot')).toMatchObject([{ kind: 'bolt' }]);
    expect(scene.untilEvent('hurt')).toBeGreaterThan(0.5);
  });

  test('hounds from one spot come at the hero from both flanks', () => {
    const scene = new Scene();
    const pack = [scene.enemy('hound', 14), scene.enemy('hound', 14.8)];
    scene.play(1.5);
    const [left, right] = pack.map(({ y }) => y).sort((a, b) => a - b);
    expect(left).toBeLessThan(-3);
    expect(right).toBeGreaterThan(3);
  });

  test('a lion keeps still while it crouches, and then leaps its whole lane', () => {
    const scene = new Scene();
    const lion = scene.enemy('lion', 7);
    scene.untilEvent('wound-up');
    const crouched = { ...lion };
    const [lane] = scene.seen('warning');
    scene.hero.y = 5;
    scene.untilEvent('struck');
    expect(gap(lion, crouched)).toBe(0);
    scene.play(0.6);
    expect(gap(lion, crouched)).toBeCloseTo(lane.metres, 1);
  });

  test('a retiarius’s net roots for 2 s, and then neither a root nor a stun holds for 2 s', () => {
    const scene = new Scene({
      tuning: {
        enemies: { retiarius: { attack: { restSeconds: 0, recoverSeconds: 0, windUpSeconds: 0.1 } } },
      },
    });
    scene.immortal().enemy('retiarius', 5);
    scene.untilEvent('held');
    scene.steer(0, 1);
    expect(scene.until(() => scene.view.hero.metresPerSecond > 0)).toBeCloseTo(2, 1);
    scene.steer(0, 0).enemy('ironwall', -1.5);
    expect(scene.view.hero.immune).toBe(true);
    const blows = scene.events('hurt').length;
    expect(scene.untilEvent('held')).toBeGreaterThanOrEqual(2);
    expect(
      scene
        .events('hurt')
        .slice(blows)
        .map(({ by }) => by),
    ).toContain('retiarius');
    expect(scene.events('struck').map(({ enemy }) => enemy)).toContain('ironwall');
    expect(scene.run.tick).toBeLessThan(6 * 30);
  });

  test('a dimachaerus makes three quick cuts from one wind-up', () => {
    const scene = new Scene();
    scene.enemy('dimachaerus', 2);
    scene.play(2);
    expect(scene.events('wound-up')).toHaveLength(1);
    expect(scene.events('hurt')).toHaveLength(3);
  });

  test('a centurion rallies those near it, who move faster', () => {
    const scene = new Scene();
    scene.dummy(16, 1.5, { kind: 'centurion' });
    const near = scene.enemy('sandrunner', 18);
    const far = scene.enemy('sandrunner', -18);
    scene.play(1);
    expect(scene.seen('enemy').map(({ status }) => status & STATUS.rallied)).toEqual([0, STATUS.rallied, 0]);
    expect(gap(near, scene.hero)).toBeLessThan(gap(far, scene.hero) - 0.5);
  });

  test('a swarm around the hero stays readable', () => {
    const scene = new Scene({ wave: 7 }).immortal();
    const swarm = Array.from({ length: 300 }, (_, index) =>
      scene.enemy('sandrunner', Math.cos(index) * (8 + index / 30), Math.sin(index) * (8 + index / 30)),
    );
    scene.play(8);
    const nearest = swarm.map((a) => Math.min(...swarm.map((b) => (a === b ? Infinity : gap(a, b)))));
    expect(nearest.reduce((sum, metres) => sum + metres) / 300).toBeGreaterThan(swarm[0].radius * 1.5);
  });
});
