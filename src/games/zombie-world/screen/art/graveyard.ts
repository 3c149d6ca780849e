/** The graveyard's ground in plain daylight, and what stands on it. Places are field pixels. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK, mix } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { Point } from '../../../../sim/maths.ts';
import { drawGrassAndGrit, drawMoor, drawYard, HORIZON, scatter } from './ground.ts';

const MARBLE = '#b4b4c4';
const TURF = ['#4a6660', '#3a5658', '#5c7468', '#40485c', '#55505c', '#527060'] as const;

function drawFlagstones(pen: Pen, roll: Roll): void {
  const lay = (x: number, y: number, size: number): void =>
    cel(pen, blob(roll, x, y, size, size * 0.5, 6), mix('#77768a', '#96929c', roll()), 1, 0.6);
  stroke(pen, 'M270 60V540M-400 246H940', '#4a4450', 34);
  for (let y = HORIZON + 30; y < 530; y += 8 + y / 70)
    for (const side of [-1, 0, 1])
      if (roll() < 0.88) lay(270 + side * (10 + y / 42) + roll(-3, 3), y, 7 + y / 70);
  for (let x = -400; x < 940; x += 19)
    for (const y of [239, 252]) if (roll() < 0.8) lay(x + roll(-4, 4), y, 10);
}

function drawRailings(pen: Pen, { left, width }: Bounds): void {
  let bars = `M${left} ${HORIZON + 12}h${width}M${left} ${HORIZON + 24}h${width}`;
  for (let x = left; x < left + width; x += 8) bars += `M${x} ${HORIZON + 28}v-23m-2 3l2 -4l2 4`;
  stroke(pen, bars, '#221c30', 1.5);
}

function drawOpenGrave(pen: Pen, roll: Roll): void {
  haze(pen, 0, 16, 46, '#7cf0b0', 0.3, 0.7);
  fill(pen, blob(roll, 0, 17, 31, 22, 18), '#7b6048');
  cel(pen, 'M-15 2H15L18 31H-18Z', '#1c1424', 0, 1.4);
  fill(pen, 'M-15 2H15L16 10H-16Z', '#46342c');
  for (const x of [-25, 23, 28]) cel(pen, blob(roll, x, roll(12, 30), 5, 3.4, 6), '#8f7250', 1);
}

/** Zombies rise from `graves`. */
export function* drawGraveyard(pen: Pen, area: Bounds, graves: readonly Point[]): Steps {
  const roll = dice(52);
  yield* drawMoor(pen, roll, area, TURF);
  yield* drawGrassAndGrit(pen, roll, area);
  drawFlagstones(pen, roll);
  yield;
  for (const { x, y } of scatter(roll, area, 1500))
    fill(pen, oval(x, y, 2.4, 1.3), roll() < 0.5 ? '#b8743c99' : '#8a486099');
  drawRailings(pen, area);
  for (const grave of graves) placed(pen, grave, () => drawOpenGrave(pen, roll));
  yield;
  drawYard(pen, roll, area);
}

export function drawHeadstone(pen: Pen): void {
  cel(pen, 'M-12 0V-20Q-12 -31 0 -31T12 -20V0Z', MARBLE, 3);
  cel(pen, box(-15, -3, 30, 5, 1), '#8a8798', 1);
  stroke(pen, 'M0 -26v10M-4 -23h8M-6 -11H6M-4 -7H4', '#4a465c', 1.4);
  fill(pen, 'M-12 -3V-12Q-7 -10 -6 -3Z', '#5c8a5c');
}

export function drawStoneCross(pen: Pen): void {
  placed(pen, { turn: 0.09 }, () => {
    tube(pen, oval(0, -24, 7), 1.6, MARBLE);
    cel(pen, 'M-3 0V-21H-11V-27H-3V-35H3V-27H11V-21H3V0Z', MARBLE, 1.4);
    cel(pen, box(-8, -4, 16, 6, 1), '#8a8798', 1);
  });
}

export function drawChapel(pen: Pen): void {
  cel(pen, box(-44, -36, 88, 36), '#7c7a90', 3);
  cel(pen, 'M-49 -35L-38 -54H38L49 -35Z', '#463c60', 3);
  cel(pen, box(-17, -70, 34, 71), '#9694a8', 4);
  cel(pen, 'M-21 -69L0 -100L21 -69Z', '#463c60', 3);
  tube(pen, 'M0 -99v-12M-4 -107h8', 1.4, MARBLE);
  fill(pen, 'M-9 1V-18Q0 -34 9 -18V1Z', INK);
  cel(pen, `${oval(0, -50, 7)}M-35 -10V-22q4 -9 8 0V-10ZM27 -10V-22q4 -9 8 0V-10Z`, '#9cf0b8', 1);
  stroke(pen, 'M0 -57v14M-7 -50h14');
}

export function drawYew(pen: Pen): void {
  tube(pen, 'M0 0V-12', 4, '#43303a');
  cel(
    pen,
    'M0 -82Q9 -62 8 -56Q16 -40 13 -34Q20 -10 0 -8Q-20 -10 -13 -32Q-15 -44 -8 -54Q-8 -66 0 -82Z',
    '#2c5048',
    5,
  );
}
