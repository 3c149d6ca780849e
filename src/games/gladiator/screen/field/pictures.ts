/** The game's own sprites. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, ramp, stroke } from '../../../../kit/canvas/pen.ts';
import { oval, polygon, star } from '../../../../kit/canvas/shapes.ts';
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { inked, SIGNS } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';
import { TAU } from '../../../../sim/maths.ts';

const WHITE = '#ffffff';
const SPIKES = [50, 30, 44, 26, 48, 34, 40, 27, 46];
const BURST = polygon(
  SPIKES.flatMap((reach, spike) =>
    [reach, 13].map((radius, half): [number, number] => {
      const radians = ((spike + half / 2) / SPIKES.length) * TAU;
      return [Math.cos(radians) * radius, Math.sin(radians) * radius];
    }),
  ),
);

const BILLOWS = oval(-20, 10, 24) + oval(2, -10, 30) + oval(24, 12, 22);

/** A white edge parts it from any banner behind. */
function sign(shape: string, colours: string[], emblem: Picture): Picture {
  return (pen) =>
    placed(pen, { scale: 0.88 }, () => {
      stroke(pen, shape, WHITE, 24);
      inked(shape, colours, emblem)(pen);
    });
}

export const PICTURES = {
  confetti: SIGNS.confetti,
  cross: SIGNS.cross,
  shield: SIGNS.shield,
  burst: (pen) => fill(pen, BURST, WHITE),
  ring: (pen) => stroke(pen, oval(0, 0, 47), WHITE, 3.5),
  grit: (pen) => {
    stroke(pen, BILLOWS, '#8a5f34', 7);
    fill(pen, BILLOWS, ramp(pen, 0, -30, 0, 40, ['#fff4c8', '#f0b850']));
  },
  dust: (pen) => fill(pen, BILLOWS, ramp(pen, 0, -30, 0, 40, [WHITE, '#ffffff66'])),
  drop: inked('M0 -40C14 -14 28 0 28 14C28 48 -28 48 -28 14C-28 0 -14 -14 0 -40Z', [WHITE, '#d8d0e0']),
  // The four tells differ in outline and in emblem.
  lightTell: sign('M0 -42L34 0L0 42L-34 0Z', ['#fffbe0', '#ffd23e'], (pen) =>
    stroke(pen, 'M0 -19V4M0 18v.1', INK, 9),
  ),
  heavyTell: sign('M-43 -36H43L0 42Z', ['#ff7a5c', '#e01e28'], (pen) =>
    stroke(pen, 'M-10 -24V-5M10 -24V-5M-9 8v.1M9 8v.1', WHITE, 8),
  ),
  ownTell: sign(star(0, 0, 43, 8, 0.7), ['#ffc04a', '#ff6a14'], (pen) =>
    fill(pen, 'M7 -25L-15 5H-2L-7 25L15 -6H2Z', INK),
  ),
  thrownTell: sign(oval(0, 0, 38), ['#e0a0ff', '#8a2ae8'], (pen) =>
    stroke(pen, 'M-22 -9H22M-22 9H22M-9 -22V22M9 -22V22', WHITE, 6),
  ),
} satisfies Record<string, Picture>;

export type PictureId = keyof typeof PICTURES;
export type Scene = Diorama<PictureId>;
