/** Bugs: a shell, mandibles, and legs to spare. */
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
  scaled,
  solid,
  text,
  turned,
  wire,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { eyeball, glare, look, ring, type Creature } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { bolt, flame, pane, query } from './belongings.ts';

function legs(colour: string, sway: number): Drawing {
  return paired(
    solid(
      darker(colour),
      limb(`9,22,1.2 17,${29 + sway * 2},1.1 21,21,0.6`),
      limb('10,15,1.3 19,17,1.1 21,6,0.6'),
      limb('8,10,1.3 14,8,1.1 16,0,0.6'),
    ),
  );
}

function head(colour: string, sway: number): Drawing {
  return [
    solid(darker(colour, 0.2), oval(0, 14, 9.5, 8)),
    glare(4, 14.8),
    paired(solid(BONE, limb(`5,9,1.6 ${6 + sway},4,1.3 ${2 + sway},1,0.6`))),
  ];
}

const beetle: Creature = (colour, sway) => [
  legs(colour, sway),
  solid(colour, oval(0, 22, 13, 14)),
  wire(BONE, '0,35 0,22'),
  paired(hole(oval(6, 29, 2, 1.8), oval(9, 23, 1.5))),
  head(colour, sway),
];

const mite: Creature = (colour, sway) => [
  paired(
    solid(
      darker(colour),
      limb(`4,8,0.9 9,${11 + sway * 2},0.8`),
      limb('4,5,0.9 8,4,0.8 9,0,0.6'),
      limb('2,12,0.7 4,18,0.6'),
    ),
  ),
  solid(colour, oval(0, 8, 6.5, 6.5)),
  glare(3, 7.6),
  text(BONE, 0, 2, 'V V'),
];

export const BUGS = {
  'off-by-one': look(RED, (colour, sway) => [
    moved(-11, 0, mite(colour, sway)),
    moved(11, 0, mite(colour, 1 - sway)),
    moved(-2, 16.2, mite(colour, sway)),
    sway ? moved(10, 32.4, mite(colour, 0)) : query(BONE, 11, 39),
  ]),
  'feature-creep': look(LIME, (colour, sway) => [
    solid(PINK, limb('-7,30,1.6 -15,38,1.4 -13,46,1.4'), box(-11, 45, 8, 3.6)),
    [solid(IRON, box(1, 34, 2, 12)), solid(CYAN, oval(1, 47, sway ? 3 : 7, 1.8))],
    [
      solid(BONE, limb(`8,30,1.6 17,${37 + sway},1.4 15,44,1.4`)),
      solid(RED, poly('12,43 18,43 18,47 22,49 22,52 12,52')),
    ],
    beetle(colour, sway),
    [ring(STEEL, -17, 5, 5), ring(STEEL, 17, 5, 5)],
  ]),
  heisenbug: look(VIOLET, (colour, sway) => [
    beetle(colour, sway),
    solid(WOOD, limb('-1,26,1.6 16,46,2')),
    [ring(GOLD, -8, 23, 13), area('mist', CYAN, oval(-8, 23, 11))],
    glow(LIME, limb(`-13,23,1.2 -10,18,1.2 -3,${28 + sway},1.2`)),
  ]),
  'thumbnail-swarm': look(PINK, (colour, sway) =>
    [
      [-11, 9],
      [11, 12.6],
      [-10, 32.4],
      [11, 36],
    ].map(([x = 0, y = 0], at) =>
      moved(x, y + ((at + sway) % 2) * 1.8, [
        paired(area('weave', CYAN, oval(8, 7, 3, 4.5)), wire(colour, '3,-5 5,-9')),
        solid(colour, box(0, -5.4, 14, 12.6)),
        hole(box(0, -3.6, 10, 9)),
        [solid(LIME, poly('-5,-3.6 -2,3 1,-1 3,1 5,-3.6')), glow(EMBER, box(3, 3.6, 2, 1.8))],
      ]),
    ),
  ),
  'browser-tab': look(BLUE, (colour, sway) => [
    legs(colour, sway),
    [-10, 0, 10].map((x) =>
      solid(x ? darker(colour) : BONE, poly(`${x - 5},34 ${x - 3},41.4 ${x + 3},41.4 ${x + 5},34`)),
    ),
    pane(colour, 0, 24.3, 30, 23.4),
    head(colour, sway),
    moved(16, 44 + sway * 1.8, glow(PINK, oval(-1, 0, 2.6, 2), box(1, 0, 1.4, 9), poly('1,9 6,6 1,5'))),
  ]),
  'captcha-crab': look(EMBER, (colour, sway) => [
    paired(
      solid(
        darker(colour),
        limb('10,9,1.2 19,9,1 21,0,0.6'),
        limb('8,6,1.2 14,4,1 14,0,0.6'),
        limb('12,16,2 19,22,1.8 17,29,2'),
      ),
      solid(
        colour,
        poly(`17,27 11,33 ${12 + sway * 2},45 16,35 18,35 ${22 - sway * 2},45 23,33`),
        box(4, 20, 2, 9),
      ),
      eyeball(4, 31, 3.6, RED),
    ),
    solid(colour, oval(0, 14, 16, 11)),
    hole(box(0, 7.2, 19, 12.6)),
    [0, 1, 2, 3, 4, 5].map((at) =>
      (at % 3 === sway ? glow : solid)(CYAN, box((at % 3) * 6 - 6, at < 3 ? 9 : 14.4, 5, 3.6)),
    ),
  ]),
  'uncaught-exception': look(BLUE, (colour, sway) => [
    moved(10, 38, turned(-35, '0,0', flame(0, 0, 11, sway))),
    moved(-12, 2, turned(-35, '0,0', scaled(0.85, beetle(colour, sway)))),
  ]),
  'interrupt-storm': look(VIOLET, (colour, sway) => [
    bolt(-16, 27 - sway * 5),
    bolt(16, 22 + sway * 5),
    mite(colour, sway),
    moved(0, 18, mite(colour, 1 - sway)),
    solid(IRON, oval(0, 40, 21, 5), oval(-7, 45, 8, 6), oval(6, 46, 9, 7)),
    glare(5, 42, GOLD),
  ]),
};
