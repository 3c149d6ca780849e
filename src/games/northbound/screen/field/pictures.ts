/** The game's own sprites. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { fill, ramp, stroke } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { inked, SIGNS } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';
import { byId } from '../../../../sim/ids.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { CYAN, FROST, MAGENTA, SUNLIGHT, WARNING } from '../cast/palette.ts';

const ARROW = 'M0 -42L38 2H16V38H-16V2H-38Z';
const CREST = 'M-48 22C-44 -38 44 -38 48 22C30 -12 -30 -12 -48 22Z';

export const PICTURES = {
  ...SIGNS,
  ...byId(
    PORTAL_IDS,
    (id): Picture =>
      (pen) =>
        letter(pen, id.toUpperCase(), 0, 0, { size: 78, colour: '#ffffff', outline: 16 }),
  ),
  sigil: inked('M0 -42L33 0L0 42L-33 0Z', ['#ff7ec0', MAGENTA], (pen) =>
    fill(pen, 'M0 -18L13 0L0 18L-13 0Z', '#fff0f8'),
  ),
  open: inked(ARROW, [FROST, CYAN]),
  cut: inked(ARROW, ['#c4c0d4', '#7c7890'], (pen) => {
    stroke(pen, 'M-32 32L32 8', INK, 23);
    stroke(pen, 'M-32 32L32 8', WARNING, 12);
  }),
  alarm: inked('M0 -40L42 36H-42Z', [SUNLIGHT, '#f0a020'], (pen) =>
    stroke(pen, 'M0 -10V10M0 25v.1', INK, 10),
  ),
  hammer: inked('M-34 28L-4 -2L-22 -20L-2 -40L40 2L20 22L6 8L-24 38Z', ['#fff6d8', SUNLIGHT, '#d88a2c']),
  chevron: (pen) => fill(pen, 'M0 -30L48 10V34L0 -4L-48 34V10Z', '#ffffff'),
  bolt: inked(oval(0, 0, 38), ['#ffe0f0', MAGENTA, WARNING]),
  crest: (pen) => {
    stroke(pen, CREST, '#1490ff', 4);
    fill(pen, CREST, ramp(pen, 0, -20, 0, 10, ['#ffffff', '#b8f4ff']));
  },
} satisfies Record<string, Picture>;

export type PictureId = keyof typeof PICTURES;
export type Scene = Diorama<PictureId>;

/** The height at which shots fly and blades cut. */
export const AIR_METRES = 1;
