/** The picture of the other side, checked against what the real rules send. */
import { expect, test } from 'vitest';
import { scriptOf } from '../../../src/games/last-wave/content/scripts.ts';
import { BOSS_IDS, ENEMY_IDS, tables } from '../../../src/games/last-wave/content/tables.ts';
import { placeOn } from '../../../src/games/last-wave/screen/field/enemy-poses.ts';
import { flashShareFor } from '../../../src/games/last-wave/screen/field/flash.ts';
import { rosterOf } from '../../../src/games/last-wave/screen/field/roster.ts';
import { ENEMY_LOOKS } from '../../../src/games/last-wave/screen/looks/enemies.ts';
import { foeCue } from '../../../src/games/last-wave/screen/sound/foe-cues.ts';
import { LEAN } from '../../../src/kit/three/figures.ts';
import { restingPose } from '../../../src/kit/three/pose.ts';
import { plus, times, turned } from '../../../src/kit/three/vector.ts';
import { Scene } from './rules/scene.ts';

const LEADERS = ENEMY_IDS.filter((kind) => tables.enemies[kind].rank === 'boss');

test('the Colosseum models its own eleven, and none of the Tour’s', () => {
  expect(rosterOf(tables, null)).toEqual(ENEMY_IDS.slice(0, 11));
});

test.each(BOSS_IDS)('a Tour against the %s models everyone but the other bosses', (boss) => {
  const others: string[] = BOSS_IDS.filter((id) => id !== boss);
  expect(rosterOf(tables, boss)).toEqual(ENEMY_IDS.filter((kind) => !others.includes(kind)));
});

test('an enemy that a tuning sends into the Colosseum is modelled there', () => {
  const entries = [{ ...tables.waves.roar.entries[0], enemy: 'gorgon' as const }];
  const tuned = { ...tables, waves: { ...tables.waves, roar: { seconds: 35, entries } } };
  expect(rosterOf(tuned, null)).toEqual(expect.arrayContaining(['gorgon', 'scorpion']));
});

test.each(LEADERS)('the %s has another colour in each phase', (kind) => {
  expect(new Set(ENEMY_LOOKS[kind].leader?.tintByPhase).size).toBe(scriptOf(tables, kind).phases.length);
});

test.each(ENEMY_IDS)('each circle and spell of the %s is heard', (kind) => {
  const scene = new Scene().immortal();
  scene.enemy(kind, 5);
  scene.play(16);
  const { view } = scene;
  const own = scene.run.events.filter(
    ({ type, by }) => type === 'cast' || (type === 'impact' && by === kind),
  );
  expect(own.filter((event) => foeCue(event, view) === null)).toEqual([]);
  expect(own.length > 0, 'it has a payload just if it makes any').toBe(
    ENEMY_LOOKS[kind].payload !== undefined,
  );
});

test('one struck figure flashes white, and a struck crowd keeps its colours', () => {
  expect(flashShareFor(1)).toBeGreaterThan(0.5);
  expect(flashShareFor(30)).toBeLessThan(0.25);
  expect(flashShareFor(300)).toBeGreaterThan(0);
});

test('a point on a figure follows its turn, tilt, roll and lean', () => {
  const pose = { ...restingPose(), x: 3, y: 0.5, z: -2, scale: 2, heading: 0.7, tilt: -0.3, roll: 1.1 };
  const point = [0.4, 1.5, -0.7] as const;
  const upright = turned(times(point, 2), [pose.tilt, Math.PI / 2 - pose.heading, pose.roll]);
  const [x, y, z] = plus(turned(upright, [-LEAN, 0, 0]), [3, 0.5, -2]);
  expect(placeOn(pose, point)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
});
