/** Zombies: one good eye, an open skull, and arms held out. */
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
  scaled,
  solid,
  text,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { bar, look, maw, sign, type Creature } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arrow, page } from './belongings.ts';

function head(colour: string, x: number, y: number): Drawing {
  return moved(x, y, [
    solid(colour, blob('-11,-2 -11,17 9,17 9,-2')),
    solid(PINK, oval(3, 14, 4.5, 2.8)),
    hole(box(-6, 7.2, 4, 3.6), box(1.5, 7.2, 3, 1.8)),
    glow(GOLD, box(-6, 7.2, 2, 1.8)),
    text(BONE, 1.5, 8, 'x'),
    maw(-2.5, 1.8, 4, 3.6),
  ]);
}

const LEGS = solid(IRON, limb('1,14,2.6 -2,7,2.2 -1,1.5,2 -5,1,1'), limb('6,14,2.6 9,7,2.2 12,1.5,1.8'));
const SHIRT = area('slats', VIOLET, poly('-4,29 8,30 12,24 10,11 7,14 4,10 1,13 -3,11'));

const arms: Creature = (colour, sway) => [
  solid(darker(colour), limb(`0,27,2 -15,${28 - sway * 2},1.5 -17,${25 - sway * 2},1`)),
  solid(colour, limb(`6,25,2.2 -3,21,1.8 -14,${20 + sway * 2},1.5 -16,${17 + sway * 2},1`)),
];

const zombie: Creature = (colour, sway) => [LEGS, SHIRT, arms(colour, sway), head(colour, -1, 28.8)];

export const ZOMBIES = {
  'final-final-draft': look(PINK, (colour, sway) => [
    [page(13, 25.2, 16, 25.2), head(darker(colour), 13, 34.2 - sway * 1.8), sign(RED, 14, 28, 'FINAL 2')],
    moved(
      -5,
      0,
      LEGS,
      page(2, 18, 18, 18),
      moved(0, -3.6, arms(colour, sway)),
      head(colour, -3, 25.2),
      sign(RED, 3, 12, 'FINAL'),
    ),
  ]),
  'half-download': look(LIME, (colour, sway) => [
    area('mist', colour, poly('-4,18 10,18 13,0 7,0 4,10 1,0 -5,0')),
    moved(0, 3.6, SHIRT, arms(colour, sway), head(colour, -1, 28.8)),
    bar(CYAN, 1, 12.6, 40, 0.5),
    arrow(CYAN, 16, 36 - sway * 3.6, -90),
  ]),
  'blocked-reader': look(BLUE, (colour, sway) => [
    moved(9, 0, LEGS, SHIRT, head(colour, -1, 28.8 + sway * 1.8)),
    area('bricks', RED, poly('-22,0 -22,25.2 -12,25.2 -12,18 0,18 0,10.8 6,10.8 6,0')),
    moved(
      -5,
      25.2,
      paired(solid(BONE, poly('0,-3 11,0 11,11 0,8')), hole(box(6, 1.8, 6, 1.8), box(6, 5.4, 6, 1.8))),
    ),
    solid(colour, limb('15,25,2.2 9,20,1.8 4,25,1.6')),
  ]),
  'frozen-process': look(VIOLET, (colour, sway) => [
    solid(CYAN, poly('-21,0 -21,44 -14,51 19,51 19,0')),
    area('weave', CYAN, box(-1, 1.8, 36, 45)),
    zombie(colour, 0),
    glow(STEEL, limb('9,38,0.8 15,45,0.8'), limb('-17,5,0.8 -10,13,0.8')),
    text(STEEL, 14, 30 + sway * 3.6, '*'),
  ]),
  'bit-rot': look(WOOD, (colour, sway) => [
    area('bits', LIME, poly('-16,0 -6,9 12,12 21,0')),
    moved(0, -7.2, SHIRT, arms(colour, sway), head(colour, -1, 28.8)),
    [
      [-7, 41, 6],
      [7, 42, 7.5],
      [16, 22, 5.5],
    ].map(([x = 0, y = 0, cap = 0]) =>
      moved(
        x,
        y,
        solid(BONE, box(0, -6, 3, 7)),
        solid(RED, poly(`${-cap},0 -3,6 3,6 ${cap},0`)),
        glow(BONE, box(1, 2, 2, 1.8)),
      ),
    ),
    text(LIME, -16, 33 + sway * 3.6, '1 0'),
  ]),
  'botnet-drone': look(LIME, (colour, sway) =>
    moved(0, sway * 1.8, [
      paired(solid(IRON, limb('8,36,1.2 15,39,1.2 15,46,1')), glow(CYAN, box(15, 46.8, sway ? 6 : 14, 1.8))),
      [solid(BONE, box(0, 3.6, 22, 36)), hole(box(0, 19.8, 22, 1.8), box(8, 9, 2, 7.2))],
      moved(-3, -10.8, arms(colour, sway)),
      head(colour, 0, 23.4),
    ]),
  ),
  'dead-code': look(EMBER, (colour, sway) => [
    [
      solid(IRON, box(10, 0, 22, 32), oval(10, 32, 11, 10)),
      hole(limb('5,27,1 8,37,1'), limb('11,27,1 14,37,1')),
    ],
    solid(colour, limb(`-17,2,2 -19,${16 + sway * 3},1.6`), oval(-19, 19 + sway * 3, 3)),
    head(colour, -2, 3.6 + sway * 1.8),
    area('bricks', WOOD, oval(0, 1, 22, 4.4)),
  ]),
  'idle-process': look(BLUE, (colour, sway) => [
    solid(WOOD, limb('20,28,1.4 10,8,1.4 -12,8,1.4 -16,0,1'), limb('10,8,1.2 16,0,1')),
    solid(IRON, limb('0,13,2.8 -9,18,2.4 -18,11,2 -20,16,1.4')),
    area('slats', VIOLET, limb('1,14,4.5 10,21,5')),
    head(colour, 11, 21.6),
    hole(box(8, 28.8, 14, 3.6)),
    [
      [-5, 34, 1],
      [-15, 43, 1.4],
    ].map(([x = 0, y = 0, size = 0]) =>
      moved(x, y + sway * 1.8, scaled(size, glow(BONE, limb('-2.5,3,0.9 2.5,3,0.9 -2.5,-3,0.9 2.5,-3,0.9')))),
    ),
  ]),
};
