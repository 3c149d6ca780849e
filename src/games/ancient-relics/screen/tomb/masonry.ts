/** Blocks and carvings: what the tomb's walls are painted with. */
import { darker, lighter, mix, withAlpha } from '../../../../kit/canvas/colour.ts';
import type { Roll } from '../../../../kit/canvas/dice.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { itemAt } from '../../../../sim/ids.ts';

/** Each lies within 10 units of (0, 0): an ankh, an eye, a bird, water, a scarab, the sun on hills, a snake. */
const GLYPHS = [
  `${oval(0, -5, 3, 4)}M0 -1V9M-5 1H5`,
  `M-9 -1Q0 -9 9 -1Q0 5 -9 -1${oval(0, -1.5, 1.6)}M-2 3V8M2 3Q5 9 8 6`,
  'M-7 -5L-3 -7Q1 -8 1 -3L8 5L-1 3Q-4 1 -3 -4ZM-1 3V9H-4M2 4V9',
  'M-8 -3l3 -3l3 3l3 -3l3 3l3 -3M-8 5l3 -3l3 3l3 -3l3 3l3 -3',
  `${oval(0, 2, 4, 5.5)}M0 -3V7M-3 -3L-5 -8M3 -3L5 -8M-4 2H-8M4 2H8M-3 6L-6 9M3 6L6 9`,
  `${oval(0, -4, 3.5)}M-8 8L-4 2L0 7L4 2L8 8Z`,
  'M6 -6Q-1 -10 0 -3Q2 3 -4 2Q-9 4 -4 8H7',
];

export function carve(
  pen: Pen,
  which: number,
  x: number,
  y: number,
  size: number,
  ink: string,
  light: string,
): void {
  const glyph = itemAt(GLYPHS, Math.floor(Math.abs(which)) % GLYPHS.length);
  placed(pen, { x, y: y + size * 0.05, scale: size / 20 }, () => stroke(pen, glyph, light, 2));
  placed(pen, { x, y, scale: size / 20 }, () => stroke(pen, glyph, ink, 1.9));
}

/** A dressed block, lit from above. */
export function block(pen: Pen, { left, top, width, height }: Bounds, colour: string, bevel: number): void {
  fill(pen, box(left, top, width, height, bevel * 1.4), darker(colour, 0.26));
  fill(pen, box(left, top, width - bevel * 0.5, height - bevel, bevel * 1.4), lighter(colour, 0.24));
  fill(
    pen,
    box(left + bevel * 0.4, top + bevel * 0.7, width - bevel * 0.9, height - bevel * 1.7, bevel),
    colour,
  );
}

/** Courses of blocks, from the foot of `area` up. Some are cracked, and some are carved. */
export function wall(pen: Pen, area: Bounds, course: number, colour: string, roll: Roll): void {
  const { left, top, width, height } = area;
  const joint = course * 0.06;
  fill(pen, box(left, top, width, height), darker(colour, 0.55));
  for (let foot = top + height; foot > top; foot -= course) {
    const y = Math.max(top, foot - course);
    for (let x = left - roll(0, course); x < left + width;) {
      const long = course * roll(1.3, 2.3);
      const shade = mix(colour, roll() < 0.5 ? darker(colour) : lighter(colour), roll(0, 0.26));
      block(pen, { left: x, top: y, width: long - joint, height: foot - y - joint }, shade, course * 0.08);
      const [mark, dark] = [roll(), withAlpha(darker(colour, 0.6), 0.5)];
      const [middle, step] = [x + long / 2, course / 5];
      if (foot - y >= course && mark < 0.2) {
        carve(pen, roll(0, 70), middle, y + course * 0.45, course * 0.58, dark, lighter(shade, 0.25));
      } else if (mark < 0.36) {
        stroke(
          pen,
          `M${middle} ${y}l${-step} ${step * 1.2}l${step} ${step * 0.7}l${-step / 2} ${step}`,
          dark,
          joint * 0.7,
        );
      } else if (mark < 0.7) {
        const pits = oval(x + long * roll(0.2, 0.8), y + step * 3, step * 0.4, step * 0.22);
        fill(pen, pits + oval(middle, y + step * 1.8, step * 0.2), withAlpha(darker(colour), 0.3));
      }
      x += long;
    }
  }
}
