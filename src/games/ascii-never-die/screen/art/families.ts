/** A picture for each family of monsters, at most about 44 wide and 50 high, facing left or front. */
import { darker } from '../../../../kit/canvas/colour.ts';
import type { FamilyId } from '../../content/monsters.ts';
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
  turned,
  wire,
} from '../ascii/shapes.ts';
import { eyeball, glare, maw, pit, wing, type Creature } from './features.ts';
import { BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, VIOLET, WOOD } from './inks.ts';

const bug: Creature = (colour, sway) => [
  paired(
    solid(
      darker(colour),
      limb(`9,22,1.2 17,${29 + sway * 2},1.1 21,21,0.6`),
      limb('10,15,1.3 19,17,1.1 21,6,0.6'),
      limb('8,10,1.3 14,8,1.1 16,0,0.6'),
    ),
  ),
  solid(colour, oval(0, 22, 13, 14)),
  wire(BONE, '0,35 0,22'),
  paired(hole(oval(6, 29, 2, 1.8), oval(9, 23, 1.5)), wire(colour, `4,34 7,42 ${12 + sway * 2},44`)),
  solid(darker(colour, 0.2), oval(0, 14, 9.5, 8)),
  glare(4, 14.8),
  paired(solid(BONE, limb(`5,9,1.6 ${6 + sway},4,1.3 ${2 + sway},1,0.6`))),
];

const worm: Creature = (colour, sway) => [
  solid(darker(colour), limb(`6,4,4 14,4,3.6 18,10,2.6 ${16 + sway * 3},18,0.8`)),
  solid(colour, limb(`-2,4,5.5 4,13,5.5 5,23,5.5 ${-sway},32,6`)),
  wire(BONE, '-4,9 4,4', '0,16 9,14', '0,22 10,23'),
  moved(-5 - sway, 34, [
    solid(colour, oval(0, 0, 10.5, 10)),
    pit(oval(-1, -1, 6.5, 6)),
    text(BONE, -1, 3.4, 'V V V V'),
    text(BONE, -1, -1, '>         <'),
    text(BONE, -1, -5, 'A A A A'),
    glow(GOLD, oval(4, 7, 1.2), oval(-4, 7.5, 1.2)),
  ]),
  area('bits', WOOD, oval(2, 0.5, 16, 2.6)),
];

const zombie: Creature = (colour, sway) => [
  solid(IRON, limb('1,14,2.6 -2,7,2.2 -1,1.5,2 -5,1,1'), limb('6,14,2.6 9,7,2.2 12,1.5,1.8')),
  solid(darker(colour), limb(`0,27,2 -15,${28 - sway * 2},1.5 -17,${25 - sway * 2},1`)),
  area('slats', VIOLET, poly('-4,29 8,30 12,24 10,11 7,14 4,10 1,13 -3,11')),
  moved(-1, 28.8, [
    solid(colour, blob('-11,-2 -11,17 9,17 9,-2')),
    solid(PINK, oval(3, 14, 4.5, 2.8)),
    hole(box(-6, 7.2, 4, 3.6), box(1.5, 7.2, 3, 1.8)),
    glow(GOLD, box(-6, 7.2, 2, 1.8)),
    text(BONE, 1.5, 8, 'x'),
    maw(-2.5, 1.8, 4, 3.6),
  ]),
  solid(colour, limb(`6,25,2.2 -3,21,1.8 -14,${20 + sway * 2},1.5 -16,${17 + sway * 2},1`)),
];

const daemon: Creature = (colour, sway) => [
  paired(moved(4, 25, turned(-sway * 14, '0,0', scaled(0.72, wing(VIOLET))))),
  wire(colour, '5,10 14,5 19,9'),
  text(GOLD, 19, 11, '/\\'),
  paired(
    solid(darker(colour, 0.2), limb('3,13,2.6 7,8,2 5,3,1.3 8,1,1'), limb('6,23,2.2 11,17,1.7 10,12,1.3')),
  ),
  solid(colour, poly('-8,26 8,26 4,11 -4,11')),
  glow(EMBER, oval(0, 19, 2, 1.8)),
  paired(solid(GOLD, limb('6,38,2 11,41,1.6 10,48,0.5')), text(BONE, 10, 9.5, 'VVV')),
  solid(colour, blob('-10,42 10,42 10,29 4,23 -4,23 -10,29')),
  glare(4, 34.6, GOLD),
  maw(0, 27, 4, 3.6),
];

