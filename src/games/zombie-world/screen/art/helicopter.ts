/** The rescue's helicopter, seen from the side, nose to the right. The middle of its open door is at (0, 0). */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { clipped, fill, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { BRASS, BRIGHT_STEEL, COAT, CREAM, GUNMETAL } from './palette.ts';

const PAINT = '#f4f0e6';
export const HELICOPTER_BOUNDS = { left: -156, top: -62, width: 244, height: 116 };
export const ROTOR = { x: 0, y: -56, radius: 132 };
export const TAIL_ROTOR = { x: -138, y: -32 };
export const SEARCHLIGHT = { x: 56, y: 32 };

export function drawHelicopter(pen: Pen): void {
  const hull = 'M-52 -26Q-40 -34 -10 -34H30Q62 -30 80 4Q84 28 50 30H-30Q-50 26 -62 0L-136 -12V-22Z';
  tube(pen, 'M-26 28L-32 46M34 28L40 46', 3, GUNMETAL);
  tube(pen, 'M-54 47H58Q68 47 72 40', 4, BRIGHT_STEEL);
  tube(pen, `M0 -40V${ROTOR.y}`, 5, GUNMETAL);
  cel(pen, 'M-124 -14L-140 -52H-151L-144 -14L-149 4H-141Z', COAT, 2, 1.6);
  cel(pen, 'M-44 -30Q-38 -47 -16 -47H14Q28 -45 32 -30Z', COAT, 3, 1.6);
  stroke(pen, 'M-24 -42v6M-17 -42v6M-10 -42v6', INK, 1.6);
  cel(pen, hull, PAINT, 6, 0);
  clipped(pen, hull, () => {
    fill(pen, 'M-140 -17L-58 -6L-46 12H90V32H-140Z', COAT);
    stroke(pen, 'M-140 -17L-58 -6L-46 12H90', BRASS, 3);
  });
  stroke(pen, hull, INK, 2);
  cel(pen, 'M34 -26Q58 -22 72 4H34Z', '#35588c', 2, 1.6);
  fill(pen, oval(46, -8, 6.5) + box(39, -2, 14, 5), INK);
  stroke(pen, 'M52 -16l9 12', '#d8f4ffaa', 2.4);
  fill(pen, box(-30, -25, 58, 46, 7), ramp(pen, 0, -25, 0, 21, ['#ffd890', '#c8703c']));
  stroke(pen, box(-30, -25, 58, 46, 7), INK, 2);
  stroke(pen, 'M-47 -12h12M-41 -18v12', '#2fae58', 4);
  cel(pen, oval(SEARCHLIGHT.x, SEARCHLIGHT.y, 7, 5), CREAM, 0.6, 1.6);
}

/** The blades' blur about (0, 0). `radians` runs through their turn. */
export function drawRotor(pen: Pen, radians: number): void {
  fill(pen, oval(0, 0, ROTOR.radius, 11), '#d5dbe840');
  for (const blade of [radians / 2, radians / 2 + Math.PI / 2]) {
    const [x, y] = [Math.cos(blade) * ROTOR.radius, Math.sin(blade) * 10];
    stroke(pen, `M${-x} ${-y}L${x} ${y}`, '#2a2638cc', 3.4);
  }
  cel(pen, oval(0, 0, 8, 4), BRIGHT_STEEL, 1);
}

export function drawTailRotor(pen: Pen): void {
  fill(pen, oval(0, 0, 19), '#d5dbe840');
  stroke(pen, 'M-18 0H18', '#2a2638cc', 3);
}

/** A rope ladder that hangs from (0, 0). */
export function drawLadder(pen: Pen, length: number): void {
  let ladder = `M-8 0v${length}M8 0v${length}`;
  for (let y = length; y > 0; y -= 12) ladder += `M-8 ${y}h16`;
  stroke(pen, ladder, INK, 4.4);
  stroke(pen, ladder, '#f0d090', 2.2);
}
