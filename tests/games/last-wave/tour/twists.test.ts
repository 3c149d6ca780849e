import { expect, test } from 'vitest';
import { game } from '../rules/scene.ts';
import { blow, hit, HP, stat, tour } from './stage.ts';

const opening = (twists) => tour({ crowded: true, twists }).play(1.5);

const TWISTS = {
  stampede(scene) {
    const [fast, plain] = [scene, tour()].map(
      (each) => [each.enemy('spearman', 0, -18), each.play(2)][0].y + 18,
    );
    expect(fast / plain).toBeCloseTo(1.25);
  },
  glass: (scene) => expect([blow(scene, 10), stat(scene, 'damage')]).toEqual([16, 1.6]),
  multitude(scene) {
    expect(opening(['multitude']).events('entered')[0].count).toBe(14);
    expect(scene.enemy('spearman', 9).hp).toBe(13);
  },
  giants(scene) {
    expect(opening(['giants']).events('entered')[0].count).toBe(4);
    expect(
      Array.from({ length: 100 }, () => scene.enemy('hound', 9)).filter(({ hp }) => hp > 14).length,
    ).toBeGreaterThan(45);
  },
  'two-hands': (scene) => expect([scene.view.slots, scene.state.build.figures.trident.count]).toEqual([2, 2]),
  'lead-boots': (scene) => expect([scene.send('dodge').events('dodged'), blow(scene, 31)]).toEqual([[], 25]),
  thirst(scene) {
    expect(scene.play(10).hero.hp).toBeCloseTo(HP - 15);
    hit(scene, scene.enemy('hound', 12));
    expect(scene.hero.hp).toBeCloseTo(HP - 14);
  },
  fate: (scene) => expect(scene.toBreak().view.offer.cards).toHaveLength(1),
  fickle() {
    const after = (twists) => tour({ wave: 2, twists, tuning: { crowd: {} } }).play(7).view.tour.favour;
    expect(after([]) - after(['fickle'])).toBeCloseTo(0.05, 2);
  },
  'tight-ring': (scene) => expect(scene.steer(1, 0).play(5).hero.x).toBeCloseTo(14.55),
  'fire-pots'(scene) {
    for (let count = 0; count < 20; count++) hit(scene, scene.enemy('hound', 12));
    expect(scene.seen('warning')[0].kind).toBe('spite');
  },
  heirlooms: (scene) => expect([scene.view.relics.length, scene.immortal().toGates().sales]).toEqual([3, []]),
  'hard-road': (scene) => expect(scene.toGates().gates).toMatchObject([{ fierce: true }, { fierce: true }]),
};

test.each(Object.keys(game.career.twists))('%s', (id) => TWISTS[id](tour({ twists: [id] })));

test('heirlooms count toward no feat', () => {
  expect(game.progress(tour({ twists: ['heirlooms'] }).world).counts.relics).toBeUndefined();
});

test('twists multiply the score', () => {
  const score = (twists) => tour({ twists }).toBreak().view.score;
  expect([score([]), score(['tight-ring', 'hard-road'])]).toEqual([500, 750]);
});