const ghost: Creature = (colour, sway) =>
  moved(0, sway * 1.8, [
    area('bits', darker(colour), poly('-12,16 -13,5 -8,10 -5,1 0,9 5,2 8,10 15,4 12,16')),
    paired(solid(colour, limb(`10,25,3 16,${27 + sway * 2},2 19,${23 + sway * 2},1`))),
    solid(colour, oval(0, 33, 11.5, 12), poly('-11.5,33 11.5,33 13,13 8,16 4,12 0,16 -4,12 -8,16 -13,13')),
    paired(hole(oval(5, 34, 3, 4)), glow(CYAN, box(5, 32.4, 2, 1.8))),
    hole(oval(0, 24, 3, 3.5 + sway)),
  ]);

const spider: Creature = (colour, sway) => [
  wire(IRON, '0,38 0,62'),
  solid(darker(colour), oval(0, 30, 10, 11)),
  glow(RED, poly('-3,38 3,38 -3,27 3,27')),
  paired(
    solid(
      colour,
      limb(`6,21,1.2 14,${38 - sway * 2},1.1 21,28,0.5`),
      limb(`7,18,1.2 17,${26 + sway * 2},1.1 22,10,0.5`),
    ),
    solid(colour, limb('7,15,1.2 15,16,1.1 17,0,0.5'), limb('5,12,1.2 10,9,1 10,0,0.5')),
  ),
  solid(colour, oval(0, 17, 8.5, 7)),
  paired(
    hole(box(3.5, 16.2, 5, 3.6)),
    glow(EMBER, box(3, 16.2, 2, 1.8)),
    text(GOLD, 4.5, 19, 'o o'),
    solid(BONE, poly('1,12 5,12 2,5')),
  ),
];

const ooze: Creature = (colour, sway) => [
  area('waves', darker(colour), oval(0, 1.5, 21, 3)),
  solid(colour, blob(`${-20 - sway},0 -17,16 -9,${33 - sway * 4} 3,${38 - sway * 4} 13,25 ${21 + sway},0`)),
  area('bits', colour, oval(9, 8, 5, 4), oval(-12, 6, 3)),
  eyeball(-6, 22 - sway * 1.8, 4, EMBER, 1),
  eyeball(4, 23 - sway * 1.8, 3.2, EMBER, 1),
  maw(-2, 9, 6),
  text(colour, 8, 38 + sway * 2, 'o   .'),
  text(colour, -12, 33 + sway * 4, 'O'),
];

const golem: Creature = (colour, sway) => [
  paired(
    solid(IRON, box(5.5, 0, 5, 12), box(6.5, 0, 7, 3.6)),
    moved(
      0,
      sway * 1.8,
      solid(IRON, limb('13,27,3 17,18,2')),
      solid(colour, box(17, 7.2, 8, 9)),
      text(BONE, 17, 8, '|_|_|_'),
    ),
  ),
  solid(colour, poly('-13,30.6 13,30.6 9,10.8 -9,10.8')),
  area('slats', IRON, box(0, 14.4, 12, 12.6)),
  text(LIME, 0, 24, sway ? '[o . o]' : '[. o .]'),
  solid(BONE, box(0, 30.6, 18, 14.4)),
  hole(box(0, 32.4, 14, 10.8)),
  paired(glow(RED, poly('1,37.8 6,37.8 6,41.4')), wire(IRON, '3,46 7,51')),
  text(RED, 0, 35, '/\\/\\/\\/\\'),
];

