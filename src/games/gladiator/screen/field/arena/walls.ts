/** The colosseum as it is seen from the sand. Each piece stands at the edge of the sand, and faces +z, inward. */
import { BRONZE, CREAM, CRIMSON, PLUM } from '../../../../../colosseum/cast/palette.ts';
import * as masonry from '../../../../../colosseum/masonry.ts';
import { FOOT_STONE, SAND_STONE, STONE, TIERS, WALL_METRES } from '../../../../../colosseum/masonry.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK, WOOD } from '../../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';

/** The shared masonry was measured for smaller figures. */
export const WALL_SCALE = 1.2;
export const PODIUM_METRES = WALL_METRES.tall * WALL_SCALE;
export const ARCADE = {
  depthMetres: masonry.tierDepth(TIERS),
  footMetres: masonry.tierFloor(PODIUM_METRES, TIERS) + 0.5,
  topMetres: masonry.tierFloor(PODIUM_METRES, TIERS) + 3.5,
};

const SQUARE = '-.5 -.5, .5 -.5, .5 .5, -.5 .5';

/** Blocks that stand out from a wall by their shade, in courses from the ground up. */
function courses(m: Modeller, width: number, rows: number, rowMetres: number, z: number): void {
  const roll = dice(rows);
  const blocks = Math.round(width / (rowMetres * 1.9));
  const long = width / blocks;
  for (let row = 0; row < rows; row++) {
    for (let block = 0; block < blocks - (row % 2); block++) {
      if (roll() < 0.35) continue;
      const at: Vec = [(block + 0.5 + (row % 2) / 2) * long - width / 2, (row + 0.5) * rowMetres, z];
      const [foot, top] = roll() < 0.5 ? ['#ad8468', '#c7a07e'] : ['#d2ae88', '#e8cba4'];
      m.decal(foot, at, SQUARE, { scale: [long - 0.05, rowMetres - 0.05, 1], top });
    }
  }
}

/** One bay of the top storey: the sky shows through its arch. */
function arcadeBay(m: Modeller, width: number, pennant: string): void {
  const tall = ARCADE.topMetres - ARCADE.footMetres;
  const [half, springing] = [width * 0.3, 1.35];
  const crown = masonry.arch(half, springing).slice(2);
  const spandrel: Vec[] = [...crown.reverse(), [half, tall, 0], [-half, tall, 0]];
  m.plate(SAND_STONE, [0, 0, -0.3], spandrel, 0.6, { top: STONE, ...NO_INK });
  for (const side of SIDES) {
    const pier: Vec = [width / 2 - half + 0.04, tall, 0.6];
    m.box(FOOT_STONE, [(side * (width / 2 + half)) / 2, tall / 2, -0.3], pier, { top: STONE, ...NO_INK });
  }
  m.box(STONE, [0, tall, -0.2], [width + 0.1, 0.3, 1]);
  m.decal(CRIMSON, [0, tall - 0.36, 0.02], SQUARE, { scale: [width, 0.22, 1] });
  m.group({ at: [-width / 2, 0, 0.14] }, () => {
    m.lathe(SAND_STONE, `.24 0, .19 ${tall - 0.5}, .34 ${tall - 0.15}`, { sides: 5, top: STONE });
    m.tube(WOOD, `0 ${tall}, 0 ${tall + 2}`, [0.06, 0.04], NO_INK);
    m.bone('flame', [0, tall + 0.8, 0], () =>
      m.decal(pennant, [0, tall + 1.6, 0], '0 -.35, 1.3 0, 0 .35', { glow: 0.3 }),
    );
  });
}

function upperStoreys(m: Modeller, width: number, radius: number): void {
  masonry.stands(m, width, radius, PODIUM_METRES, ['#4d4166', '#94768a']);
  const wide = (width * (radius + ARCADE.depthMetres)) / radius + 0.1;
  m.group({ at: [0, ARCADE.footMetres, -ARCADE.depthMetres] }, () => {
    m.box('#6c5470', [0, -0.6, -0.25], [wide, 1.2, 0.8], { top: SAND_STONE, ...NO_INK });
    [CRIMSON, GOLD, CREAM].forEach((pennant, bay) =>
      m.group({ at: [((bay - 1) * wide) / 3, 0, 0] }, () => arcadeBay(m, wide / 3, pennant)),
    );
  });
}

export function section(m: Modeller, width: number, radius: number): void {
  m.group({ scale: WALL_SCALE }, () => {
    masonry.tallSection(m, width / WALL_SCALE);
    courses(m, width / WALL_SCALE, 6, 0.36, 0.008);
  });
  upperStoreys(m, width, radius);
}

/** A gate, under the canopy of a box of honour. */
export function gate(m: Modeller, width: number, radius: number): void {
  m.group({ scale: WALL_SCALE }, () => {
    masonry.tallGate(m);
    courses(m, 3.4, 10, 0.4, -0.19);
  });
  upperStoreys(m, width, radius);
  m.group({ at: [0, 5.2, -3.2] }, () => {
    m.box('#3a2040', [0, 1.1, -0.9], [4.2, 2.2, 0.2], { top: PLUM, ...NO_INK });
    for (const x of [-2, -0.75, 0.75, 2])
      m.lathe(SAND_STONE, '.17 0, .14 2.2', { at: [x, 0, 0.5], sides: 5, top: STONE });
    m.plate(STONE, [0, 2.2, 0], '-2.5 0, 2.5 0, 2.5 .25, 0 1.3, -2.5 .25', 1.6);
    m.decal(CRIMSON, [0, 2.42, 0.82], '-1.9 0, 1.9 0, 0 .82');
    m.spot(GOLD, [0, 2.74, 0.84], 0.24, 0.24, { sides: 8, glow: 0.5 });
  });
}

/** A length of the low wall that the fight is held within. */
export function barrier(m: Modeller, width: number): void {
  const tall = 0.62;
  m.box('#8f6c62', [0, tall / 2, -0.22], [width + 0.05, tall, 0.44], { top: FOOT_STONE });
  courses(m, width, 2, 0.28, 0.008);
  m.box(FOOT_STONE, [0, tall + 0.04, -0.22], [width + 0.08, 0.12, 0.56], { top: SAND_STONE });
  for (const side of SIDES)
    m.group({ at: [(side * width) / 2, 0, -0.22], scale: 1 + side * 0.01 }, () => {
      m.box(FOOT_STONE, [0, 0.42, 0], [0.4, 0.84, 0.64], { top: SAND_STONE });
      m.lathe(BRONZE, '.2 .84, .1 .92, .13 1, 0 1.1', { sides: 6, top: GOLD, ...METAL });
    });
  m.group({ at: [0, 0.36, 0.02], turn: [Math.PI / 2, 0, 0] }, () => {
    m.lathe(GOLD, '.27 0, .25 .04, .2 .04', { sides: 10, ...METAL });
    m.lathe(CRIMSON, '.21 .03, .07 .08', { sides: 10, ...NO_INK });
    m.lathe(GOLD, '.07 .07, 0 .13', { sides: 6, ...METAL, ...NO_INK });
  });
}
