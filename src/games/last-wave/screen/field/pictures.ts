/** The game's own sprites. */
import { fill, placed, stroke } from '../../../../kit/canvas/pen.ts';
import { oval, star } from '../../../../kit/canvas/shapes.ts';
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { inked, SIGNS } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';
import { CROWD_SIGNS } from '../arena/crowd/signs.ts';
import { FOE_PICTURES } from './foe-pictures.ts';

const GEM = 'M0 -42L29 -4L0 42L-29 -4Z';
const facets: Picture = (pen) => {
  fill(pen, 'M0 -42L-29 -4L-3 5Z', '#ffffff88');
  fill(pen, 'M29 -4L0 42L-3 5Z', '#1d124055');
};

const JEWEL = inked(GEM, ['#f0a8ff', '#8a2ae8'], facets);
const COIN = inked(oval(0, 0, 40), ['#ffe98a', '#f0a020'], (pen) => {
  stroke(pen, oval(0, 0, 29), '#c87812', 4);
  fill(pen, star(0, 0, 21, 4, 0.5), '#fff8d8');
});

export const PICTURES = {
  ...SIGNS,
  ...CROWD_SIGNS,
  gem: inked(GEM, ['#7cc0ff', '#2a3ef0'], facets),
  jewel: JEWEL,
  geode: (pen) => {
    for (const side of [-1, 1])
      placed(pen, { x: side * 22, y: 12, turn: side * 0.5, scale: 0.66 }, () => JEWEL(pen));
    inked(GEM, ['#ffffff', '#ff8ae8', '#a02ae8'], facets)(pen);
  },
  coins: (pen) => {
    for (const [x, y] of [
      [-19, 18],
      [19, 18],
      [0, -14],
    ])
      placed(pen, { x, y, scale: 0.64 }, () => COIN(pen));
  },
  drop: inked('M0 -40C14 -14 28 0 28 14C28 48 -28 48 -28 14C-28 0 -14 -14 0 -40Z', ['#ffffff', '#d8d0e0']),
  flake: inked(star(0, 0, 42, 6, 0.4), ['#ffffff', '#9fdcff']),
  feather: inked('M-42 6C-20 -30 20 -26 42 -6C20 24 -14 26 -42 6Z', ['#fff6b0', '#ff9d1e'], (pen) =>
    stroke(pen, 'M-42 6L22 -4', '#c85a12', 4),
  ),
  axe: (pen) => {
    inked('M-42 -28H30V-18H-42Z', ['#c07a44', '#8a5433'])(pen);
    inked('M4 -36H24Q20 -4 42 22Q14 46 -14 22Q8 -4 4 -36Z', ['#8890b0', '#ffffff'])(pen);
  },
  rock: inked('M-34 -14L-8 -34L28 -22L38 12L10 34L-26 26Z', ['#e0c4a8', '#80697c']),
  bubble: (pen) => {
    fill(pen, oval(0, 0, 46), '#ffffff38');
    stroke(pen, oval(0, 0, 46), '#ffffff', 4);
    stroke(pen, 'M-35 -12Q-30 -30 -12 -35', '#ffffff', 5);
  },
  coin: COIN,
  bread: inked('M-42 14C-46 -36 46 -36 42 14C40 30 -40 30 -42 14Z', ['#ffe0a0', '#c8702a'], (pen) => {
    stroke(pen, 'M-22 -12L-15 4M-3 -16L3 2M16 -13L21 3', '#fff8e0', 6);
  }),
  pot: inked('M-16 -34H16L12 -20C46 -6 36 40 0 40C-36 40 -46 -6 -12 -20Z', ['#7a5a70', '#33243f']),
  burrow: (pen) => {
    fill(pen, star(0, 0, 50, 7, 0.66), '#8a5a3c99');
    fill(pen, oval(0, 3, 31), '#f6e2b8');
    fill(pen, oval(0, -2, 28), '#4a2430');
    fill(pen, 'M-17 -8L-4 0Q-15 10 -17 -8M17 -8L4 0Q15 10 17 -8', '#ffd23e');
  },
  dizzy: inked(star(0, 0, 40, 5, 0.5), ['#fff6b0', '#ffc21e']),
  meteor: inked(
    'M-30 -20L-6 -38L26 -30L39 2L24 32L-12 38L-37 14Z',
    ['#4a2a3c', '#8a3a34', '#ff7a1c'],
    (pen) => stroke(pen, 'M-20 -8L-4 2L14 -12M-4 2L-2 22L20 18', '#ffe98a', 6),
  ),
  ...FOE_PICTURES,
} satisfies Record<string, Picture>;

export type PictureId = keyof typeof PICTURES;
export type Arena = Diorama<PictureId>;

/** The height at which shots fly and blades cut. */
export const AIR_METRES = 0.8;
