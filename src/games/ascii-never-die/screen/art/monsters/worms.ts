/** Worms: ringed, with a round mouth full of teeth. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
  area,
  box,
  glow,
  hole,
  limb,
  moved,
  oval,
  poly,
  solid,
  text,
  turned,
  wire,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { look, pit, sign } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arc, bubble, cross } from './belongings.ts';

function head(colour: string, x: number, y: number): Drawing {
  return moved(x, y, [
    solid(colour, oval(0, 0, 10.5, 10)),
    pit(oval(-1, -1, 6.5, 6)),
    text(BONE, -1, 3.4, 'V V V V'),
    text(BONE, -1, -1, '>         <'),
    text(BONE, -1, -5, 'A A A A'),
    glow(GOLD, oval(4, 7, 1.2), oval(-4, 7.5, 1.2)),
  ]);
}

export const WORMS = {
  'floppy-worm': look(LIME, (colour, sway) => [
    solid(darker(colour), limb(`12,6,3.6 19,9,2.6 ${19 + sway * 2},18,0.8`)),
    solid(BLUE, poly('-16,0 16,0 16,25 12,28.8 -16,28.8')),
    [
      solid(BONE, box(0, 0, 24, 9)),
      sign(BONE, 0, 4.5, 'DISK 1'),
      solid(STEEL, box(-4, 21.6, 16, 7.2)),
      hole(oval(1, 16, 7, 5.5)),
    ],
    solid(colour, limb(`1,16,4 8,25,4.5 ${3 - sway},36,5`)),
    head(colour, -4 - sway, 40),
  ]),
  'log-leech': look(VIOLET, (colour, sway) => [
    [
      solid(WOOD, box(2, 0, 38, 12.6)),
      solid(BONE, oval(-16, 6.3, 5, 6.5)),
      hole(oval(-16, 6.3, 2, 3)),
      hole(box(6, 7.2, 16, 1.8), box(12, 3.6, 12, 1.8)),
    ],
    solid(colour, limb(`17,13,2 15,24,4 8,${33 + sway * 2},6 -2,${32 + sway * 2},6 -9,25,5`)),
    wire(BONE, '11,22 19,26', '7,28 12,38', '2,28 2,38'),
    head(colour, -10, 23.4),
  ]),
  tapeworm: look(PINK, (colour, sway) => [
    solid(colour, limb(`16,16,1 20,25,1.2 12,30,1.4 19,38,1.6 13,${45 + sway},2 3,39,2.4 -4,38,3`)),
    solid(IRON, box(2, 0, 34, 19.8)),
    [solid(BONE, box(2, 14.4, 28, 3.6)), hole(box(2, 5.4, 26, 7.2))],
    [-6, 10].map((x) => [glow(STEEL, oval(x, 9, 3.4)), sign(STEEL, x, 9.5, sway ? '+' : 'x')]),
    head(colour, -11, 36 + sway * 1.8),
  ]),
  'data-miner': look(EMBER, (colour, sway) => [
    solid(colour, limb('5,4,5.5 10,13,5.5 11,23,5.5 7,30,6')),
    wire(BONE, '4,10 14,6', '6,17 15,15'),
    head(colour, 7, 30.6),
    [solid(GOLD, arc(7, 39, [6, 6], [0, 180], 3.5), box(6, 37.8, 26, 3.6)), glow(STEEL, oval(2, 44, 2.6))],
    turned(
      -sway * 12,
      '-6,10',
      solid(WOOD, limb('-4,8,1.2 -12,35,1.2')),
      solid(STEEL, poly('-22,27 -18,35 -12,39 -3,38 -11,34')),
    ),
    area('bits', CYAN, poly('-18,0 -9,8 6,5 16,8 22,0')),
  ]),
  'swallowed-error': look(BLUE, (colour, sway) => [
    solid(
      colour,
      limb(`14,6,4 20,12,2.4 ${20 + sway},22,0.8`),
      oval(3, 14, 16 + sway, 14),
      limb('0,22,6 -5,34,5.5'),
    ),
    [hole(oval(3, 13, 11, 10)), glow(RED, cross(3, 13, 5))],
    head(colour, -9, 37.8),
    bubble(13, 45 + sway * 1.8, 'OK'),
  ]),
};
