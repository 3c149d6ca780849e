/** What stands about the countryside and the yard. Each stands at (0, 0). */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { darker, INK, lighter } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { clipped, fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval } from '../../../../kit/canvas/shapes.ts';
import { bakeTight, outlined, rimLit, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { fieldText } from '../../../../locales/generated/zombie-world/field.ts';
import { drawChapel, drawHeadstone, drawStoneCross, drawYew } from './graveyard.ts';
import { BONE, WOOD } from './palette.ts';

const BARK = '#43303a';
const RUST = '#7a4028';
const FIGURE_LIMITS = { left: -72, top: -116, width: 144, height: 136 };

/** Bakes anything that stands at (0, 0), with the heavy outline and rim light that all figures share. */
export function bakeFigure(density: number, draw: (pen: Pen) => void): Sprite {
  return outlined(rimLit(bakeTight(FIGURE_LIMITS, 2.5, density, draw), '#ffe2b099', 0.9), 0.8);
}

function drawTree(pen: Pen, seed: number): void {
  const roll = dice(seed);
  const grow = (x: number, y: number, lean: number, length: number, width: number): void => {
    const [tipX, tipY] = [x + Math.sin(lean) * length, y - Math.cos(lean) * length];
    stroke(pen, `M${x} ${y}Q${(x + tipX) / 2 + roll(-4, 4)} ${(y + tipY) / 2} ${tipX} ${tipY}`, BARK, width);
    if (width < 1.3) return;
    for (const side of [-1, 1]) {
      grow(tipX, tipY, lean + side * roll(0.25, 0.75), length * roll(0.6, 0.85), width * 0.6);
    }
  };
  fill(pen, 'M-10 3L-3 -10H3L10 3L2 1L0 4L-3 1Z', BARK);
  grow(0, 0, roll(-0.15, 0.15), 25, 7);
}

function drawWreck(pen: Pen, paint: string): void {
  const body = 'M-36 -8L-35 -21L-22 -25L-14 -38H13L23 -26L36 -21L38 -7Z';
  const roll = dice(5);
  cel(pen, body, paint, 3);
  clipped(pen, body, () => {
    for (let patch = 0; patch < 12; patch++) {
      fill(pen, blob(roll, roll(-36, 36), roll(-24, -6), roll(2, 6), 2.4), RUST);
    }
  });
  cel(pen, 'M-14 -38H13L11 -32H-12Z', lighter(paint, 0.25), 0);
  fill(pen, 'M-12 -31H-2V-22H-19ZM1 -31H11L19 -22H1Z', '#1c2236');
  stroke(pen, 'M-13 -24l5 -5M5 -30l3 4l-3 2m3 -2l5 1', '#9fb6cc', 0.7);
  stroke(pen, 'M-0.5 -21V-8M20 -21l-1 5M-35 -19H36M3 -16h4', INK, 0.7);
  cel(pen, 'M22 -26L34 -38L37 -35L27 -24Z', paint, 1);
  fill(pen, 'M-29 -7a8 8 0 0 1 16 0ZM15 -7a8 8 0 0 1 16 0Z', INK);
  cel(pen, oval(-21, -5, 6.4), '#35303c', 1);
  cel(pen, oval(-21, -5, 2.8), '#aaa5a5', 1);
  cel(pen, oval(23, -6, 3.6), RUST, 1);
}

function drawBarrel(pen: Pen): void {
  cel(pen, 'M-7 -17V-2Q0 3 7 -2V-17Z', '#3f7f86', 3);
  stroke(pen, 'M-7 -12Q0 -8 7 -12M-7 -7Q0 -3 7 -7', INK, 0.7);
  cel(pen, oval(0, -17, 7, 3), '#355e71', 0);
}

function drawCrate(pen: Pen): void {
  cel(pen, box(-10, -22, 20, 7), lighter(WOOD, 0.25), 0);
  cel(pen, box(-10, -15, 20, 15), WOOD, 1.6);
  stroke(pen, 'M-7 -12H7V-3H-7ZL7 -3M-7 -3L7 -12M-10 -18.5H10', darker(WOOD, 0.65), 0.9);
}

function drawSign(pen: Pen): void {
  tube(pen, 'M0 0L3 -26', 1.8, '#8c8a92');
  placed(pen, { x: 3, y: -32, turn: 0.14 }, () => {
    cel(pen, box(-19, -8, 38, 16, 2), '#3c6a62', 1);
    letter(pen, fieldText().sign, 0, 0, { size: 8, colour: BONE, maxWidth: 33 });
  });
}

function drawGrave(pen: Pen): void {
  placed(pen, { turn: -0.12 }, () => {
    cel(pen, 'M-6 0V-11Q0 -19 6 -11V0Z', '#8a8790');
    stroke(pen, 'M0 -12v8M-2.6 -9h5.2', '#3f3a4c');
  });
}

function drawBarrier(pen: Pen): void {
  const plank = 'M-18 -19L18 -16V-9L-18 -12Z';
  tube(pen, 'M-14 0L-11 -14M-8 0L-11 -14M8 0L11 -12M14 0L11 -12', 1.8, WOOD);
  cel(pen, plank, '#c9bfa8', 1);
  clipped(pen, plank, () => stroke(pen, 'M-16 -8l8 -14M-4 -8l8 -14M8 -6l8 -14', '#96503c', 4.4));
}

export const PROPS = {
  oak: (pen: Pen) => drawTree(pen, 3),
  elm: (pen: Pen) => drawTree(pen, 12),
  ash: (pen: Pen) => drawTree(pen, 7),
  'blue-wreck': (pen: Pen) => placed(pen, { turn: 0.1 }, () => drawWreck(pen, '#5f8f96')),
  'pale-wreck': (pen: Pen) => placed(pen, { turn: -0.08, scale: -1 }, () => drawWreck(pen, '#b9a98a')),
  barrel: drawBarrel,
  crate: drawCrate,
  sign: drawSign,
  grave: drawGrave,
  barrier: drawBarrier,
  headstone: drawHeadstone,
  cross: drawStoneCross,
  chapel: drawChapel,
  yew: drawYew,
} satisfies Record<string, (pen: Pen) => void>;

export type PropId = keyof typeof PROPS;
