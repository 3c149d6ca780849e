import { expect, test } from 'vitest';
import { placesOf } from '../../../src/games/last-wave/content/arenas.ts';
import { tables } from '../../../src/games/last-wave/content/tables.ts';
import { LIST, SHAPES, type Shape } from '../../../src/games/last-wave/protocol-field.ts';
import { Pillars } from '../../../src/games/last-wave/screen/arena/temple/pillars.ts';
import { PILLAR_METRES } from '../../../src/games/last-wave/screen/arena/temple/ruins.ts';
import { LENS } from '../../../src/games/last-wave/screen/field/framing.ts';
import { TiltedCamera } from '../../../src/kit/three/camera.ts';
import { Lighting } from '../../../src/kit/three/lighting.ts';

const [{ x, y }] = placesOf(tables.arenas.temple.pillars, tables.arena.radiusMetres);

/** How many metres of the first pillar are solid. Places are from its foot. */
function solidMetres(hero: [number, number], warning: number[] = []) {
  const camera = new TiltedCamera(LENS);
  camera.resize(390, 844);
  camera.aim(x, y, 14);
  let metres = NaN;
  const add = (pose) => pose.x === x && pose.z === y && (metres = PILLAR_METRES * pose.scale * pose.stretch);
  const arena = {
    camera,
    lighting: new Lighting(),
    figures: () => ({ add }),
    keep: (batch) => batch,
    prepare() {},
  };
  const view = { entities: new Float32Array(warning) };
  new Pillars(arena as never, tables).draw(view as never, { x: x + hero[0], z: y + hero[1] } as never, 0.3);
  return metres;
}

/** One that faces east. */
function warningAt(shape: Shape, east: number, south: number, metres: number) {
  return [1, x + east, y + south, LIST.warning, 0, 0, SHAPES.indexOf(shape), 0.5, metres, 0.4];
}

test('a pillar is solid only up to the knee while the hero is behind it', () => {
  expect(solidMetres([0, -2.5])).toBeLessThan(0.7);
  expect(solidMetres([0, 1.6])).toBeGreaterThan(3);
  expect(solidMetres([4, -2.5])).toBeGreaterThan(3);
});

test('and while a warning lies behind it, or runs past behind it', () => {
  expect(solidMetres([0, 6], warningAt('circle', 0, -3, 0.8))).toBeLessThan(0.7);
  expect(solidMetres([0, 6], warningAt('lane', -9, -2.5, 14))).toBeLessThan(0.7);
  expect(solidMetres([0, 6], warningAt('lane', -9, -2.5, 5))).toBeGreaterThan(3);
  expect(solidMetres([0, 6], warningAt('circle', 0, 2.5, 1))).toBeGreaterThan(3);
});
