/** What is drawn of a stretch agrees with where one can walk. */
import { expect, test } from 'vitest';
import { STRETCH_PLANS } from '../../../src/games/northbound/content/stretch-plans.ts';
import { STRETCH_IDS } from '../../../src/games/northbound/content/stretches.ts';
import { tables } from '../../../src/games/northbound/content/tables.ts';
import { obstacleOf, roomAt } from '../../../src/games/northbound/protocol-obstacles.ts';
import { valleyOf } from '../../../src/games/northbound/protocol-valley.ts';
import { sceneryOf } from '../../../src/games/northbound/screen/valley/scenery.ts';
import { STRETCH_LANDS } from '../../../src/games/northbound/screen/valley/stretch-lands.ts';
import { Survey } from '../../../src/games/northbound/screen/valley/survey.ts';
import { dice } from '../../../src/kit/canvas/dice.ts';
import { modelOf, VERTEX_FLOATS } from '../../../src/kit/three/model.ts';
import { distance } from '../../../src/sim/maths.ts';

const surveys = [1, 3, 6].map((seed) => new Survey(tables, valleyOf(seed)));

test.each(STRETCH_IDS)('%s has a look for each kind of barrier in it, and a ground of its own', (id) => {
  for (const { kind } of STRETCH_PLANS[id].barriers) expect(STRETCH_LANDS[id][kind]).toBeDefined();
  expect(STRETCH_IDS.filter((other) => STRETCH_LANDS[other].ground === STRETCH_LANDS[id].ground)).toEqual([
    id,
  ]);
});

test.each(STRETCH_IDS.filter((id) => STRETCH_LANDS[id].bank))(
  'a bank of %s fills its ground, and hides no more than the legs of a hero behind it',
  (id) => {
    const banks = STRETCH_PLANS[id].barriers.filter(({ kind }) => kind === 'bank');
    for (const radius of new Set(banks.map(({ radius }) => radius))) {
      const ground = [obstacleOf('bank', { x: 0, y: 0 }, { x: 0, y: 4 }, radius)];
      const { vertices } = modelOf((m) => STRETCH_LANDS[id].bank?.(m, { length: 4, radius, roll: dice(4) }));
      let [reach, hidden] = [-Infinity, 0];
      for (let at = 0; at < vertices.length; at += VERTEX_FLOATS) {
        const [x, height, y] = vertices.subarray(at, at + 3);
        const room = roomAt(ground, { x, y });
        reach = Math.max(reach, room);
        // The camera looks down at 52°, and a hero's middle keeps half a metre from the edge.
        hidden = Math.max(hidden, height - (0.5 - room) * 1.28);
      }
      expect(Math.abs(reach)).toBeLessThan(0.3);
      expect(hidden).toBeLessThan(0.8);
    }
  },
);

test('props stand where nobody walks, and nothing grows on an obstacle or in a side pass', () => {
  expect(new Set(surveys.flatMap(({ layout }) => layout.stretches.map(({ id }) => id))).size).toBe(14);
  for (const survey of [...surveys, new Survey(tables)]) {
    const { obstacles, passes } = survey.layout;
    const walked = survey.props.filter(
      (at) => Math.abs(at.x) < 11 && at.y > -320 && roomAt(obstacles, at) > 0,
    );
    expect(walked).toEqual([]);
    const mouths = Object.values(passes).map(({ y, side }) => ({ x: side * 12, y }));
    const misplaced = survey
      .woods()
      .filter((at) => roomAt(obstacles, at) < 0 || mouths.some((mouth) => distance(mouth, at) < 2.3));
    expect(misplaced).toEqual([]);
  }
});

test('a stretch can be built on a map tuned to the greatest width and the least length', () => {
  const tuned = { ...tables, map: { ...tables.map, widthMetres: 100, lengthMetres: 316 } };
  const survey = new Survey(tuned, valleyOf(6));
  expect(survey.layout.stretches.at(-1)).toMatchObject({ id: 'crater', south: -272, north: -316 });
  const { vertices } = modelOf(sceneryOf(survey, 'p3'));
  expect(vertices.every(Number.isFinite)).toBe(true);
});
