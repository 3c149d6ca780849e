import { expect, test } from 'vitest';
import { comingSkills } from '../../../../src/games/ascii-never-die/screen/rules/bench.ts';
import { Scene } from '../scene.ts';

test.each([
  ['a first life', {}],
  ['a life with Early Access', { cycles: 100, reboot: ['early-access'] }],
])('in %s, the skill that is promised comes at its level, and not before', (_, setup) => {
  const { view, world } = new Scene({ level: 5, ...setup });
  const [{ id, level }] = comingSkills(view, world.tables);
  const knownAt = (at) => new Scene({ level: at, ...setup }).view.skills.some((skill) => skill.id === id);
  expect([knownAt(level - 1), knownAt(level)]).toEqual([false, true]);
});
