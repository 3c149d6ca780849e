import { expect, test } from 'vitest';
import { tables } from '../../../src/games/zombie-world/content/tables.ts';
import { Coach } from '../../../src/games/zombie-world/screen/hud/coach.ts';
import { urgentRepairs } from '../../../src/games/zombie-world/screen/hud/readout.ts';
import { newRun } from './scene.ts';

test('a tip gets out of the way of a zombie at the wall, and does not jump back', () => {
  const scene = newRun();
  const coach = new Coach(tables);
  const isAloft = () =>
    coach.advise(
      scene.run.view(0, (length) => new Float32Array(length)),
      0.1,
    ).aloft;
  const zombie = scene.dummy(270, 200);
  expect(isAloft()).toBe(false);
  zombie.y = 470;
  expect(isAloft()).toBe(true);
  zombie.y = 200;
  expect(isAloft()).toBe(true);
});

test('a brick is urged for a failing segment but not a fallen one, and a medkit for a failing tower', () => {
  const urged = (towerHp, hp) => urgentRepairs({ towerHp, walls: [{ hp: 100 }, { hp }] }, tables);
  expect(urged(200, 39)).toEqual({ brick: true, medkit: false });
  expect(urged(79, 0)).toEqual({ brick: false, medkit: true });
});
