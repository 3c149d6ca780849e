/** Mimics: something harmless, with teeth and a tongue. */
import { blob, box, glow, hole, limb, moved, oval, paired, poly, solid, text } from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { eyeball, glare, look, maw, pit, ring, type Creature } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arc, coin, flame, query } from './belongings.ts';

function tongue(x: number, y: number, sway: number): Drawing {
  return moved(x, y, solid(PINK, limb(`1,0,2.6 -4,-3,2.6 ${-6 - sway},-10,1.8`)));
}

const chest: Creature = (colour, sway) => [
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
  tongue(0, 17, sway),
];

export const MIMICS = {
  'free-toolbar': look(CYAN, (colour, sway) => [
    solid(colour, box(0, 3.6, 44, 23.4)),
    [RED, GOLD, LIME, PINK, VIOLET].map((ink, at) => [
      hole(box(at * 8 - 16, 18, 6, 7.2)),
      glow(ink, box(at * 8 - 16, 19.8, 4, 3.6)),
    ]),
    maw(0, 7.2, 16, 7.2),
    tongue(-6, 11, sway),
    moved(
      0,
      27,
      paired(solid(RED, poly(`0,2 13,${13 + sway * 2} 16,2`)), eyeball(9, 5.5, 3.6, EMBER)),
      glow(RED, oval(0, 3, 3)),
    ),
  ]),
  'temporary-fix': look(WOOD, (colour, sway) => [
    solid(IRON, box(-12, 0, 4, 9), box(12, 0, 10, 3.6), box(13, 3.6, 8, 3.6)),
    moved(0, 7.2, chest(colour, sway)),
    glow(
      STEEL,
      limb('4,44,2 18,32,2'),
      limb('7,31,2 16,46,2'),
      limb('2,10,2 17,21,2'),
      limb('-19,38,2 -15,14,2'),
    ),
  ]),
  'tee-junction': look(LIME, (colour, sway) => [
    solid(colour, box(0, 23.4, 38, 18), box(0, 2, 16, 24)),
    [paired(solid(STEEL, box(19, 21.6, 4, 21.6))), solid(STEEL, box(0, 0, 22, 3.6))],
    [glare(6, 36.4, GOLD), maw(0, 25.2, 9, 7.2)],
    tongue(2, 27, sway),
    [-18, 18].map((x) => coin(x, 14 - sway * 7.2)),
  ]),
  'zip-bomb': look(VIOLET, (colour, sway) => [
    solid(BONE, limb('5,36,1 9,44,0.9 15,43,0.9')),
    flame(17, 46, 4, sway),
    [solid(IRON, limb('2,30,4 4,35,4')), solid(colour, oval(-2, 17, 18, 17))],
    moved(-2, 0, glare(6, 23.8, GOLD), pit(box(0, 9, 28, 7.2))),
    [0, 1, 2, 3, 4, 5, 6, 7].map((tooth) => glow(GOLD, box(tooth * 3 - 13, tooth % 2 ? 9 : 12.6, 2, 3.6))),
    solid(STEEL, limb(`12,13,1.4 ${17 + sway},4,2.6`)),
  ]),
  'untested-backup': look(BLUE, (colour, sway) => [
    solid(colour, box(4, 1.8, 30, 36), box(-7, 0, 4, 2), box(15, 0, 4, 2)),
    [moved(4, 0, glare(6, 32.8, GOLD)), maw(4, 5.4, 11, 21.6), query(BONE, 5, 16)],
    solid(IRON, poly(`-11,3 -11,30 ${-22 + sway},35 ${-22 + sway},-1`)),
    ring(GOLD, -16, 17, 4.5),
    glow(GOLD, arc(4, 45 + sway * 1.8, [10, 3], [0, 360], 1)),
  ]),
  'trojan-seahorse': look(WOOD, (colour, sway) => [
    solid(RED, poly('2,49 10,51 9,44 15,43 11,37 20,30 18,20 10,20')),
    solid(
      colour,
      oval(0, 42, 9, 7.5),
      limb('-5,41,3 -18,37,2.2 -20,37,3'),
      limb('4,38,5 0,26,9.5 5,16,5 12,11,2.6 16,15,1.6 13,18,1'),
    ),
    [hole(box(-2, 41.4, 6, 3.6)), glow(GOLD, box(-3, 41.4, 2, 1.8))],
    [maw(-1, 19.8, 5, 10.8), text(GOLD, -1, 25, sway ? 'oo  oo' : '  oo  ')],
    solid(IRON, box(2, 5.4, 34, 3.6)),
    [-9, 13].map((x) => ring(BONE, x, 4.5, 4.5)),
  ]),
  'technical-debt': look(RED, (colour, sway) => [
    moved(4, -1.8, chest(colour, sway)),
    moved(
      4,
      34.2 + sway * 1.8,
      solid(IRON, box(0, 0, 24, 1.8), box(0, 0, 14, 16.2)),
      solid(GOLD, box(0, 1.8, 14, 3.6)),
    ),
    [
      solid(BONE, limb('0,16,3 -13,17,3.6 -18,10,3.6 -17,3,3.6')),
      text(RED, -17, 10, '$$$'),
      text(RED, -17, 4, '$$$'),
    ],
    [coin(-18, 28 + sway * 1.8), coin(-15, 40 - sway * 1.8)],
  ]),
};
