/** Serpents: a wedge of a head, a forked tongue, and length. */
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
  turned,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { glare, look, maw } from '../features.ts';
import { BLUE, BONE, EMBER, GOLD, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arc, envelope } from './belongings.ts';

function head(colour: string, x: number, y: number, sway: number): Drawing {
  return moved(x, y, [
    solid(colour, blob('-9,10 9,10 8,-1 3,-9 -3,-9 -8,-1')),
    glare(4, 4, GOLD),
    maw(0, -5.4, 3),
    text(RED, 0, -8 - sway * 2, '/\\'),
  ]);
}

export const SERPENTS = {
  'todo-list': look(PINK, (colour, sway) => [
    solid(BONE, poly('-8,36 8,36 12,22 9,7 20,7 20,0 -7,0 -4,20'), oval(18, 6, 4, 6)),
    [5.4, 14.4, 23.4].map((y) => hole(box(-1, y, 4, 3.6), box(6, y + 1.8, 6, 1.8))),
    head(colour, -3 - sway, 39.6, sway),
    [
      solid(GOLD, limb('-19,28,1.8 -14,9,1.8')),
      solid(RED, oval(-19, 29, 2.2)),
      solid(BONE, poly('-16,8 -12,9 -12,2')),
    ],
  ]),
  'regex-serpent': look(LIME, (colour, sway) => [
    solid(darker(colour), limb('-12,4,4 10,4,4 16,8,2.4 17,15,1')),
    solid(colour, limb(`-9,10,3.6 4,10,4 6,16,4 ${sway - 4},24,4 -4,32,4`)),
    moved(
      -4 - sway,
      0,
      solid(darker(colour, 0.25), blob('0,15 -15,34 -10,47 10,47 15,34')),
      area('slats', GOLD, poly('-3,32 3,32 3,19 -1,19')),
    ),
    head(colour, -4 - sway, 36, sway),
    [0, 60, 120].map((angle) => turned(angle + sway * 30, '16,21', glow(PINK, limb('16,15,1 16,27,1')))),
    [glow(PINK, arc(-10, 30, [11, 17], [125, 235], 1))],
  ]),
  'dead-symlink': look(VIOLET, (colour, sway) => [
    [
      [-10, 23],
      [-6, 13],
      [3, 7],
    ].map(([x = 0, y = 0], link) =>
      solid(link % 2 ? STEEL : colour, arc(x, y, link < 2 ? [4, 6] : [6.5, 4], [0, 360], 1.3)),
    ),
    solid(STEEL, arc(16, 6, [5, 4], [-130, 130], 1.3)),
    head(BONE, -10, 36 + sway * 1.8, sway),
    [
      solid(BONE, box(13, 23.4, 16, 16.2)),
      hole(limb('9,27,1.2 10,31,1.2 15,34,1.2'), poly('12,37.8 19,37.8 19,30')),
    ],
  ]),
  'spear-phish': look(BLUE, (colour, sway) => [
    solid(darker(colour), poly('8,34 19,36 15,24'), poly(`13,6 22,${16 + sway * 2} 20,6 22,0`)),
    solid(colour, limb('5,34,5 9,23,6 3,12,5 6,5,3.6 15,6,2')),
    head(colour, 4, 39.6, sway),
    moved(
      0,
      sway * 1.8,
      solid(WOOD, box(-15, 0, 2, 40)),
      solid(STEEL, poly('-15,53 -20,39 -15,42 -10,39')),
      envelope(-15, 27),
    ),
    solid(colour, limb('4,21,2.4 -14,15,1.6')),
  ]),
  'empty-string': look(EMBER, (colour, sway) => [
    paired(
      [15, 20].map((x) => solid(BONE, limb(`${x},${44 - sway * 2},1.8 ${x - 0.5},${34 - sway * 2},0.8`))),
    ),
    solid(
      colour,
      limb(`0,26,0.8 ${4 + sway},19,0.8 -5,13,0.8 -7,6,0.8 0,2,0.8 9,4,0.8 8,9,0.8 3,6,0.8 14,1,0.6`),
    ),
    head(colour, 0, 32.4, sway),
  ]),
  'infinite-loop': look(RED, (colour, sway) => [
    solid(darker(colour), arc(11, 19, [9, 11], [0, 360], 2.6)),
    solid(colour, arc(-10, 19, [9, 11], [0, 360], 3)),
    [-10, 11].map((x) => text(GOLD, x, sway === Number(x > 0) ? 8 : 30, '> > >')),
    head(colour, 0, 30.6 + sway * 1.8, sway),
  ]),
};
