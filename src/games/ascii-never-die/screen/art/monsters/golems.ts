/** Golems: a piece of hardware, with fists and feet. */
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
import type { Drawing } from '../../ascii/shapes.ts';
import { glare, look, ring } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arc, coin, folder } from './belongings.ts';

/** `reach` is how far out the fists hang. */
function limbs(colour: string, sway: number, reach = 18): Drawing {
  return paired(
    solid(IRON, box(5.5, 0, 5, 12), box(6.5, 0, 7, 3.6)),
    moved(
      0,
      sway * 1.8,
      solid(IRON, limb(`${reach - 6},27,3 ${reach},18,2`)),
      solid(colour, box(reach, 7.2, 8, 9)),
      text(BONE, reach, 8, '|_|_|_'),
    ),
  );
}

function visor(x: number, y: number): Drawing {
  return moved(
    x,
    y,
    hole(box(0, 0, 14, 10.8)),
    paired(glow(RED, poly('1,5.4 6,5.4 6,9'))),
    text(RED, 0, 2.6, '/\\/\\/\\/\\'),
  );
}

function padlock(colour: string, x: number, y: number, half: number): Drawing {
  return [
    solid(STEEL, arc(x, y + half * 1.7, [half * 0.62, half], [-10, 190], 1.8)),
    solid(colour, box(x, y, half * 2, half * 1.7)),
  ];
}

export const GOLEMS = {
  'stuck-key': look(BLUE, (colour, sway) => [
    limbs(colour, sway),
    solid(colour, poly('-17,12.6 17,12.6 13,43.2 -13,43.2')),
    glow(BONE, poly('-11,25.2 11,25.2 10,41.4 -10,41.4')),
    hole(limb('-5,28,1.2 0,39,1.2 5,28,1.2'), box(0, 30.6, 8, 1.8)),
    [hole(box(0, 14.4, 20, 9)), glare(5, 20.2, RED), text(RED, 0, 15, 'aaaaaaaaaaaaaaaa'.slice(sway * 6))],
    area('waves', PINK, oval(0, 1.5, 15, 2.6)),
  ]),
  'nested-folder': look(WOOD, (colour, sway) => [
    paired(solid(IRON, box(8, 0, 5, 8), box(9, 0, 7, 3.6))),
    [folder(colour, 0, 22, 22), hole(box(0, 9, 38, 23.4))],
    [folder(BONE, sway, 21, 15), hole(box(sway, 12.6, 26, 14.4))],
    folder(colour, 0, 19.5, 10),
    visor(0, 12.6),
    paired(moved(0, sway * 1.8, solid(IRON, box(19, 0, 8, 7.2)))),
  ]),
  'stale-lockfile': look(EMBER, (colour, sway) => [
    limbs(colour, sway),
    padlock(colour, 0, 9, 14),
    visor(0, 19.8),
    hole(oval(0, 15.5, 2.4), box(0, 10.8, 2, 4)),
    wire(BONE, '10,42 21,30', '14,33 21,46', '12,38 21,38', '21,46 21,30'),
  ]),
  'rack-golem': look(VIOLET, (colour, sway) => [
    limbs(colour, sway, 16),
    solid(colour, box(0, 5.4, 22, 48.6)),
    visor(0, 41.4),
    [9, 16.2, 23.4, 30.6].map((y, shelf) => [
      hole(box(0, y, 18, 5.4)),
      area('slats', IRON, box(2, y + 1.8, 10, 1.8)),
      glow((shelf + sway) % 2 ? LIME : RED, box(-6, y + 1.8, 2, 1.8)),
    ]),
  ]),
  'bad-sector': look(RED, (colour, sway) => [
    limbs(colour, sway),
    [solid(STEEL, oval(0, 28, 17)), area('waves', IRON, oval(0, 28, 14))],
    hole(poly('0,30 4,46 16,42 18,33')),
    moved(2 + sway, 4 + sway * 2, solid(colour, poly('3,32 6,45 13,41 17,35'))),
    visor(-2, 19.8),
  ]),
  'bit-bucket': look(CYAN, (colour, sway) => [
    limbs(colour, sway, 13),
    area('bits', GOLD, poly(`-9,40 -19,38 -22,${20 - sway * 4} -17,${18 - sway * 4} -15,32`)),
    turned(
      16,
      '0,12',
      solid(colour, poly('-12,38 18,38 10,9 -6,9')),
      solid(STEEL, oval(3, 39, 17, 5)),
      area('bits', GOLD, oval(3, 40, 14, 4)),
    ),
    coin(8, 48 + sway * 1.8),
    visor(-1, 18),
  ]),
  deadlock: look(BLUE, (colour, sway) => [
    paired(solid(IRON, box(9, 0, 4, 9), box(18, 0, 4, 9))),
    [-13, 13].map((x, at) => [
      padlock(at ? colour : PINK, x, 7.2 + ((at + sway) % 2) * 1.8, 9),
      visor(x, 10.8),
    ]),
    [-7, 0, 7].map((x) => solid(GOLD, arc(x, 35 - Math.abs(x) * 0.5, [4, 3], [0, 360], 0.9))),
  ]),
  'unsigned-driver': look(LIME, (colour, sway) => [
    solid(colour, box(0, 23.4, 18, 16.2)),
    visor(0, 27),
    solid(BLUE, poly('-10,40 10,40 12,47 -8,47'), box(-6, 39.6, 22, 1.8)),
    moved(0, sway * 1.8, [
      solid(RED, poly('-22,5 -22,14 -12,19 22,21 22,5')),
      solid(BONE, arc(-13, 24, [3, 6], [0, 360], 1)),
      solid(colour, limb('4,23,2.4 -10,22,2')),
      glow(GOLD, box(-20, 10.8, 4, 3.6)),
    ]),
    paired(ring(STEEL, 12, 6, 6), text(STEEL, 12, 6, sway ? '-+-' : '>x<')),
    area('mist', BONE, oval(18, 29 + sway * 4, 4)),
  ]),
};
