/** The flood's walls: a quay with spouts, sails and lighthouses. */
import { BRONZE, CREAM } from '../../../../../colosseum/cast/palette.ts';
import { arch, BRAZIER, fire, portcullis, ramp, WALL_METRES } from '../../../../../colosseum/masonry.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK, PUPIL, WOOD } from '../../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';
import type { Walls } from '../venue-look.ts';
import { WATER } from './banks.ts';

const WET_STONE = '#4f6660';
const STONE = '#b9bcb0';
const TIMBER = '#b98d5c';
const NAVY = '#33507c';
export const BENCHES = ['#34405a', '#8a7a6c'] as const;
const { tall, low } = WALL_METRES;

export function bollard(m: Modeller): void {
  m.lathe(WOOD, '.2 0, .18 .62, 0 .66', { sides: 6, top: TIMBER });
  m.lathe(CREAM, '.23 .28, .23 .44', { sides: 6, ...NO_INK });
}

function sail(m: Modeller, at: Vec, scale: number): void {
  m.group({ at, scale }, () => {
    m.tube(WOOD, '0 0, 0 3', [0.08, 0.05]);
    m.box(WOOD, [0, 2.6, 0.08], [2.2, 0.09, 0.09], NO_INK);
    m.bone('cloth', [0, 2.6, 0], () => {
      m.plate(CREAM, [0, 2.58, 0.16], '-1 0, -.9 -1.5, 0 -1.35, .9 -1.5, 1 0', 0.03, { glow: 0.35 });
      for (const x of [-0.6, 0, 0.6])
        m.decal(NAVY, [x, 2.58, 0.24], '-.15 -1.35, .15 -1.35, .15 0, -.15 0', { glow: 0.5 });
    });
  });
}

function spout(m: Modeller, x: number): void {
  m.ball(BRONZE, [x, 1.9, 0.08], [0.36, 0.36, 0.2], { ...METAL, top: GOLD });
  m.spot(PUPIL, [x, 1.82, 0.29], 0.15);
  m.lathe(WET_STONE, '.55 0, .62 .4, .5 .4', { at: [x, 0, 0], top: STONE });
  m.lathe(WATER.shallow, '.52 .34, 0 .36', { at: [x, 0, 0], glow: 0.6, ...NO_INK });
  m.bone('flame', [x, 1.8, 0], () =>
    m.tube(WATER.foam, `${x} 1.82 .25, ${x} 1.4 .4, ${x} .36 .36`, [0.08, 0.12, 0.14, 0.18], {
      glow: 0.8,
      top: '#a9d8c8',
      ...NO_INK,
    }),
  );
}

function tallSection(m: Modeller, width: number): void {
  m.box(WET_STONE, [0, tall / 2, -0.3], [width + 0.1, tall, 0.6], { top: STONE, ...NO_INK });
  for (let course = 1; course < 4; course++)
    m.box('#55625f', [0, course * 0.65, 0], [width, 0.04, 0.03], NO_INK);
  m.box(WOOD, [0, tall, -0.25], [width + 0.06, 0.26, 0.85], { top: TIMBER });
  m.lathe('#54402f', `.22 0, .2 ${tall + 0.5}, 0 ${tall + 0.55}`, {
    at: [-width / 2, 0, 0.15],
    sides: 6,
    top: TIMBER,
  });
  m.tube(
    CREAM,
    `${-width / 2} ${tall} .3, ${-width / 4} ${tall - 0.5} .2, 0 ${tall} .25`,
    [0.05, 0.05, 0.05, 0.05, 0.05],
    NO_INK,
  );
  spout(m, width / 4);
  sail(m, [0, tall - 0.4, -0.3], 0.85);
}

function lowSection(m: Modeller, width: number): void {
  m.box(WET_STONE, [0, low / 2, -0.3], [width + 0.1, low, 0.6], { top: STONE, ...NO_INK });
  m.box(WOOD, [0, low, -0.3], [width + 0.1, 0.2, 0.8], { top: TIMBER });
  m.box(NAVY, [-width / 4, low - 0.1, -0.3], [0.9, 0.46, 0.88]);
  m.group({ at: [width / 4, low, -0.3] }, () => bollard(m));
}

function lighthouse(m: Modeller): void {
  m.lathe(WET_STONE, '.8 0, .52 4.1', { top: CREAM });
  m.lathe(NAVY, '.72 1.4, .67 2.1', NO_INK);
  m.lathe(NAVY, '.63 2.8, .58 3.5', NO_INK);
  m.lathe(WOOD, '.52 4, .8 4.25, .8 4.4, 0 4.4', { top: TIMBER });
  fire(m, [0, BRAZIER[1], 0], 1);
}

function tallGate(m: Modeller): void {
  m.group({ at: [0, 0, -0.45] }, () => {
    m.box(WET_STONE, [0, 1.85, -0.45], [4.2, 3.7, 1.4], { top: STONE });
    m.decal(WATER.deep, [0, 0, 0.28], arch(1.25, 1.9), { top: '#121a24', glow: 1 });
    portcullis(m);
    m.box(WOOD, [0, 3.75, -0.4], [4.2, 0.3, 1.7], { top: TIMBER });
    m.tube(BRONZE, '0 3.3 .2, 0 3.6 .9, 0 4.4 1.1, 0 4.8 .7', [0.4, 0.34, 0.24, 0.16, 0.05], {
      ...METAL,
      top: GOLD,
      sides: 6,
    });
    sail(m, [0, 3.6, -0.7], 1.25);
    for (const side of SIDES) m.group({ at: [side * BRAZIER[0], 0, 0] }, () => lighthouse(m));
  });
}

function lowGate(m: Modeller): void {
  ramp(m, WET_STONE, STONE);
  m.box(NAVY, [0, low, -0.75], [3.5, 0.3, 0.5]);
}

export const quay: Walls = { tallSection, lowSection, tallGate, lowGate };
