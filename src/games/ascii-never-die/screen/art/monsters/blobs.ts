/** Blobs: two odd eyes and a mouth, in whatever has piled up. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import { area, blob, box, glow, hole, limb, moved, oval, poly, solid, turned } from '../../ascii/shapes.ts';
import type { Drawing, Shape } from '../../ascii/shapes.ts';
import { bar, eyeball, look, maw, sign } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, GREEN, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arc, folder, page, pane } from './belongings.ts';

function leer(x: number, y: number, teeth = 6): Drawing {
  return moved(x, y, eyeball(-4, 12.6, 4, EMBER, 1), eyeball(5, 13.6, 3.2, EMBER, 1), maw(0, 0, teeth));
}

const mound = (sway: number): Shape =>
  blob(`${-21 - sway},0 -17,16 -9,${33 - sway * 3} 3,${37 - sway * 3} 13,25 ${22 + sway},0`);

export const BLOBS = {
  'dust-bunny': look(WOOD, (colour, sway) => [
    solid(
      colour,
      limb('-6,24,2.5 -9,38,4 -9,48,2'),
      limb(`5,24,2.5 9,39,4 ${16 + sway * 2},${43 - sway * 3},2`),
    ),
    area('weave', PINK, oval(-9, 39, 1.8, 6)),
    area('weave', BONE, oval(0, 14, 19, 15)),
    solid(colour, oval(0, 14, 15, 13), oval(-9, 2, 5, 2), oval(7, 2, 5, 2)),
    solid(BONE, oval(18, 7, 4)),
    leer(-1, 5.4, 3),
  ]),
  'desktop-clutter': look(VIOLET, (colour, sway) => [
    turned(20, '-10,34', page(-10, 34, 12, 16)),
    solid(colour, mound(sway)),
    folder(GOLD, 7, 35 - sway * 1.8, 7),
    pane(CYAN, 15, 17.1, 14, 12.6),
    folder(GOLD, -16, 5, 6),
    page(13, 5.4, 10, 10.8),
    leer(-3, 9, 5),
  ]),
  'cache-slime': look(LIME, (colour, sway) => [
    area('waves', darker(colour), oval(0, 1.5, 21, 3)),
    solid(colour, mound(sway)),
    leer(-2, 7.2),
    // What it remembers of the hero.
    turned(
      -25,
      '12,22',
      solid(STEEL, poly('10.5,27 13.5,27 13.5,44 12,48 10.5,44')),
      solid(GOLD, box(12, 25, 10, 2.4)),
    ),
    moved(
      -5,
      30.6 - sway * 1.8,
      solid(STEEL, oval(0, 4, 7, 6.5), box(0, -1, 14, 5)),
      hole(box(-1, 1.8, 10, 1.8)),
      solid(GREEN, limb('0,10,1.6 6,14,2 9,11,1')),
    ),
  ]),
  'buffer-bloat': look(PINK, (colour, sway) => [
    solid(IRON, box(0, 0, 12, 9), box(0, 7.2, 18, 3.6)),
    solid(colour, oval(0, 29, 20 + sway * 1.5, 19 + sway)),
    leer(-1, 27, 3),
    bar(CYAN, 0, 16.2, 26, sway ? 0.92 : 0.84),
  ]),
  'memory-leak': look(BLUE, (colour, sway) => [
    solid(IRON, limb('20,4,2 20,42,2 1,42,2.4 -1,37,2.6'), box(9, 42, 2, 6)),
    solid(RED, box(9, 46.8, 10, 3.6)),
    glow(
      CYAN,
      oval(-1, 31 - sway * 3.6, 2.4),
      poly(`-3,${32 - sway * 3.6} 1,${32 - sway * 3.6} -1,${37 - sway * 3.6}`),
    ),
    area('waves', CYAN, oval(0, 2, 22, 3.6)),
    solid(colour, blob('-23,1 -16,19 -3,25 11,21 19,1')),
    leer(-3, 3.6),
  ]),
  'retry-jelly': look(CYAN, (colour, sway) =>
    moved(0, sway * 1.8, [
      [-12, -4, 4, 12].map((x, at) => {
        const lean = (at + sway) % 2 ? 2 : -2;
        return solid(PINK, limb(`${x},26,1.4 ${x + lean},18,1.2 ${x - lean},10,1 ${x + lean},2,0.6`));
      }),
      solid(colour, poly('-19,23 -17,36 -9,45 0,47 9,45 17,36 19,23 13,26 7,22 0,25 -7,22 -13,26')),
      leer(0, 27, 4),
    ]),
  ),
  'spaghetti-code': look(EMBER, (colour, sway) => [
    turned(
      -12,
      '12,24',
      solid(
        STEEL,
        box(12, 24, 2, 17),
        box(12, 39, 10, 2.4),
        box(8, 40, 2, 9),
        box(12, 40, 2, 9),
        box(16, 40, 2, 9),
      ),
    ),
    solid(
      colour,
      arc(-9, 27, [8, 11 + sway * 2], [0, 220], 1.2),
      arc(2, 25, [8, 10 - sway * 2], [-20, 180], 1.2),
      limb(`-15,14,1.2 -21,16,1.2 -21,${4 + sway * 2},1`),
    ),
    area('waves', colour, oval(0, 16, 17, 13)),
    solid(BONE, poly('-20,9 20,9 11,0 -11,0')),
    leer(-1, 10.8, 5),
  ]),
  'binary-blob': look(RED, (colour, sway) => [
    [-11, -4, 3, 10].map((x) => solid(GOLD, box(x + 0.5, 0, 3, 39.6))),
    [11, 19, 27].map((y) => solid(GOLD, box(0, y, 42, 2.4))),
    area('bits', colour, box(0, 3.6, 34, 32.4)),
    maw(0, 9, 7),
    [hole(box(0, 19.8, 38, 9)), sign(BONE, 0, 24, sway ? '[ REDACTED ]' : '[  SECRET  ]')],
  ]),
};
