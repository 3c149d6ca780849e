import { expect, test } from 'vitest';
import { STANDS, standsChangeCues } from '../../../src/games/last-wave/screen/sound/stands-cues.ts';
import { Scene } from './rules/scene.ts';

const { view, world } = new Scene({ mode: 'tour', arena: 'flood' });

function withDemand(reached: number, secondsLeft: number) {
  return {
    ...view,
    tour: { ...view.tour, demand: { kind: 'daring', reached, goal: 4, secondsLeft, seconds: 12 } },
  };
}

const heard = (before, after) => standsChangeCues(before, after, world.tables);

test('a bell climbs as a demand is met, and falls when it starts again', () => {
  const [early] = heard(withDemand(0.9, 9.6), withDemand(1, 9.5));
  const [late] = heard(withDemand(2.9, 9.6), withDemand(3, 9.5));
  expect([early.sound, late.sound]).toEqual([STANDS.step, STANDS.step]);
  expect(late.cents).toBeGreaterThan(early.cents);
  expect(heard(withDemand(1.1, 9.6), withDemand(1.2, 9.5))).toEqual([]);
  expect(heard(withDemand(3, 9.6), withDemand(0, 9.5))).toEqual([{ sound: STANDS.undone }]);
});

test('the chant turns to a countdown in a demand’s last three seconds', () => {
  expect(heard(withDemand(0, 6.02), withDemand(0, 5.99))).toEqual([{ sound: STANDS.chant }]);
  expect(heard(withDemand(0, 2.02), withDemand(0, 1.99))).toEqual([{ sound: STANDS.hurry }]);
});

test('the hero splashes in the channel, and not on a bridge or the island', () => {
  const walkingAt = (x: number, y: number) =>
    heard(view, { ...view, hero: { ...view.hero, x, y, metresPerSecond: 4 } });
  expect(walkingAt(10, 0)).toEqual([{ sound: STANDS.splash }]);
  expect(walkingAt(7, 7)).toEqual([]);
  expect(walkingAt(2, 0)).toEqual([]);
});
