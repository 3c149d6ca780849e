/** The towers, and what turns on top of each. One is a column, one a spire and one a low drum. */
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { GOLD, METAL, NO_INK, WOOD } from '../../../../kit/three/toy-body.ts';
import { around, DOOR, MASONRY, shard } from './buildings.ts';
import { BLUE, CYAN, FROST, LEATHER, STONE, STONE_LOW } from './palette.ts';

export const TOWER_METRES = 4.7;

export function tower(m: Modeller): void {
  m.lathe(STONE_LOW, '1.4 0, 1.3 .5, 1.1 .55', { faceted: true });
  for (let course = 0; course < 3; course++) {
    const radius = 1.15 - course * 0.06;
    const place: Finish = { at: [0, 0.5 + course * 0.85, 0], turn: [0, (course % 2) * 0.39, 0] };
    m.lathe('#cfc6bc', `${radius} 0, ${radius - 0.04} .85, .8 .85`, { ...MASONRY, ...place });
  }
  m.plate('#6b4028', [0, 0.5, 1.1], DOOR, 0.15, { scale: 0.8 });
  m.lathe(STONE_LOW, '1 2.9, 1.4 3.2, 1.4 3.6', MASONRY);
  m.lathe('#27509c', '1.38 3.5, 0 3.5', NO_INK);
  m.plate(BLUE, [0, 3.5, 1.36], '-.4 0, .4 0, .4 -1.1, 0 -1.5, -.4 -1.1', 0.06, { top: CYAN });
  around(m, 8, () => m.box(STONE, [0, 3.75, 1.2], [0.55, 0.42, 0.32]));
  m.tube(WOOD, `0 3.5, 0 ${TOWER_METRES}`, [0.4, 0.22]);
}

/** It turns on top of a tower. */
export function ballista(m: Modeller): void {
  m.box(LEATHER, [0, 0, 0.2], [0.42, 0.28, 2]);
  m.tube(
    GOLD,
    '-1.6 .15 .15, -.9 .15 .8, 0 .15 1, .9 .15 .8, 1.6 .15 .15',
    [0.08, 0.16, 0.2, 0.2, 0.16, 0.08],
  );
  for (const side of SIDES) m.tube('#fff3d8', `${side * 1.6} .15 .15, 0 .22 -.55`, [0.05, 0.05], NO_INK);
  m.tube('#fff3d8', '0 .36 -.5, 0 .36 1.3', [0.08, 0.08]);
  m.tube(CYAN, '0 .36 1.2, 0 .36 1.95', [0.26, 0], { glow: 1 });
}

export const SPIRE_METRES = 5.2;

export function frostSpire(m: Modeller): void {
  m.lathe(STONE_LOW, '1.45 0, 1.3 .5, 0 .55', { faceted: true, top: FROST });
  m.lathe('#3c9cf0', '.8 .5, .42 2.6, 0 4.4', { sides: 6, faceted: true, top: FROST, glow: 0.3 });
  m.lathe(GOLD, '.55 2.3, .48 2.65', { sides: 6, ...METAL, ...NO_INK });
  around(m, 5, () => shard(m, '#58b8ff', FROST, [0, 0.3, 0.7], 2.1, [0.6, 0, 0]));
}

/** A snowflake that hangs over the spire. It lies nearly level, to be seen whole as it turns. */
export function snowflake(m: Modeller): void {
  const arm =
    '-.11 0, .11 0, .11 .7, .42 .95, .34 1.1, .11 .98, 0 1.6, -.11 .98, -.34 1.1, -.42 .95, -.11 .7';
  m.group({ turn: [-1.25, 0, 0] }, () => {
    for (let each = 0; each < 6; each++)
      m.plate('#b8ecff', [0, 0, 0], arm, 0.14, { turn: [0, 0, (each * Math.PI) / 3], top: FROST, glow: 0.8 });
    m.plate(CYAN, [0, 0, 0], rosette(6), 0.4, { scale: [0.45, 0.45, 1], glow: 1 });
  });
}

export const EMPLACEMENT_METRES = 1.5;
const GUNMETAL = '#3c4668';

export function emplacement(m: Modeller): void {
  m.lathe(STONE_LOW, '1.75 0, 1.55 1.1, 1.65 1.3, 0 1.3', MASONRY);
  m.lathe('#27509c', '1.25 1.32, 0 1.32', NO_INK);
  around(m, 6, () => m.box(STONE, [0, 1.45, 1.42], [0.8, 0.4, 0.34]));
  m.plate(BLUE, [0, 1.25, 1.62], '-.4 0, .4 0, .4 -.7, 0 -1, -.4 -.7', 0.06, { top: CYAN });
  for (const at of [
    [1.2, 0.3, 1.6],
    [1.7, 0.3, 1.15],
    [1.45, 0.75, 1.3],
  ] as const)
    m.ball(GUNMETAL, at, 0.34, METAL);
}

export function mortar(m: Modeller): void {
  for (const side of SIDES) m.box(WOOD, [side * 0.85, 0.35, 0], [0.26, 1, 1.3], { top: LEATHER });
  m.group({ at: [0, 0.6, -0.1], turn: [0.55, 0, 0] }, () => {
    m.lathe(GUNMETAL, '0 -.6, .6 -.45, .8 .1, .7 1.5', { ...METAL, top: '#7c8cb8' });
    m.lathe(GOLD, '.72 1.35, .95 1.5, .95 1.85, .62 1.85', METAL);
    m.lathe(GOLD, '.83 .3, .81 .55', { ...METAL, ...NO_INK });
    m.lathe('#1c1426', '.64 1.84, 0 1.7', NO_INK);
  });
}
