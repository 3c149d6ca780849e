import { expect, test } from 'vitest';
import { slay } from '../../../../src/games/last-wave/rules/harm.ts';
import { game } from '../rules/scene.ts';
import { blow, tour } from './stage.ts';

const KINDS = Object.keys(game.tables.demands);

/** Only that kind fits in the wave. */
function asked(kind, setup = {}) {
  const demands = Object.fromEntries(KINDS.filter((id) => id !== kind).map((id) => [id, { seconds: 999 }]));
  const scene = tour({ wave: 2, tuning: { crowd: { fromWave: 2 }, demands }, ...setup });
  scene.untilEvent('demanded');
  return scene;
}

const place = (scene) => scene.view.tour.demand.place;
const goThere = (scene) => Object.assign(scene.hero, { x: place(scene).x, y: place(scene).y });
const kill = (scene, enemy) => slay(scene.world, enemy, 'javelin', 0);

const DEEDS = {
  ring: goThere,
  prize: goThere,
  flags: goThere,
  mark: (scene) => scene.state.enemies.forEach((enemy) => kill(scene, enemy)),
  daring: (scene) => scene.state.enemies.length || scene.dummy(2),
  slaughter(scene) {
    scene.hero.evadeUntil = 1e6;
    Object.assign(scene.dummy(place(scene).x, place(scene).y), { hp: 0 });
  },
};

function settle(scene, deed = () => {}) {
  const before = scene.view.tour.favour;
  while (scene.view.tour.demand) {
    deed(scene);
    scene.tick();
  }
  return scene.view.tour.favour - before;
}

test.each(KINDS)('%s wins favour when it is met, and loses it when it is ignored', (kind) => {
  const [met, missed] = [asked(kind), asked(kind).immortal()];
  expect(settle(met, DEEDS[kind])).toBeGreaterThan(0.2);
  expect(met.run.summary().stats).toMatchObject({ demandsMet: 1, demandsMissed: 0 });
  expect(settle(missed)).toBeLessThan(-0.2);
  expect(missed.run.summary().stats).toMatchObject({ demandsMet: 0, demandsMissed: 1 });
});

test('a blow starts a dare again', () => {
  const scene = asked('daring');
  scene.dummy(2);
  expect(scene.play(2).view.tour.demand.reached).toBeCloseTo(2);
  blow(scene, 1);
  expect(scene.play(0.1).view.tour.demand.reached).toBe(0);
});

test('kills outside the ring are no slaughter', () => {
  const scene = asked('slaughter');
  scene.dummy(0, 1).hp = 0;
  expect(scene.play(0.1).view.tour.demand.reached).toBe(0);
});

test('there are no demands in wave 1, or while a champion is fought', () => {
  for (const setup of [{ wave: 1 }, { wave: 4, waveId: 'wheels' }])
    expect(
      tour({ ...setup, tuning: { crowd: {} } })
        .play(25)
        .events('demanded'),
    ).toEqual([]);
});

test('full favour brings a gift, which is bread for a hero who is hurt', () => {
  const scene = asked('ring');
  scene.state.tour.favour = 95;
  scene.hero.hp = 20;
  settle(scene, goThere);
  expect(scene.events('gift')).toMatchObject([{ gift: 'bread' }]);
  expect(scene.play(1).view.hero.hp).toBeGreaterThan(50);
  expect(scene.view.tour.favour).toBeLessThan(0.6);
});

test('a bored crowd shoots, and a content one does not', () => {
  const [bored, content] = [0, 60].map((favour) => {
    const scene = asked('ring');
    scene.state.tour.favour = favour;
    return scene.play(4);
  });
  expect([bored.view.tour.bored, bored.events('hurt')[0].by]).toEqual([true, 'volley']);
  expect([content.view.tour.bored, content.events('impact')]).toEqual([false, []]);
});

test('golden-mask: favour moves twice as far, either way', () => {
  const masked = () => asked('prize').relic('golden-mask');
  expect(settle(masked()) / settle(asked('prize'))).toBeCloseTo(2);
  const scene = masked();
  scene.state.tour.favour = 30;
  expect(settle(scene, goThere)).toBeGreaterThan(0.4);
});
