/** The pit's walls of rock and stakes, the skull that is its gate, and its braziers. */
import { BONE, BRONZE, FIRE, SUNLIGHT } from '../../../../../colosseum/cast/palette.ts';
import { arch, BRAZIER, fire, ramp, WALL_METRES } from '../../../../../colosseum/masonry.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK, PUPIL, WOOD } from '../../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { Walls } from '../venue-look.ts';

const ROCK = ['#37344a', '#77708a'] as const;
export const LEDGES = ['#1e1c34', '#4a4560'] as const;
const OLD_BONE = '#bfae92';
const { tall, low } = WALL_METRES;

export const BOWL_METRES = 1.15;

export function brazier(m: Modeller): void {
  for (let leg = 0; leg < 3; leg++) {
    m.group({ turn: [0, (leg / 3) * TAU, 0] }, () =>
      m.tube('#8a5a2c', '0 0 .55, 0 .35 .25, 0 .8 .35', [0.11, 0.08, 0.08, 0.1], { top: BRONZE }),
    );
  }
  m.lathe('#a86a2c', '0 .55, .45 .68, .72 1.05, .8 1.15, .66 1.15', { ...METAL, top: GOLD });
  m.lathe('#3a2428', '.67 1.14, 0 1', NO_INK);
}

/** It stands on a brazier's bowl. */
export function blaze(m: Modeller): void {
  m.lathe('#f2452a', '.64 0, 0 .14', { glow: 1, top: SUNLIGHT, ...NO_INK });
  m.bone('flame', [0, 0, 0], () => {
    const tongue = '0 0, .36 .2, .3 .5, 0 1.25';
    m.lathe(SUNLIGHT, tongue, { sides: 6, scale: 1.25, glow: 1, top: FIRE, ...NO_INK });
    for (const side of SIDES)
      m.lathe(FIRE, tongue, {
        at: [side * 0.34, 0, 0],
        scale: 0.8,
        sides: 4,
        glow: 1,
        top: '#f2452a',
        ...NO_INK,
      });
    m.lathe('#fff6c0', tongue, { at: [0, 0, 0.3], scale: 0.65, sides: 4, glow: 1, top: SUNLIGHT, ...NO_INK });
  });
}

function boulder(m: Modeller, at: Vec, radii: Vec): void {
  m.ball(ROCK[0], at, radii, { top: ROCK[1], sides: 5, rings: 3, faceted: true, turn: [0, at[0] * 2, 0] });
}

function stake(m: Modeller, x: number, height: number): void {
  m.lathe('#43302c', `.17 0, .17 ${height - 0.55}, 0 ${height}`, {
    at: [x, 0, 0],
    turn: [0.08, 0, Math.sin(x * 9) * 0.07],
    sides: 4,
    faceted: true,
    top: '#b98d5c',
  });
}

function tallSection(m: Modeller, width: number): void {
  m.box('#1e1c2c', [0, tall / 2, -0.5], [width + 0.2, tall, 0.4], { top: ROCK[0], ...NO_INK });
  boulder(m, [0, 1.3, -0.25], [0.8, 1.9, 0.6]);
  for (const side of SIDES) {
    for (let post = 0; post < 3; post++)
      stake(m, side * width * (0.2 + post * 0.12), tall + ((post + 1) % 2) * 0.45);
    m.box(WOOD, [side * width * 0.32, 1.5, 0.28], [width * 0.36, 0.16, 0.1], NO_INK);
  }
  m.ball(OLD_BONE, [0, 1.9, 0.32], [0.3, 0.32, 0.2], { top: BONE });
  for (const side of SIDES) m.spot(PUPIL, [side * 0.11, 1.9, 0.52], 0.08);
  fire(m, [0, tall + 0.55, 0], 0.75);
}

function lowSection(m: Modeller, width: number): void {
  m.box('#1e1c2c', [0, low / 2, -0.45], [width + 0.2, low, 0.4], { top: ROCK[0], ...NO_INK });
  for (const share of [-1 / 3, 0, 1 / 3]) boulder(m, [width * share, 0.35, -0.3], [width * 0.2, 0.7, 0.5]);
  for (const share of [-1 / 2, -1 / 6, 1 / 6]) stake(m, width * share, 1.3);
  fire(m, [0, low + 0.45, -0.3], 0.7);
}

function tallGate(m: Modeller): void {
  m.box('#1e1c2c', [0, 2, -1], [4.6, 4, 1], { top: ROCK[0], ...NO_INK });
  m.decal(FIRE, [0, 0, -0.45], arch(1.4, 1.5), { top: '#3a1420', glow: 1 });
  m.ball(OLD_BONE, [0, 3.9, -0.6], [1.7, 1.45, 1.1], { top: BONE, sides: 8, rings: 5 });
  m.box(OLD_BONE, [0, 2.85, -0.1], [2.1, 0.55, 0.9], { top: BONE });
  m.decal(PUPIL, [0, 3.1, 0.44], '-.2 0, .2 0, 0 .45');
  for (let tooth = -2; tooth <= 2; tooth++) {
    m.lathe(BONE, `0 ${Math.abs(tooth) === 2 ? 1.6 : 2.15}, .2 2.65`, {
      at: [tooth * 0.44, 0, 0.2],
      sides: 4,
    });
  }
  for (const side of SIDES) {
    m.ball(PUPIL, [side * 0.66, 3.95, 0.28], [0.46, 0.42, 0.22], NO_INK);
    m.spot(FIRE, [side * 0.64, 3.95, 0.52], 0.2, 0.2, { glow: 1, top: SUNLIGHT });
    boulder(m, [side * BRAZIER[0], 1.9, -0.45], [0.9, 2.7, 0.85]);
    fire(m, [side * BRAZIER[0], BRAZIER[1], -0.45], 1.1);
  }
}

function lowGate(m: Modeller): void {
  ramp(m, ...ROCK);
  m.box('#43302c', [0, low, -0.75], [3.5, 0.3, 0.5], { top: WOOD });
}

export const palisade: Walls = { tallSection, lowSection, tallGate, lowGate };
