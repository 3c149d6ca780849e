/** Ghosts: a sheet, hollow eyes, and nothing underneath. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
  area,
  box,
  glow,
  hole,
  limb,
  moved,
  oval,
  paired,
  poly,
  solid,
  text,
  turned,
  wire,
} from '../../ascii/shapes.ts';
import { look, sign, type Creature } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, VIOLET, WOOD } from '../inks.ts';
import { arc, arrow, query, warning } from './belongings.ts';

const SHEET = [...oval(0, 33, 11.5, 12), ...poly('-11.5,33 11.5,33 13,13 8,16 4,12 0,16 -4,12 -8,16 -13,13')];
const EYES = paired(hole(oval(5, 34, 3, 4)), glow(CYAN, box(5, 32.4, 2, 1.8)));

const ghost: Creature = (colour, sway) =>
  moved(0, sway * 1.8, [
    area('bits', darker(colour), poly('-12,16 -13,5 -8,10 -5,1 0,9 5,2 8,10 15,4 12,16')),
    solid(colour, SHEET),
    EYES,
    hole(oval(0, 24, 3, 3.5 + sway)),
  ]);

export const GHOSTS = {
  'burn-in': look(EMBER, (colour, sway) => [
    solid(BONE, box(0, 0, 22, 3.6), box(0, 3, 8, 5), box(0, 7.2, 40, 36)),
    area('mist', colour, box(0, 10.8, 34, 28.8)),
    moved(0, -7.2, area(sway ? 'slats' : 'solid', colour, SHEET), EYES, hole(oval(0, 24, 3))),
    solid(BONE, box(0, 7.2, 40, 3.6)),
  ]),
  'hidden-dotfile': look(BLUE, (colour, sway) => [
    moved(6, sway * 3.6 - 3.6, solid(colour, SHEET), EYES),
    glow(BONE, oval(-5, 13, 13.5)),
    solid(colour, oval(-10, 25, 3, 2.4), oval(8, 16, 2.6, 3)),
  ]),
  'swapped-soul': look(VIOLET, (colour, sway) => [
    moved(-6, 3.6, ghost(colour, sway)),
    solid(colour, limb('4,28,2.4 12,23,1.6')),
    [
      solid(IRON, arc(12, 18, [4, 4], [0, 180], 1)),
      solid(WOOD, box(12, 1.8, 20, 16.2)),
      hole(box(7, 1.8, 2, 16.2), box(17, 1.8, 2, 16.2)),
    ],
    arrow(GOLD, 14, 45, 180 * sway),
  ]),
  'orphan-inode': look(PINK, (colour, sway) => [
    solid(WOOD, limb('-6,10,1 17,33,1')),
    [solid(RED, oval(16, 25, 6.5)), text(BONE, 16, 25, 'o  o  o')],
    moved(
      -4,
      -10.8 + sway * 1.8,
      solid(colour, SHEET),
      EYES,
      paired(area('waves', CYAN, box(6, 19.8, 2, 9))),
      hole(box(0, 23.4, 4, 1.8)),
    ),
    query(GOLD, -15, 43),
  ]),
  'dropped-packet': look(CYAN, (colour, sway) => [
    moved(4, 52.2, turned(180, '0,0', moved(0, -5.4, ghost(colour, sway)))),
    moved(
      -13,
      8,
      turned(20 + sway * 10, '0,0', solid(WOOD, box(0, -6, 15, 12)), solid(BONE, box(0, -6, 3, 12))),
    ),
    wire(BONE, '-18,20 -18,32', '-13,24 -13,38'),
  ]),
  'ignored-warning': look(RED, (colour, sway) => [
    moved(9, -1.8, ghost(colour, sway)),
    solid(colour, limb('0,24,2.6 -11,19,1.8')),
    turned(sway * 8 - 4, '-11,18', solid(WOOD, box(-11, 7, 2, 24)), warning(-11, 38, 11)),
  ]),
  'stack-canary': look(LIME, (colour, sway) => [
    moved(
      0,
      -7.2 + sway * 1.8,
      solid(colour, SHEET, poly('9,20 19,30 15,15')),
      EYES,
      solid(EMBER, poly('-4,29 4,29 0,21')),
    ),
    solid(IRON, arc(0, 30, [19, 16], [0, 180], 1), box(0, 0, 40, 3.6), box(0, 46, 4, 5)),
    paired(solid(IRON, box(19, 2, 2, 28), box(10.5, 2, 1, 41))),
    solid(IRON, box(0, 10.8, 38, 1.8)),
  ]),
  'speculative-ghost': look(BLUE, (colour, sway) => [
    [-9, 9].map((x) => moved(x, 5.4 - sway * 1.8, area('weave', CYAN, SHEET), EYES)),
    moved(0, -5.4, ghost(colour, sway)),
    [
      solid(GOLD, poly('-7,0 7,0 4,5 -4,5')),
      glow(VIOLET, oval(0, 10, 7)),
      sign(BONE, 0, 10, sway ? 'else' : 'if'),
    ],
  ]),
};
