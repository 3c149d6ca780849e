/** The game's own sprites. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { fill, placed, ramp, stroke } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { inked, SIGNS } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import { byId } from '../../../../sim/ids.ts';
import { BOON_IDS, type BoonId } from '../../content/boons.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { BLUSH, CYAN, FROST, ICE, MAGENTA, MINT, RAID, SUNLIGHT, WARNING, WINE } from '../cast/palette.ts';
import { BOON_LOOKS } from '../looks/boons.ts';
import { HORN, SNOWFLAKE } from '../looks/signs.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';

const ARROW = 'M0 -42L38 2H16V38H-16V2H-38Z';
const CREST = 'M-48 22C-44 -38 44 -38 48 22C30 -12 -30 -12 -48 22Z';

const LIGHTNING = 'M-3 -50H12L4 -24L13 -22L2 6L9 8L0 50L-2 15L-9 13L-2 -14L-11 -17Z';

/** A glyph of the HUD's, as a sprite. */
function enlarged([colour = FROST, shape = '', gleam]: GlyphDrawing): Picture {
  return (pen) =>
    placed(pen, { x: -43, y: -43, scale: 3.6 }, () => {
      stroke(pen, shape, INK, 3.6);
      fill(pen, shape, colour);
      if (gleam) fill(pen, gleam, '#fff6d8');
    });
}

function medal(id: BoonId): Picture {
  const { icon, colour } = BOON_LOOKS[id];
  return inked(oval(0, 0, 43), ['#34406c', '#161c38'], (pen) => {
    stroke(pen, oval(0, 0, 42), colour, 5);
    placed(pen, { x: -30, y: -30, scale: 60 / 512 }, () => fill(pen, icon, colour));
  });
}

export const PICTURES = {
  ...byId(TRAIT_IDS, (id) => enlarged(TRAIT_LOOKS[id].glyph)),
  ...byId(BOON_IDS, medal),
  horn: enlarged(HORN),
  flake: enlarged([ICE, SNOWFLAKE, oval(12, 12, 2.5)]),
  gem: inked('M0 -42L27 -8L0 42L-27 -8Z', ['#ffffff', '#d4d4e4']),
  shell: inked(oval(0, 0, 38), ['#8c9cc8', '#2c3454'], (pen) => fill(pen, oval(-13, -14, 9), FROST)),
  pennant: inked('M-22 44V-42L42 -20L-14 2V44Z', [SUNLIGHT, RAID, RAID]),
  eyes: (pen) => fill(pen, 'M-46 -18L-8 4Q-40 24 -46 -18ZM46 -18L8 4Q40 24 46 -18Z', SUNLIGHT),
  briar: inked('M-42 4L-40 -26L-24 0L-14 -24L-2 4L14 -24L22 0L40 -26L42 4Q0 40 -42 4Z', [MINT, '#1c9c5c']),
  lock: inked('M-32 42V-12H-22C-26 -54 26 -54 22 -12H32V42ZM-11 -12H11C12 -38 -12 -38 -11 -12Z', [
    BLUSH,
    MAGENTA,
    WINE,
  ]),
  breach: inked('M-36 -34H-4L-12 -10L0 4L-8 42Q-38 28 -36 -34ZM10 -34H38Q40 26 6 42L14 2L3 -11Z', [
    SUNLIGHT,
    RAID,
  ]),
  lightning: (pen) => {
    stroke(pen, LIGHTNING, MAGENTA, 5);
    fill(pen, LIGHTNING, FROST);
  },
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
