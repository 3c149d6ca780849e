/** Spiders: fangs, four eyes and eight legs. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
  box,
  glow,
  hole,
  limb,
  moved,
  oval,
  paired,
  poly,
  scaled,
  solid,
  text,
  wire,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { look } from '../features.ts';
import { BONE, CYAN, EMBER, GOLD, IRON, PINK, RED, VIOLET, WOOD } from '../inks.ts';

function legs(colour: string, sway: number): Drawing {
  return paired(
    solid(
      colour,
      limb(`6,21,1.2 14,${38 - sway * 2},1.1 21,28,0.5`),
      limb(`7,18,1.2 17,${26 + sway * 2},1.1 22,10,0.5`),
    ),
    solid(colour, limb('7,15,1.2 15,16,1.1 17,0,0.5'), limb('5,12,1.2 10,9,1 10,0,0.5')),
  );
}

function head(colour: string): Drawing {
  return [
    solid(colour, oval(0, 17, 8.5, 7)),
    paired(
      hole(box(3.5, 16.2, 5, 3.6)),
      glow(EMBER, box(3, 16.2, 2, 1.8)),
      text(GOLD, 4.5, 19, 'o o'),
      solid(BONE, poly('1,12 5,12 2,5')),
    ),
  ];
}

export const SPIDERS = {
  'tracking-cookie': look(RED, (colour, sway) => [
    legs(colour, sway),
    solid(WOOD, oval(0, 34, 15)),
    hole(
      oval(-7, 39, 2.2),
      oval(1, 33, 2.2),
      oval(-8, 29, 2),
      oval(9, 30, 2.2),
      oval(-1, 44, 1.8),
      oval(11, 45, 5.5),
    ),
    head(colour),
  ]),
  'dangling-pointer': look(VIOLET, (colour, sway) => [
    wire(BONE, `0,54 ${sway * 2},40`),
    moved(sway * 2, 0, [
      glow(BONE, poly('0,0 11,15 3,13 3,30 -3,30 -3,13 -11,15')),
      paired(
        solid(
          colour,
          limb('5,37,1.2 12,47,1 15,41,0.5'),
          limb('6,35,1.2 16,38,1 19,31,0.5'),
          limb('6,33,1.2 13,30,1 14,23,0.5'),
          limb('3,39,1.2 6,48,0.6'),
        ),
      ),
      moved(0, 18, head(colour)),
    ]),
  ]),
  'web-crawler': look(EMBER, (colour, sway) => [
    paired(
      solid(
        BONE,
        limb('0,26,0.6 21,47,0.6'),
        limb('0,26,0.6 22,26,0.6'),
        limb('0,26,0.6 21,3,0.6'),
        limb('0.3,0,0.5 0.3,52,0.5'),
      ),
      solid(
        IRON,
        limb('0,49,0.6 16,42,0.6 21,26,0.6 16,9,0.6 0,2,0.6'),
        limb('0,40,0.6 10,36,0.6 13,26,0.6'),
      ),
    ),
    moved(0, 9 + sway * 1.8, scaled(0.65, legs(colour, sway))),
    moved(0, 3.6 + sway * 1.8, solid(darker(colour), oval(0, 27, 6.5)), head(colour)),
  ]),
  'zero-width-space': look(PINK, (colour, sway) => [
    paired(solid(BONE, limb('16,46,1.2 21,46,1.2 21,2,1.2 16,2,1.2'))),
    paired(
      solid(
        colour,
        limb(`0,30,0.8 6,${50 - sway * 2},0.8 9,36,0.5`),
        limb('0,26,0.8 7,28,0.8 9,12,0.5'),
        limb('0,22,0.8 4,16,0.8 5,0,0.5'),
      ),
    ),
    solid(colour, box(0, 16, 2, 28)),
    [27, 34].map((y) => paired(glow(EMBER, box(2, y, 2, 3.6)))),
    paired(moved(15 - sway, 24, solid(CYAN, poly('-4,0 1,4 1,-4'), box(2, -1, 4, 2)))),
  ]),
};
