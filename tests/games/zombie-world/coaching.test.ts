import { expect, test } from 'vitest';
import { tables } from '../../../src/games/zombie-world/content/tables.ts';
import { Coach } from '../../../src/games/zombie-world/screen/hud/coach.ts';
import { Herald } from '../../../src/games/zombie-world/screen/hud/herald.ts';
import { isStuck, urgentRepairs, waveCount } from '../../../src/games/zombie-world/screen/hud/readout.ts';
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

const viewOf = ({ run }) => run.view(0, (length) => new Float32Array(length));

test('a new kind of zombie is explained once', () => {
  const view = viewOf(newRun());
  const coach = new Coach(tables);
  const rose = { type: 'rose', zombie: 'rammer', id: 1, x: 0, y: 0 } as const;
  coach.receive(view, [rose, { type: 'fired', weapon: 'pistol', radians: 0 }]);
  const tips = Array.from({ length: 60 }, () => coach.advise(view, 0.5)?.words ?? '');
  expect(tips.filter((tip) => tip.startsWith('Rammer: '))).toHaveLength(8);
});

test('a wave is named before it begins, and its banner is gone when the first zombie stands', () => {
  const scene = newRun();
  const herald = new Herald();
  const titles = new Set();
  scene.until(() => {
    herald.receive({ tick: 0, view: viewOf(scene), events: [] } as never);
    herald.advance(1 / 60);
    if (scene.state.phase === 'rest') titles.add(herald.banner?.title);
    return scene.state.zombies[0]?.doing === 'walking';
  });
  expect([...titles]).toEqual(['Dawn']);
  expect(herald.banner).toBeNull();
});

test('no slot raises the alarm when a run begins, and an emptied pistol does', () => {
  const { guns } = viewOf(newRun());
  expect(Object.values(guns).filter(isStuck)).toEqual([]);
  expect(isStuck({ ...guns.pistol, next: 'pull-magazine' })).toBe(true);
});

test('the calendar counts down to a wave, and then counts its zombies', () => {
  const scene = newRun();
  const counts = new Set();
  scene.until(() => {
    counts.add(waveCount(viewOf(scene)));
    return scene.state.phase === 'wave';
  });
  expect([...counts].slice(-2)).toEqual(['in 1', '3 left']);
});

test('the first golden zombie is explained', () => {
  const scene = newRun();
  const coach = new Coach(tables);
  const tips = () => Array.from({ length: 60 }, () => coach.advise(viewOf(scene), 0.5)?.words);
  coach.receive(viewOf(scene), [{ type: 'fired', weapon: 'pistol', radians: 0 }]);
  const zombie = scene.dummy(270, 200);
  expect(tips()).not.toContain('A golden zombie always leaves a drop.');
  zombie.golden = true;
  expect(tips()).toContain('A golden zombie always leaves a drop.');
});
