import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { HARMLESS, HOUR, Scene } from './scene.ts';

const GO = { type: 'descend', going: true };
const LEAVE = { type: 'descend', going: false };
const PATCH = { type: 'patch', patch: 'bigger-buffer' };

const atTheDoor = (setup = {}) => new Scene({ level: 55, gold: 1e6, ...setup }).without('dungeons', 'bosses');

function inside(setup = {}) {
  const scene = atTheDoor(setup).send(GO);
  scene.until('descend');
  scene.lines.length = 0;
  return scene;
}

test('it opens at level 55, to a hero who can pay the toll', () => {
  const errandOf = (setup) => atTheDoor(setup).send(GO).view.errand;
  expect([errandOf({ level: 54 }), errandOf({ gold: 10 }), errandOf({})]).toEqual([
    null,
    null,
    { to: 'stack' },
  ]);
  const scene = atTheDoor().send(GO);
  const { toll } = scene.view.stack;
  expect(scene.until('descend')).toMatchObject({ depth: 1, gold: toll });
  expect(scene.state.tally.goldSpent).toBe(toll);
});

test('a frame is three fights, 2.5 levels above the last; every fifth has a keeper, with a chest and a unique', () => {
  const scene = inside({ tuning: HARMLESS });
  scene.until('frame', ({ depth }) => depth === 5);
  const met = scene.all('meet');
  expect(met.filter((_, place) => place % 3 === 2).map(({ rank, level }) => [rank, level])).toEqual([
    ['elite', 38],
    ['elite', 40],
    ['elite', 43],
    ['elite', 45],
    ['keeper', 48],
  ]);
  expect(scene.all('rest')).toEqual([]);
  expect(['epic', 'legendary']).toContain(scene.all('loot').at(-1).item.rarity);
  expect(scene.all('unique')).toMatchObject([{ unique: 'rubber-duck' }]);
  expect(scene.run.progress().bests.depth).toBe(5);
});

test('a lost fight unwinds it with nothing lost, and the next descent starts under the last checkpoint', () => {
  const scene = inside({ level: 80, kernel: 'single-user' });
  const { depth } = scene.until('unwind');
  const { stack, hero, graves } = scene.view;
  expect(stack).toMatchObject({
    descent: null,
    record: depth - 1,
    unwound: { depth, foe: scene.all('meet').at(-1).foe },
  });
  expect([
    hero.deaths,
    graves,
    scene.run.outcome,
    scene.all('flee').filter(({ who }) => who === 'hero'),
  ]).toEqual([0, [], 'running', []]);
  expect(depth).toBeGreaterThan(5);
  expect(scene.send(GO).until('descend').depth).toBe(Math.floor((depth - 1) / 5) * 5 + 1);
});

test('only a frame that sets a record pays for it', () => {
  const scene = atTheDoor({ level: 80, tuning: HARMLESS });
  scene.state.tally.depth = 7;
  scene.send(GO).until('frame', ({ depth }) => depth === 8);
  expect(scene.all('frame').map(({ depth, record }) => [depth, record])).toEqual([
    [6, false],
    [7, false],
    [8, true],
  ]);
});

test('a hero told to leave in a fight that it then loses does not die', () => {
  const scene = inside();
  scene.meet('stuck-key', 'elite', 900).send(LEAVE);
  expect(scene.view.stack.descent.leaving).toBe(true);
  expect(scene.finishFight().view).toMatchObject({ hero: { deaths: 0 }, stack: { descent: null } });
});

test('leaving between fights, or on the way there, is at once', () => {
  expect(inside().send(LEAVE).play(30).view.stack).toMatchObject({ descent: null, unwound: { foe: null } });
  expect(atTheDoor().send(GO, LEAVE).play(300).all('descend')).toEqual([]);
});

test('a boss or a dungeon that is asked for on the way down waits until the descent is over', () => {
  const scene = inside({ level: 60 }).send(
    { type: 'challenge', boss: 'fsck-the-inquisitor' },
    { type: 'delve', dungeon: 'bios-cellar' },
  );
  scene.until('unwind');
  expect(scene.all('meet').filter(({ rank }) => rank === 'boss')).toEqual([]);
  expect(scene.all('floor')).toEqual([]);
  scene.until('meet', ({ rank }) => rank === 'boss', HOUR);
});

test('each patch costs more than the last, improves the forecast, and works only in the Stack', () => {
  const scene = atTheDoor();
  const { stack, hero } = scene.view;
  const after = scene.send(PATCH, PATCH).view;
  expect(after.stack.patches[0].price / stack.patches[0].price).toBeCloseTo(3);
  expect(after.stack.checkpoint.forecast.odds).toBeGreaterThan(stack.checkpoint.forecast.odds);
  const patched = () => scene.view.figures.maxHp.parts.find(({ source }) => source.kind === 'patch');
  expect(patched()).toBeUndefined();
  scene.send(GO).until('descend');
  expect(patched().amount / hero.maxHp).toBeCloseTo(0.12);
  scene.send(LEAVE);
  expect(patched()).toBeUndefined();
});

test('a descent is saved in the middle of a fight, and plays on alike', () => {
  const scene = inside().send(PATCH);
  scene.until('hurt');
  const restored = Run.from(game, scene.run.keyframe());
  for (let tick = 0; tick < HOUR; tick++) restored.step();
  expect(restored.hash()).toBe(scene.play(HOUR).run.hash());
});
