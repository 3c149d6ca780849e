/** The temple's colonnade, its porches and its pillars. */
import { BRAZIER, fire, ramp, WALL_METRES } from '../../../../../colosseum/masonry.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK } from '../../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { Walls } from '../venue-look.ts';

const MARBLE = '#f6f2e8';
const WEATHERED = '#c3c4b8';
const FLUTE = '#a9acab';
const IVY = ['#4f7046', '#678752'] as const;
export const TERRACES = ['#5b6a62', '#b2b7a4'] as const;
const { tall, low } = WALL_METRES;

export const PILLAR_METRES = 3.7;

function ivy(m: Modeller, leaves: readonly Vec[], size: number): void {
  for (const at of leaves)
    m.ball(IVY[0], at, [size, size * 0.8, size], { top: IVY[1], sides: 5, rings: 3, faceted: true });
}

function column(m: Modeller, at: Vec, height: number, girth: number): void {
  m.group({ at }, () => {
    m.box(WEATHERED, [0, 0.12, 0], [girth * 2.7, 0.24, girth * 2.7], { top: MARBLE });
    m.lathe(WEATHERED, `${girth} .2, ${girth * 0.82} ${height - 0.3}, ${girth * 1.3} ${height - 0.12}`, {
      top: MARBLE,
      faceted: true,
    });
    m.box(MARBLE, [0, height - 0.06, 0], [girth * 2.7, 0.14, girth * 2.7], NO_INK);
  });
}

function cypress(m: Modeller, at: Vec, scale: number): void {
  m.lathe('#2f4f3c', '.2 0, .5 .6, .42 1.7, 0 3.2', { at, scale, sides: 6, faceted: true, top: IVY[1] });
}

/** Its radius is 1. The top has broken off. */
export function pillar(m: Modeller): void {
  const top = PILLAR_METRES - 0.5;
  m.lathe(WEATHERED, '1.04 0, 1.04 .26, .9 .3, .97 .42, .84 .56', { sides: 12, top: MARBLE });
  m.lathe('#d5d4ca', `.82 .5, .74 ${top}, 0 ${top}`, { sides: 12, top: MARBLE, faceted: true });
  for (let flute = 0; flute < 12; flute++) {
    m.group({ turn: [0, (flute / 12) * TAU, 0] }, () =>
      m.decal(FLUTE, [0, 0.7, 0.805], '-.05 0, .05 0, .045 2.35 -.07, -.045 2.35 -.07', { top: '#cfd0cc' }),
    );
  }
  m.lathe('#9ea29c', '.8 1.72, .8 1.77', { sides: 12, ...NO_INK });
  m.lathe('#e4e1d6', '.56 0, .44 .36, 0 .5', { at: [0.17, top, -0.1], sides: 5, faceted: true, top: MARBLE });
  m.lathe('#d5d4ca', '.3 0, .18 .2, 0 .22', { at: [-0.38, top, 0.22], sides: 4, faceted: true, top: MARBLE });
  const climbing = Array.from({ length: 7 }, (_, leaf): Vec => [
    Math.sin(leaf * 0.45) * 0.8,
    0.5 + leaf * 0.27,
    Math.cos(leaf * 0.45) * 0.8,
  ]);
  ivy(m, climbing, 0.21);
}

function tallSection(m: Modeller, width: number): void {
  m.box('#39463f', [0, tall / 2 - 0.15, -0.55], [width + 0.2, tall - 0.3, 0.2], {
    top: '#6d7a70',
    ...NO_INK,
  });
  for (const share of [-1 / 2, -1 / 6, 1 / 6]) column(m, [width * share, 0, -0.05], tall - 0.2, 0.27);
  m.box('#d5d4ca', [-width * 0.18, tall + 0.02, -0.2], [width * 0.82, 0.44, 0.85], { top: MARBLE });
  for (let mark = 0; mark < 5; mark++)
    m.box('#7f9486', [width * (mark * 0.16 - 0.5), tall + 0.02, 0.23], [0.26, 0.28, 0.04], NO_INK);
  m.box(WEATHERED, [width * 0.33, 0.35, -0.1], [1, 0.45, 0.6], { top: MARBLE, turn: [0, 0.2, 0.45] });
  cypress(m, [width * 0.33, 1, -0.5], 1.1);
  ivy(
    m,
    [
      [-width * 0.3, tall + 0.22, 0.15],
      [-width * 0.22, tall, 0.25],
      [-width * 0.2, tall - 0.38, 0.25],
    ],
    0.28,
  );
}

function lowSection(m: Modeller, width: number): void {
  m.box(WEATHERED, [0, low / 2, -0.3], [width + 0.1, low, 0.6], { top: '#dedcd2' });
  for (const share of [-0.5, 0]) {
    m.lathe(WEATHERED, '.38 0, .34 1.15, .15 1.35, 0 1.2', {
      at: [width * share, 0, -0.3],
      top: MARBLE,
      faceted: true,
    });
  }
  ivy(
    m,
    [
      [width * 0.2, low, -0.3],
      [width * 0.3, low - 0.1, -0.1],
    ],
    0.36,
  );
}

function tallGate(m: Modeller): void {
  m.box('#d5d4ca', [0, 1.8, -0.95], [5.4, 3.6, 0.5], { top: '#8f9890' });
  m.decal('#4d5a4a', [0, 0, -0.68], '-1.05 0, 1.05 0, .9 3, -.9 3', { top: '#161c1e', glow: 1 });
  for (const side of SIDES) {
    for (const x of [1.35, 2.35]) column(m, [side * x, 0, -0.1], 3.5, 0.32);
    fire(m, [side * BRAZIER[0], BRAZIER[1], -0.2], 0.8);
  }
  m.box('#d5d4ca', [0, 3.72, -0.45], [5.7, 0.46, 1.7], { top: MARBLE });
  m.plate('#dcdad0', [0, 3.95, -0.45], '-3 0, 3 0, 0 1.5', 1.8, { top: MARBLE });
  m.decal('#66806f', [0, 4.1, 0.47], '-2.2 0, 2.2 0, 0 1.1');
  m.ball(GOLD, [0, 4.52, 0.48], [0.34, 0.34, 0.1], { ...METAL, sides: 8 });
  for (const side of SIDES)
    m.decal(GOLD, [0, 4.3, 0.5], side < 0 ? '-1.4 0, -.4 0, -.4 .34' : '.4 0, 1.4 0, .4 .34');
}

function lowGate(m: Modeller): void {
  ramp(m, WEATHERED, MARBLE);
  m.box(WEATHERED, [0, low, -0.75], [3.5, 0.3, 0.5], { top: MARBLE });
}

export const colonnade: Walls = { tallSection, lowSection, tallGate, lowGate };
