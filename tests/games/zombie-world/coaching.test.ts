import { expect, onTestFinished, test } from 'vitest';
import { tables } from '../../../src/games/zombie-world/content/tables.ts';
import { tollWords } from '../../../src/games/zombie-world/screen/field/notices.ts';
import { Coach } from '../../../src/games/zombie-world/screen/hud/coach.ts';
import { Herald } from '../../../src/games/zombie-world/screen/hud/herald.ts';
import { isStuck, urgentRepairs, waveCount } from '../../../src/games/zombie-world/screen/hud/readout.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import { changeSettings } from '../../../src/kit/settings.ts';
import { newRun } from './scene.ts';

test('a brick is urged for a failing segment but not a fallen one, and a medkit for a failing tower', () => {
  const urged = (towerHp, hp) => urgentRepairs({ towerHp, walls: [{ hp: 100 }, { hp }] }, tables);
  expect(urged(200, 39)).toEqual({ brick: true, medkit: false });
  expect(urged(79, 0)).toEqual({ brick: false, medkit: true });
});

test('harm is shown in whole points, and a scratch as one', () => {
  expect([0.2, 0.8, 2.4, 15].map(tollWords)).toEqual(['-1', '-1', '-2', '-15']);
});

const viewOf = ({ run }) => run.view(0, (length) => new Float32Array(length));

test('a newcomer has no horn until the second day, and from its first use has it always', () => {
  const view = viewOf(newRun());
  const coach = new Coach(tables);
  expect([1, 2].map((day) => coach.offersCall({ ...view, day }))).toEqual([false, true]);
  coach.receive(view, [{ type: 'called', bonus: 25 }]);
  expect(coach.offersCall(view)).toBe(true);
});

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
  const herald = new Herald(tables);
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

test('the Big One’s banner stands beside the field, and one over an empty field leaves it when a zombie rises', () => {
  const scene = newRun();
  const herald = new Herald(tables);
  const hear = (...events) => herald.receive({ tick: 0, view: viewOf(scene), events } as never);
  hear({ type: 'wave-cleared', bonus: 0 });
  expect(herald.banner).toEqual({ tone: 'good', title: 'Wave cleared', detail: '' });
  scene.zombie('big-one', 270, 100);
  hear();
  expect(herald.banner).toMatchObject({ title: 'Wave cleared', docked: true });
  hear({ type: 'rose', zombie: 'big-one' });
  expect(herald.banner).toMatchObject({ title: 'Big One', docked: true });
});

test('a newcomer to Siege is taught the pistol’s whole reload, even after clearing a jam', () => {
  const scene = newRun({ mode: 'siege' });
  const coach = new Coach(tables);
  const tip = () => {
    coach.receive(viewOf(scene), scene.run.events.splice(0));
    return coach.advise(viewOf(scene), 1)?.words;
  };
  const { pistol } = scene.state.guns;
  Object.assign(pistol, { jammed: true, next: 'rack' });
  expect(tip()).toMatch(/^Jammed! .*slide/);
  scene.gestures('rack');
  tip();
  Object.assign(pistol, { loaded: 0, next: 'pull-magazine' });
  expect(tip()).toMatch(/^Empty!/);
  scene.gestures('pull-magazine');
  expect(tip()).toMatch(/fresh/);
  scene.gestures('push-magazine');
  expect(tip()).toMatch(/slide/);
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
  expect([...counts].slice(-2)).toEqual(['in 1 s', '3 left']);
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

test('a banner that stands through a change of language is said again in the new one', async () => {
  const herald = new Herald(tables);
  herald.receive({ tick: 0, view: viewOf(newRun()), events: [{ type: 'tower-fell' }] } as never);
  onTestFinished(() => changeSettings({ language: 'en' }));
  changeSettings({ language: 'ja' });
  await loadWords();
  herald.advance(0);
  expect(herald.banner.title).toBe('タワー陥落');
});
