import { expect, test } from 'vitest';
import { toVersion3 } from '../../../src/games/ascii-never-die/migrations/2-to-3.ts';
import { DAY, Scene } from './scene.ts';

const idsIn = (items) => items.map(({ id }) => id).sort((a, b) => a - b);

test('from level 60, recompiling raises an item to the hero’s level at the price shown, with all that it has', () => {
  const made = { level: 40, plus: 6, set: 'black-hat', locked: true };
  const offered = (level, gold) => {
    const scene = new Scene({ level, gold }).without('equip');
    const item = scene.give('sharp-caret', 'rare', ['bold', 'smart'], made);
    const before = scene.view.gear.bag[0];
    return {
      before,
      after: scene.send({ type: 'recompile', item }).view.gear.bag[0],
      paid: gold - scene.state.gold,
    };
  };
  expect(offered(59, 1e6)).toMatchObject({ before: { recompile: null }, after: made, paid: 0 });
  expect(offered(60, 100)).toMatchObject({ after: made, paid: 0 });
  const { before, after, paid } = offered(60, 1e6);
  expect(after).toMatchObject({ ...made, level: 60, affixes: ['bold', 'smart'], recompile: null });
  expect(after.bonuses.weapon).toBeGreaterThan(before.bonuses.weapon);
  expect(paid).toBe(before.recompile);
});

test('in town the hero keeps the best two spares for a slot, and all that the player has locked or stashed', () => {
  const scene = new Scene({ level: 30 }).without('equip');
  const [locked, shelved, , second, best] = [1, 2, 10, 20, 30].map((level) =>
    scene.give('hard-hat', 'epic', [], { level }),
  );
  const boots = scene.give('safe-boots', 'epic', [], { level: 1 });
  scene.send({ type: 'lock', item: locked, locked: true }, { type: 'stash', item: shelved, stashed: true });
  expect(idsIn(scene.goToTown().state.stash)).toEqual([locked, shelved, second, best, boots]);
  expect(scene.all('sold')).toMatchObject([{ items: 1 }]);
});

test('the stash of a lucky hero who is left alone never fills', () => {
  const tuning = { rarities: { epic: { odds: 20 }, legendary: { odds: 20 } } };
  const scene = new Scene({ level: 100, tuning });
  const sizes = Array.from({ length: 12 }, () => scene.play(DAY / 48).state.stash.length);
  expect(scene.state.tally.legendaries).toBeGreaterThan(60);
  expect(Math.max(...sizes)).toBeLessThan(30);
});

test('nothing that a hero of the release had in its stash is tidied away', () => {
  const scene = new Scene({ level: 30 }).without('equip');
  const hats = [1, 2, 10, 20].map((level) => scene.give('hard-hat', 'epic', [], { level }));
  const stash = scene.state.bag.splice(0);
  Object.assign(scene.state, { stash, shelved: toVersion3.state({ stash }).shelved });
  expect(idsIn(scene.goToTown().state.stash)).toEqual(hats);
});