const rodent: Creature = (colour, sway) => [
  wire(PINK, `16,8 21,14 ${19 - sway * 2},26 ${14 - sway * 2},30`),
  text(BONE, 13 - sway * 2, 31, '=[#]'),
  solid(darker(colour, 0.2), blob('-8,2 -8,24 10,29 20,14 19,1')),
  solid(colour, oval(9, 8, 6.5, 7)),
  solid(PINK, limb('8,1,1.2 1,1,0.9'), limb(`-5,9,1.5 -10,${3 + sway},1 -13,${2 + sway},0.8`)),
  solid(colour, oval(-1, 31, 5, 5.5), oval(-12, 31, 4, 5)),
  area('weave', PINK, oval(-1, 31, 3, 3.4), oval(-12, 31, 2.2, 3)),
  solid(colour, blob('3,29 -12,29 -25,15 -8,12 3,16')),
  hole(poly('-12,19.8 -6,19.8 -5,25')),
  glow(RED, box(-9, 19.8, 2, 1.8), oval(-20, 17, 1.5)),
  text(BONE, -15, 13, 'V V'),
];

const serpent: Creature = (colour, sway) => [
  solid(darker(colour), limb('-12,4,4 12,4,4 17,9,2.4 19,17,0.6')),
  solid(colour, limb(`-9,10,3.6 7,10,4 9,16,4 ${sway},24,4 0,32,4`)),
  moved(-sway, 0, [
    solid(darker(colour, 0.25), blob('0,15 -15,34 -10,47 10,47 15,34')),
    area('slats', GOLD, poly('-3,32 3,32 3,19 -1,19')),
    solid(colour, blob('-9,46 9,46 8,35 3,27 -3,27 -8,35')),
    glare(4, 40, GOLD),
    maw(0, 30.6, 3),
    text(RED, 0, 28 - sway * 2, '/\\'),
  ]),
];

const mimic: Creature = (colour, sway) => [
  pit(box(0, 14, 28, 13)),
  solid(colour, box(0, 1.8, 32, 14.4)),
  paired(solid(GOLD, box(13.5, 0, 3, 16.2))),
  text(BONE, 0, 17, 'A /\\ A /\\ A /\\ A /\\ A /\\ A'),
  moved(0, sway * 1.8, [
    solid(colour, blob('-16,23 -16,23 -17,39 17,39 16,23 16,23')),
    paired(solid(GOLD, box(13.5, 23.4, 3, 9))),
    glare(6, 29.2, GOLD),
    text(BONE, 0, 22.5, '\\/ V \\/ V \\/ V \\/ V \\/ V \\/'),
  ]),
  solid(PINK, limb(`1,17,3 -5,14,3 ${-8 - sway},5,2`)),
];

/** A question mark with a temper. */
const glyph: Creature = (colour, sway) =>
  moved(0, sway * 1.8, [
    paired(text(GOLD, 18, 24 + sway * 4, '#!'), text(CYAN, 16, 10 - sway * 4, '&'), text(PINK, 19, 44, ';')),
    paired(solid(darker(colour), limb('4,21,1.3 12,17,1.1 16,20,1'))),
    solid(colour, limb('-11,36,3.6 -8,43,4.5 2,45,5 10,40,5 9,31,5 1,24,4 0,16,3')),
    hole(poly('-6,41.4 -1,41.4 -1,43.5 -6,47'), poly('3,41.4 8,41.4 8,47 3,43.5')),
    glow(GOLD, box(-3, 41.4, 2, 1.8), box(5, 41.4, 2, 1.8)),
    text(BONE, -1, 38, 'V V V V V'),
    text(BONE, -1, 31, 'A A A'),
    eyeball(0, 5, 5.5, RED, 1),
  ]);

export const FAMILY_ART: Record<FamilyId, Creature> = {
  bug,
  worm,
  rodent,
  blob: ooze,
  glyph,
  ghost,
  zombie,
  spider,
  golem,
  daemon,
  mimic,
  serpent,
};
