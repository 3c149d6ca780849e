/** The sprites of what enemies throw, and of what is used against them. White ones take a paint. */
import { WARD } from '../../../../colosseum/cast/palette.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { fill, stroke } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { inked } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';

const PLAIN = ['#ffffff', '#ffffff'];
const LINK = 'M-17 -22C-17 -46 17 -46 17 -22V22C17 46 -17 46 -17 22Z';
const SOLES =
  'M-22 -40C-2 -40 -6 -6 -10 4H-32C-38 -8 -40 -40 -22 -40ZM22 -40C2 -40 6 -6 10 4H32C38 -8 40 -40 22 -40Z';

export const FOE_PICTURES = {
  stone: inked('M-34 -18L-8 -39L26 -30L40 4L20 34L-14 38L-39 14Z', ['#c3c9e0', '#565a78'], (pen) =>
    fill(pen, 'M-34 -18L-8 -39L26 -30L8 -6L-16 0Z', '#ffffff55'),
  ),
  fireball: inked(
    'M0 42C-40 42 -36 4 -26 -22L-14 -8L0 -44L14 -8L26 -22C36 4 40 42 0 42Z',
    ['#f2452a', '#ff9d1e'],
    (pen) => fill(pen, oval(0, 18, 17), '#ffe98a'),
  ),
  venom: inked(oval(0, 0, 38), ['#d6ff5a', '#3f8a1e'], (pen) =>
    fill(pen, oval(-12, -14, 9) + oval(14, 10, 5), '#f4ffd0'),
  ),
  link: (pen) => {
    stroke(pen, LINK, INK, 20);
    stroke(pen, LINK, '#e8eeff', 10);
  },
  feet: inked(SOLES + oval(-20, 28, 12) + oval(20, 28, 12), PLAIN),
  ward: inked('M-32 -36H32V4C30 24 14 34 0 42C-14 34 -30 24 -32 4Z', ['#f3d6ff', WARD]),
  pip: inked(oval(0, 0, 36), PLAIN),
} satisfies Record<string, Picture>;
