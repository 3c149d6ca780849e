import { expect, test } from 'vitest';
import { gap, lost } from '../rules/scene.ts';
import { hit, tour } from './stage.ts';

/** The hero stands due west of a pillar, which is 4 m off. */
function byAPillar() {
  const scene = tour({ arena: 'temple' });
  const [pillar] = scene.state.pillars;
  Object.assign(scene.hero, { x: pillar.x - 4, y: pillar.y });
  return { scene, pillar };
}

test('a pillar is solid, and whoever walks at it finds a way round', () => {
  const { scene, pillar } = byAPillar();
  const walker = scene.immortal().enemy('sandrunner', pillar.x + 3, pillar.y);
  scene.play(6, () => expect(gap(walker, pillar)).toBeGreaterThan(1.05));
  expect(gap(walker, scene.hero)).toBeLessThan(2);
  scene.steer(1, 0).play(1, () => expect(gap(scene.hero, pillar)).toBeGreaterThan(1.05));
});

test('a pillar stops bolts, and their warnings end at it', () => {
  const { scene, pillar } = byAPillar();
  scene.enemy('crossbowman', pillar.x + 3, pillar.y);
  expect(scene.play(0.1).seen('warning')[0].metres).toBeCloseTo(1.95);
  scene.play(8);
  expect([scene.events('bolt-stopped').length > 0, scene.events('hurt')]).toEqual([true, []]);
});

test.each(['lion', 'boar', 'horn-king'])('a pillar stuns a charging %s', (kind) => {
  const { scene, pillar } = byAPillar();
  const charger = scene.enemy(kind, pillar.x + 3, pillar.y);
  scene.state.king.move = 4;
  scene.until(() => charger.action === 'stunned', 4);
  expect([charger.x > pillar.x, scene.events('hurt')]).toEqual([true, []]);
});

test('the current carries the hero, turns with each wave, and leaves the island and the bridges alone', () => {
  const drift = (wave, x, y) => {
    const scene = tour({ arena: 'flood', wave });
    Object.assign(scene.hero, { x, y });
    return scene.play(1).hero.y - y;
  };
  expect(drift(1, 10, 0)).toBeCloseTo(2.2, 1);
  expect(drift(2, 10, 0)).toBeCloseTo(-2.2, 1);
  expect([drift(1, 3, 0), drift(1, 7, 7), drift(1, 15, 0)]).toEqual([0, 0, 0]);
});

test('enemies wade slowly, and take 30% more in the water', () => {
  const scene = tour({ arena: 'flood' });
  const [wet, dry] = [scene.dummy(10, 0), scene.dummy(15, 0)];
  scene.tick();
  expect([hit(scene, wet), hit(scene, dry)]).toEqual([130, 100]);
  expect(scene.seen('enemy').map(({ status }) => (status & 4) > 0)).toEqual([true, false]);
});

test('a brazier spills fire the way that it is kicked, on enemies alone, and is set up again', () => {
  const scene = tour();
  const brazier = scene.state.fixtures[0];
  Object.assign(scene.hero, { x: brazier.x - 2, y: brazier.y });
  const [before, behind] = [scene.dummy(brazier.x + 5, brazier.y), scene.dummy(brazier.x - 5, brazier.y)];
  scene.steer(1, 0).play(0.7).steer(0, 0).play(3);
  expect([lost(before) > 30, lost(behind), scene.events('hurt')]).toEqual([true, 0, []]);
  expect(scene.events('brazier-kicked')).toHaveLength(1);
  expect(scene.until(() => scene.view.fixtures[0].progress === 1)).toBeGreaterThan(10);
  expect(scene.seen('zone')).toEqual([]);
});
