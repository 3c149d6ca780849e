import { expect, test } from 'vitest';
import { toDoList } from '../../../../src/games/ascii-never-die/screen/to-do.ts';
import { Tutorial } from '../../../../src/games/ascii-never-die/screen/tutorial.ts';
import { Scene } from '../scene.ts';

const listOf = ({ view, world }: Scene) => toDoList(view, world.tables).map(({ id, n }) => `${id} ${n}`);

test('a new hero has nothing waiting', () => {
  expect(listOf(new Scene())).toEqual([]);
});

test('the story comes before the Daemons, and each is counted down as it is done', () => {
  const scene = new Scene({ level: 55 });
  expect(listOf(scene)).toEqual(['story 3', 'daemons 6']);
  scene.send({ type: 'choose', act: 'act-1', leaning: 'reboot' });
  scene.send({ type: 'face', daemon: 'printd', rules: [], uniques: [] });
  expect(listOf(scene)).toEqual(['story 2', 'daemons 5']);
});

test('a dead hero comes first, and gold is named once it has piled up', () => {
  const scene = new Scene({ level: 20, gold: 1e7, tuning: { combat: { damage: 5 } } });
  scene.until('death');
  expect(listOf(scene)[0]).toBe('dead 1');
  expect(listOf(new Scene({ level: 20, gold: 1e7 }))).toContain('riches 1');
  expect(listOf(new Scene({ level: 20 }))).not.toContain('riches 1');
});

test('a tip does not run out while a story choice stands in its place', () => {
  const scene = new Scene({ level: 12 }).send({ type: 'read-prologue' });
  const tutorial = new Tutorial();
  const advance = () =>
    tutorial.advance({ view: { value: scene.view }, tab: { value: 'fight' }, report: { value: null } }, 60);
  expect([advance(), advance(), advance()]).toEqual([null, null, null]);
  scene.send({ type: 'choose', act: 'act-1', leaning: 'reboot' });
  expect(advance()).toBe('watch');
});
