/** Rodents, and one cat that was filed with them. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
  area,
  blob,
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
  wire,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { look, pit, ring } from '../features.ts';
import { BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';

function head(colour: string, x: number, y: number): Drawing {
  return moved(x, y, [
    solid(colour, oval(-1, 31, 5, 5.5), oval(-12, 31, 4, 5)),
    area('weave', PINK, oval(-1, 31, 3, 3.4), oval(-12, 31, 2.2, 3)),
    solid(colour, blob('3,29 -12,29 -25,15 -8,12 3,16')),
    hole(poly('-12,19.8 -6,19.8 -5,25')),
    glow(RED, box(-9, 19.8, 2, 1.8), oval(-20, 17, 1.5)),
    text(BONE, -15, 13, 'V V'),
  ]);
}

export const RODENTS = {
  'ball-mouse': look(PINK, (colour, sway) => [
    solid(IRON, oval(3, 9, 9.5)),
    hole(oval(sway ? 0 : 5, sway ? 5 : 8, 2)),
    solid(BONE, limb(`16,22,0.8 21,29,0.8 ${18 - sway * 2},40,0.8`), box(17 - sway * 2, 39.6, 6, 5.4)),
    solid(darker(colour, 0.2), poly('-10,18 -8,30 2,35 13,32 19,18')),
    hole(box(8, 25.2, 18, 1.8), box(8, 26, 1, 8)),
    head(colour, 0, 5.4),
  ]),
  'bit-nibbler': look(WOOD, (colour, sway) => [
    solid(PINK, limb(`16,4,1 21,9,0.8 ${20 + sway},20,0.6`)),
    solid(darker(colour, 0.2), oval(10, 14, 9, 14)),
    area('bits', GOLD, poly('-22,0 2,0 2,20 -22,11')),
    hole(oval(-14, 6, 2.6), oval(-5, 10, 3), oval(-6, 20, 4 + sway)),
    solid(PINK, limb('7,17,1.8 0,13,1.4'), limb('11,1,1.4 4,1,1')),
    head(colour, 12, 12.6 - sway * 1.8),
    glow(BONE, box(-4, 21.6 - sway * 1.8, 4, 5.4)),
  ]),
  'useless-cat': look(EMBER, (colour, sway) => [
    [solid(IRON, box(0, 0, 42, 7.2)), paired(solid(STEEL, box(19, 0, 4, 9)))],
    solid(
      darker(colour, 0.2),
      oval(3, 17, 12, 11),
      limb(`12,11,2 19,17,2 ${17 + sway * 3},28,1.8 ${20 - sway * 4},35,1.6`),
    ),
    moved(-6, 32.4, [
      solid(colour, oval(0, 0, 11, 9), poly('-11,2 -10,16 -2,7'), poly('11,2 10,16 2,7')),
      paired(hole(box(5, 0, 6, 3.6)), glow(LIME, box(5, 0, 4, 1.8)), wire(BONE, '7,-3 16,-1', '7,-5 16,-6')),
      pit(poly('-2,-2 2,-2 0,-6')),
    ]),
    solid(BONE, oval(-7, 9, 3, 2), oval(0, 9, 3, 2)),
  ]),
  'cable-rat': look(VIOLET, (colour, sway) => [
    solid(CYAN, limb(`16,8,1.2 21,16,1.2 20,28,1.2 ${13 - sway},34,1.2 ${13 - sway},39,1.2`)),
    moved(13 - sway, 37.8, solid(STEEL, box(0, 0, 10, 7.2)), paired(solid(GOLD, box(2.5, 7.2, 2, 5.4)))),
    solid(darker(colour, 0.2), blob('-8,2 -8,24 10,29 20,14 19,1')),
    solid(
      CYAN,
      limb('5,26,1 9,14,1 6,2,1'),
      limb('12,23,1 15,13,1 13,2,1'),
      limb('-14,13,1.2 -14,5,1.2 -20,3,1.2'),
    ),
    head(colour, 0, 0),
    text(GOLD, -18, 7 + sway * 2, '* \\ *'),
  ]),
  'race-condition': look(RED, (colour, sway) => [
    solid(BONE, box(4, 18, 1.6, 30.6), box(13, 34.2, 16, 14.4)),
    [0, 1, 2, 3, 4, 5, 6, 7].map((at) =>
      hole(
        box(
          7 + ((at * 2 + ((Math.floor(at / 2) + sway) % 2)) % 4) * 4,
          34.2 + Math.floor(at / 2) * 3.6,
          4,
          3.6,
        ),
      ),
    ),
    solid(darker(colour, 0.2), oval(4, 15, 16, 7)),
    [-5, 14].map((x) => [ring(STEEL, x, 6, 6), text(STEEL, x, 6, sway ? '-+-' : '>x<')]),
    head(colour, 0, -1.8),
  ]),
};
